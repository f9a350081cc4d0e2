"""A find as a puzzle's JSON. Its title, hint and idea are left to be written."""

import re
from collections.abc import Iterator, Sequence

from cardgames_tui.engine.codec import encode
from cardgames_tui.engine.text import counted
from cardgames_tui.games import find_game
from cardgames_tui.puzzles.catalogue import Json
from cardgames_tui.puzzles.position import CARD_LISTS, PICTURES
from cardgames_tui.puzzles.proof import IDLE, Ply
from cardgames_tui.ui.games.kari_ta.words import told_apart
from tools.puzzles.choosing import grade_of
from tools.puzzles.mining import Find
from tools.puzzles.narrowing import Ending

CHANGING_KEYS = ("discs",)
UNTOLD = (
    "draw",
    "turn_began",
    "elimination",
    "passed",
    "battle_began",
    "turn_ended",
    "support_worn",
    "clash",
)


def entry_of(find: Find, number: int, decks: list[Json]) -> Json:
    """Any deck that is new is added to `decks`."""
    ending = find.ending
    own = [
        _without_pictures(deck.model_dump(mode="json", exclude_defaults=True))
        for deck in ending.setup.decks
    ]
    changes = {key: own[0].pop(key) for key in CHANGING_KEYS if key in own[0]}
    for deck in own:
        decks += [deck] * (deck not in decks)
    obvious = [ply for ply in find.trap[: find.slip + 1] if ply.seat == ending.seat]
    return {
        "id": f"{ending.game}-{number}",
        "title": "",
        "grade": grade_of(find),
        "goal": ending.goal,
        "task": _task(ending),
        "hint": "",
        "idea": "",
        "solution": list(steps(ending, find.solution)),
        "trap": list(steps(ending, find.trap, find.slip)),
        "key": find.solution[0].move.as_dict(),
        "obvious": [ply.move.as_dict() for ply in obvious],
        "seat": ending.seat,
        "decks": [decks.index(deck) for deck in own],
        "deck_changes": changes,
        "rules": ending.setup.rules.model_dump(mode="json"),
        "state": encode(ending.state),
    }


def _without_pictures(deck: Json) -> Json:
    for card in (card for key in CARD_LISTS for card in deck.get(key, ())):
        for key in PICTURES:
            card.pop(key, None)
    return deck


def _task(ending: Ending) -> str:
    if ending.game != "kanoka":
        span = "this round" if ending.game == "kari-ta" else "this turn"
        if ending.game == "raka" and ending.goal == "survive":
            span = "Rival's turn" if ending.state.turn.seat == ending.seat else "the attack"
        return f"{ending.goal.capitalize()} {span}"
    duels = counted(ending.setup.rules.duel_limit - ending.state.duel + 1, "duel")
    return {"win": "Win in {}", "survive": "Survive {}", "lead": "Lead after {}"}[
        ending.goal
    ].format(duels)


def steps(ending: Ending, line: Sequence[Ply], slip: int | None = None) -> Iterator[str]:
    """Each of the solver's plays, with what they see happen before the next."""
    sentences: list[str] = []
    for at, ply in enumerate(line):
        events = [seen for event in ply.events if (seen := event.seen_by(ending.seat))]
        if ending.game == "kari-ta":
            fields = [side.units for side in ply.before.sides]
            events = [told_apart(event, fields) for event in events]
        plays = ply.move.type not in IDLE
        if ply.seat == ending.seat and (plays or at == slip or not sentences):
            yield from [" ".join(sentences)] * bool(sentences)
            label = _label(ending, ply) + " (the mistake)" * (at == slip)
            # A play's first event only repeats its label, unless it tells what luck did.
            sentences, events = [f"{label}."], events[plays and ply.move.type != "strike" :]
        told = (one.describe(ending.setup.names) for one in events if one.type not in UNTOLD)
        # The table marks such a warrior HIT, and keeps "tapped" for Armor and supports.
        told = (text.replace(", whose warrior is tapped", "'s warrior") for text in told)
        sentences += [re.sub(r"^Duel \d+: ", "", text) for text in told if text]
    yield " ".join([*sentences, *_scores(ending, line[-1].after[0].state)])


def _scores(ending: Ending, state: object) -> Iterator[str]:
    if ending.game != "raka":
        scores, game = ending.problem().rules.scores(state), find_game(ending.game).load()
        own, other = scores[ending.seat], scores[1 - ending.seat]
        yield f"It ends with Solver on {own} {game.score_name}, and Rival on {other}."


def _label(ending: Ending, ply: Ply) -> str:
    rules = ending.problem().rules
    choice = rules.prompt(rules.view(ply.before, ply.seat)).find(ply.move)
    assert choice is not None
    return choice.label
