"""A world that fits a view."""

from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.piles import shuffled_unseen
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kanoka.rules.cards import Disc
from cardgames_tui.games.kanoka.rules.state import KanokaState
from cardgames_tui.games.kanoka.rules.view import KanokaView


def sample(discs: Sequence[Disc], view: KanokaView, rng: Random) -> KanokaState:
    seen = [_seen_with(view, seat) for seat in (0, 1)]
    pile = shuffled_unseen(discs, [*view.discards, *seen[0], *seen[1]], rng)
    hands, picks = [], list(view.picks)
    for seat, held in enumerate(seen):
        while len(held) < view.hand_sizes[seat] + view.committed[seat]:
            held.append(pile.pop())
        if view.committed[seat]:
            picks[seat] = held.pop(0 if picks[seat] else rng.randrange(len(held)))
        hands.append(held)
    known = [list(kept) for kept in view.known]
    life, discards = list(view.life), list(view.discards)
    state = KanokaState(life, hands, known, picks, pile, discards, view.attacker, view.duel)
    state.last, state.keeps_left = view.last, [dict(left) for left in view.keeps_left]
    return state


def _seen_with(view: KanokaView, seat: Seat) -> list[Disc]:
    """The discs that this view places with a seat, its face-up pick first."""
    pick = view.picks[seat]
    held = list(view.hand if seat == view.seat else view.known[seat])
    if seat != view.seat and pick in held:
        held.remove(pick)
    return [pick, *held] if pick else held
