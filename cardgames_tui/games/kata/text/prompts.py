"""Each decision of Basic, with what every choice would do."""

from collections.abc import Sequence

from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.text import listed, quoted
from cardgames_tui.games.kata.bots.heuristics import appeal
from cardgames_tui.games.kata.rules.cards import CARDS, Card, element_of, is_blow, title
from cardgames_tui.games.kata.rules.field import (
    TURN_LIMIT,
    cards_to_draw,
    draws_again,
    next_in_play,
    refusal,
)
from cardgames_tui.games.kata.rules.moves import Call, KataMove, Lay, Pass, Place, ShuffleIn, Steer
from cardgames_tui.games.kata.rules.view import BasicView

STEERS = (Steer(1), Steer(-1))
CALLS = (Call(showdown=True), Call(showdown=False))
LAST_TURN = "This is the last turn: fewer cards then rank higher."


def stacking_moves(hand: Sequence[Card], deck_size: int) -> list[KataMove]:
    return [ShuffleIn(), *(Place(depth) for depth in range(deck_size + 1) if hand)]


def prompt(view: BasicView, names: Names) -> Prompt:
    ask = {"play": _turn, "steer": _steer, "call": _call, "stack": _stack}[view.phase]
    return ask(view, names)


def why_not(view: BasicView, move: Move) -> str:
    if view.phase == "steer":
        return "After CHAOS you first pick the direction."
    if view.phase == "call":
        return "The MASTER now calls a Showdown, or lets the last two play on."
    if view.phase == "stack":
        if not view.hand:
            return "Your whole hand is in your deck; say that you are ready."
        return f"Shuffle your hand in, or place a card under 0 to {len(view.own_stack)} others."
    if not isinstance(move, Lay):
        return "On your turn you play a card, or draw and pass."
    if move.card not in view.hand:
        held = title(move.card) if move.card in CARDS else quoted(move.card)
        return f"You do not hold {held}."
    return refusal(move.card, view.field)


def _turn(view: BasicView, names: Names) -> Prompt:
    choices = [
        Choice(Lay(card), str(Lay(card)), _preview(view, card, names), refusal(card, view.field))
        for card in dict.fromkeys(view.hand)
    ]
    choices.append(Choice(Pass(), str(Pass()), _pass_preview(view, names)))
    playable = [at for at, choice in enumerate(choices) if not choice.refusal]
    default = max(playable, key=lambda at: appeal(view, choices[at].move))
    if not view.field:
        task = "lead an attack"
    else:
        defend = " or a defense" if is_blow(view.field[-1].card) else ""
        task = f"play {str(view.element).upper()}{defend}"
    task = f"{task}, or draw and pass" if len(playable) > 1 else "nothing fits: draw and pass"
    return Prompt(f"{names[view.me]}, {task}.", tuple(choices), default)


def _preview(view: BasicView, card: Card, names: Names) -> str:
    follower = names[_next(view, view.me, view.direction)]
    element = str(element_of(card) or view.element).upper()
    if len(view.hand) == 1:
        if is_blow(card):
            return "You go out" + ("." if view.out else ", as the MASTER!")
        if draws_again(view, card):
            return "You draw, as only a punch or kick can take you out."
        return "Only a punch or kick can take you out."
    if view.turns >= TURN_LIMIT:
        return LAST_TURN
    if is_blow(card):
        return f"{follower} must play {element} or a defense, or draw."
    behind = names[_next(view, view.me, -view.direction)]
    steers = " pick the direction and" if len(view.in_play) > 2 else ""
    short = " while the cards last" * (cards_to_draw(view, card) < len(view.in_play) - 1)
    return {
        "dodge": f"Play reverses; {behind} must play {element} or draw.",
        "counter": "The field clears, and you lead.",
        "block": f"The field clears, and {follower} leads.",
        "chaos": f"Everybody else draws a card{short}; you{steers} lead.",
    }.get(card, f"{follower} must play {element} or draw; no defense works.")


def _pass_preview(view: BasicView, names: Names) -> str:
    if view.turns >= TURN_LIMIT:
        return LAST_TURN
    draw = "Draw a card" if view.pile or view.discards else "There is nothing to draw"
    follower = _next(view, view.me, view.direction)
    if not view.field:
        return f"{draw}, and the lead goes to {names[follower]}."
    last = view.field[-1].seat
    if any(seat not in (last, view.me, *view.passed) for seat in view.in_play):
        return f"{draw}, and it is {names[follower]}'s turn."
    leader = last if last in view.in_play else _next(view, last, view.direction)
    return f"{draw}. The field clears, and {names[leader]} leads."


def _steer(view: BasicView, names: Names) -> Prompt:
    choices, last = [], view.turns >= TURN_LIMIT
    for move in STEERS:
        seat = _next(view, view.me, move.direction)
        preview = f"{names[seat]}, holding {view.hand_sizes[seat]}, must answer your lead."
        choices.append(Choice(move, f"Toward {names[seat]}", LAST_TURN if last else preview))
    default = max((0, 1), key=lambda at: appeal(view, STEERS[at]))
    return Prompt(f"{names[view.me]}, pick the direction of play.", tuple(choices), default)


def _call(view: BasicView, names: Names) -> Prompt:
    fighters = listed(names[seat] for seat in view.in_play)
    place = "places lower" if view.resigned else "comes last"
    previews = (
        f"{fighters} race, with no turns. The loser {place}.",
        f"{fighters} go on taking turns until one is out.",
    )
    choices = tuple(
        Choice(move, str(move), text) for move, text in zip(CALLS, previews, strict=True)
    )
    text = f"{names[view.me]}, you are the MASTER: how is last place decided?"
    # Enter alone cannot finish a race.
    return Prompt(text, choices, default=1, needs_secret=False, neutral=1)


def _stack(view: BasicView, names: Names) -> Prompt:
    name, (finish, *places) = names[view.me], stacking_moves(view.hand, len(view.own_stack))
    if not view.hand:
        ready = Choice(finish, "Ready", "The fight begins when both decks are ready.")
        return Prompt(f"{name}, your hand is in your deck. Ready?", (ready,))
    card = title(view.hand[0])
    choices = (
        Choice(finish, "Shuffle in", "What is left of your hand goes in at random."),
        *(
            Choice(move, f"Make {card} card {depth + 1}", _depth_preview(depth, len(places)))
            for depth, move in enumerate(places)
        ),
    )
    return Prompt(f"{name}, shuffle your hand in, or place {card} yourself.", choices)


def _depth_preview(depth: int, size: int) -> str:
    if depth < 3:
        return "One of the three that start face up."
    if depth == 3:
        return "Your first flip."
    return "Your very last card." if depth == size - 1 else f"Drawn after {depth} others."


def _next(view: BasicView, seat: Seat, direction: int) -> Seat:
    return next_in_play(seat, direction, len(view.hand_sizes), view.in_play)
