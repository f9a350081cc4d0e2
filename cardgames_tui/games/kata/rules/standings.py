"""Everybody's place at the end of Basic."""

from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.games.kata.rules.field import TURN_LIMIT
from cardgames_tui.games.kata.rules.state import BasicState
from cardgames_tui.games.kata.text.fight_prompts import told


def outcome(state: BasicState, names: Names) -> Outcome | None:
    if state.phase != "over" and not (state.fight and state.fight.verdict):
        return None
    ranks = [_rank(state, seat) for seat in range(len(names))]
    merits = [-sorted(ranks).index(rank) for rank in ranks]
    master = f"{names[state.out[0]]} went out first, and is the MASTER. " if state.out else ""
    return Outcome.ranked(merits, master + _last_word(state, names))


def _rank(state: BasicState, seat: Seat) -> tuple[int, int]:
    """Lower is better: those out, then those still in, then the latest to resign."""
    if seat in state.out:
        return 0, state.out.index(seat)
    if seat in state.resigned:
        return 2, -state.resigned.index(seat)
    if state.fight and state.fight.verdict:
        return 1, seat != state.fight.verdict.winner
    return 1, len(state.hands[seat])


def _last_word(state: BasicState, names: Names) -> str:
    if state.fight and state.fight.verdict:
        return f"In the Showdown: {told(state.fight, state.fight.verdict, names)}"
    if len(state.in_play) > 1:
        return f"At the limit of {TURN_LIMIT} turns, fewer cards ranked higher."
    if state.resigned:
        return f"{names[state.resigned[0]]} resigned."
    return f"{names[state.in_play[0]]} was left holding cards, and is the Wretched Dog."
