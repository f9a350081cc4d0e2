"""A review in words, for the full screen, plain mode and the command alike."""

import re
from collections.abc import Sequence

from cardgames_tui.analysis.summary import Summary
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import capitalised, counted, listed
from cardgames_tui.link.replay import Replay
from cardgames_tui.link.review import Option, Review, ReviewedMove
from cardgames_tui.ui.canvas.lines import called

MATTERED = 3
LONGEST_IN_A_SENTENCE = 12
"""Of a name, for the luck to fit two lines of the smallest screen."""
MARKS = {
    "blunder": "Blunder",
    "mistake": "Mistake",
    "best": "Best move",
    "missed": "Missed",
    "fumble": "Fumble",
}
_COUNTED = {"blunder": "blunder", "mistake": "mistake", "fumble": "fumble", "missed": "missed play"}


def first_seat(replay: Replay, own: Sequence[Seat] = ()) -> Seat:
    """Whose review comes first: the one placed last of one's own seats, or else of the people."""
    seats = range(len(replay.players))
    people = own or [seat for seat in seats if replay.players[seat].bot is None] or seats
    return max(
        people, key=lambda seat: replay.ending.outcome.placings[seat] if replay.ending else 0
    )


def moments(summary: Summary) -> list[ReviewedMove]:
    """The faults that mattered most, the best move, and then the other faults."""
    chief, best = chief_faults(summary), [summary.best_move] if summary.best_move else []
    return [*chief, *best, *(move for move in summary.faults if move not in chief)]


def chief_faults(summary: Summary) -> list[ReviewedMove]:
    """The faults of one turn are often one idea, so each turn's worst has the first claim."""
    worst = {move.point: move for move in reversed(summary.faults)}
    chief = sorted(summary.faults, key=lambda move: move is not worst[move.point])[:MATTERED]
    return [move for move in summary.faults if move in chief]


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def seconds(millis: float) -> str:
    return f"{millis / 1000:.1f} s"


def tally(review: Review, summary: Summary) -> str:
    counts = [counted(n, noun) for mark, noun in _COUNTED.items() if (n := summary.count(mark))]
    return ", ".join(counts) or ("no slips" if review.is_race else "no clear mistakes")


def size(move: ReviewedMove) -> str:
    """What it cost, or gained: the gap between its verdict's two figures, as they are rounded."""
    moment = move.moment
    if moment and moment.played and moment.other:
        return f"{round(100 * moment.played.chance) - round(100 * moment.other.chance):+d}"
    return "" if move.millis is None else seconds(move.millis)


def verdict(move: ReviewedMove) -> str:
    """As in "Mistake: 32% to win, instead of 41%"."""
    moment = move.moment
    if moment is None or moment.played is None or moment.other is None:
        return MARKS[move.mark]
    played, other = percent(moment.played.chance), percent(moment.other.chance)
    return f"{MARKS[move.mark]}: {played} to win, instead of {other}"


def _option(one: Option) -> str:
    return f"{one.label}. {one.words}".strip()


def account(move: ReviewedMove) -> list[tuple[str, str]]:
    """All that there is to say of a marked move, under headings."""
    moment = move.moment
    assert moment is not None
    facts = " ".join(moment.facts)
    if moment.played is None or moment.other is None:
        return [("Why", facts)]
    played = ("Played", _option(moment.played))
    if move.mark == "best":
        return [played, ("Next best", _option(moment.other)), ("Why", facts)]
    return [played, ("Better", _option(moment.other)), ("Why", facts)]


def abridgements(text: str) -> list[str]:
    """The text, and ever less of it: whole sentences, and then the clauses of the first."""
    first, *others = re.split(r"(?<=\.) ", text)
    sentences = [" ".join([first, *others[:kept]]) for kept in range(len(others), -1, -1)]
    first = re.sub("^[^,]*, on average,", "On average", first)
    joints = [found.start() for found in re.finditer(r", but |, and | and (?=\d)", first)]
    return [*sentences, first, *(f"{first[:joint]}." for joint in reversed(joints))]


def conclusions(review: Review, seat: Seat, summary: Summary) -> list[tuple[str, str]]:
    if review.is_race:
        return [("Reactions", _reactions(summary))]
    lines = [("Luck", _luck(review, seat, summary))]
    if summary.card:
        card, gain = summary.card
        added = counted(round(100 * gain), "point")
        lines.append(("Best card", f"{card} did most, adding {added} of chance."))
    return lines


def _reactions(summary: Summary) -> str:
    if summary.usual_reaction is None:
        return "No play was timed."
    quickest, slowest = seconds(min(summary.reactions)), seconds(max(summary.reactions))
    usual, plays = seconds(summary.usual_reaction), counted(len(summary.reactions), "play")
    return f"{plays}, usually {usual} after it was open. Quickest {quickest}, slowest {slowest}."


def _luck(review: Review, seat: Seat, summary: Summary) -> str:
    name = called(review.names, seat, LONGEST_IN_A_SENTENCE)
    share, luck, skill = percent(summary.luck_share), summary.luck, summary.skill
    worth, by_moves = counted(abs(round(100 * luck)), "point"), abs(round(100 * skill))
    if max(abs(luck), abs(skill)) < 1:
        cards = f"{'raised' if luck >= 0 else 'cut'} {name}'s chance by {worth}"
        moves = f"{'raised' if skill >= 0 else 'cut'} it by {by_moves}"
        figures = f"the cards {cards}. The players' moves {moves}."
    else:
        # A chance can be thrown away, dealt back and thrown away again.
        cards = f"gave {name} {worth}" if luck >= 0 else f"took {worth} from {name}"
        moves = f"{'gave' if skill >= 0 else 'took'} {by_moves}"
        figures = f"summed {review.unit} by {review.unit}, the cards {cards}; moves {moves}."
    if review.shares != review.chances[-1]:
        return f"Until the resignation, {figures}"
    part = {"0%": "none", "100%": "all"}.get(share, f"about {share}")
    return f"Explains {part} of the result. {capitalised(figures)}"


def result(review: Review) -> str:
    winners = listed(review.names[seat] for seat in review.winners)
    return f"{winners} won" if winners else "A draw"
