"""A world that fits a view."""

from random import Random

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import RakaView


def sample(catalogue: Catalogue, view: RakaView, rng: Random) -> RakaState:
    """Only a card that can be set lies face down, and whoever has to choose a warrior holds one."""
    seats = range(len(view.sides))
    hands = [list(view.hand if at == view.seat else view.sides[at].known) for at in seats]
    rows = [list(view.back_row if at == view.seat else ()) for at in seats]
    state = RakaState(list(view.sides), hands, rows, [], view.turn, view.fight)
    for first in range(catalogue.pile_count):
        owners = seats[first :: catalogue.pile_count]
        seen = {c for at in owners for c in (*view.sides[at].face_up(), *hands[at], *rows[at])}
        unseen = [card for card in catalogue.cards if card not in seen]
        _deal_unseen(catalogue, view, state, [at for at in owners if at != view.seat], unseen, rng)
        state.piles.append(unseen)
    return state


def _deal_unseen(
    catalogue: Catalogue,
    view: RakaView,
    state: RakaState,
    seats: list[Seat],
    pile: list[Card],
    rng: Random,
) -> None:
    traps = [card for card in pile if card in catalogue.settable]
    rng.shuffle(traps)
    spare = len(traps) - sum(view.back_row_sizes[seat] for seat in seats)
    for seat in seats:
        spare += _set_known_cards(catalogue, view, state, seat, -spare, rng)
    for seat in seats:
        while len(state.back_rows[seat]) < view.back_row_sizes[seat]:
            state.back_rows[seat].append(traps.pop())
            pile.remove(state.back_rows[seat][-1])
        if view.sides[seat].warrior is None and not view.sides[seat].resigned:
            state.hands[seat].append(rng.choice([c for c in pile if c in catalogue.impermanence]))
            pile.remove(state.hands[seat][-1])
    rng.shuffle(pile)
    for seat in seats:
        hand = state.hands[seat]
        hand += [pile.pop() for _ in range(view.hand_sizes[seat] - len(hand))]
        catalogue.sort(hand)


def _set_known_cards(
    catalogue: Catalogue, view: RakaView, state: RakaState, seat: Seat, shortage: int, rng: Random
) -> int:
    """Move some known cards face down: at least those that the counts demand. Returns how many."""
    hand = state.hands[seat]
    known = [card for card in hand if card in catalogue.settable]
    most = min(len(known), view.back_row_sizes[seat])
    fewest = min(most, max(0, shortage, len(hand) - view.hand_sizes[seat]))
    state.back_rows[seat] = rng.sample(known, rng.randint(fewest, most))
    for card in state.back_rows[seat]:
        hand.remove(card)
    return len(state.back_rows[seat])
