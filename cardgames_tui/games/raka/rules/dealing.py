"""The opening hands, the mulligans, and every later draw."""

from cardgames_tui.engine.piles import recycle
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.raka.rules.catalogue import HAND_LIMIT, Catalogue
from cardgames_tui.games.raka.rules.events import Draw, Mulligan, Redeal, Search, WarriorChosen
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import Side

MULLIGAN_HAND = 6
MOST_REDEALS = 3
"""After these, each hand starts with an impermanence card, so that every deal ends."""


def deal(catalogue: Catalogue, state: RakaState, steps: Steps) -> None:
    seats = range(len(state.sides))
    for redeals in range(MOST_REDEALS + 1):
        _deal_hands(catalogue, state, steps, stacked=redeals == MOST_REDEALS)
        unlucky = next((at for at in seats if not find_warrior(catalogue, state, at, steps)), None)
        if unlucky is None:
            return
        state.sides = [Side() for _ in seats]
        state.hands = [[] for _ in seats]
        state.piles = [list(catalogue.cards) for _ in state.piles]
        steps.emit(Redeal(unlucky))


def _deal_hands(catalogue: Catalogue, state: RakaState, steps: Steps, *, stacked: bool) -> None:
    for pile in state.piles:
        steps.rng.shuffle(pile)
    for dealt in range(HAND_LIMIT):
        for seat, hand in enumerate(state.hands):
            pile = state.pile_of(seat)
            if stacked and not dealt:
                hand.append(steps.rng.choice([c for c in pile if c in catalogue.impermanence]))
                pile.remove(hand[-1])
            elif pile:
                hand.append(pile.pop())
    for hand in state.hands:
        catalogue.sort(hand)
    for seat, hand in enumerate(state.hands):
        steps.emit(Draw(seat, tuple(hand)))


def find_warrior(catalogue: Catalogue, state: RakaState, seat: Seat, steps: Steps) -> bool:
    """Take both mulligans as needed. False if the deck has no impermanence card left."""
    hand, pile = state.hands[seat], state.pile_of(seat)
    if not catalogue.impermanence.isdisjoint(hand):
        return True
    pile += hand
    hand.clear()
    steps.rng.shuffle(pile)
    steps.emit(Mulligan(seat))
    draw(catalogue, state, seat, MULLIGAN_HAND, steps)
    if not catalogue.impermanence.isdisjoint(hand):
        return True
    found = [at for at, card in enumerate(pile) if card in catalogue.impermanence]
    if not found:
        return False
    steps.emit(Search(seat, tuple(reversed(pile[found[-1] :]))))
    warrior = pile.pop(found[-1])
    steps.rng.shuffle(pile)
    state.change(seat, warrior=warrior)
    steps.emit(WarriorChosen(seat, warrior))
    return True


def draw(catalogue: Catalogue, state: RakaState, seat: Seat, count: int, steps: Steps) -> None:
    """As many of `count` as the deck and the discards can give."""
    pile = state.pile_of(seat)
    if len(pile) < count:
        _refill(state, seat, steps)
    drawn = [pile.pop() for _ in range(min(count, len(pile)))]
    state.hands[seat] += drawn
    catalogue.sort(state.hands[seat])
    catalogue.sort(drawn)
    steps.emit(Draw(seat, tuple(drawn)))


def _refill(state: RakaState, seat: Seat, steps: Steps) -> None:
    """The discards go under the last cards of the deck, which are still drawn first."""
    pile = state.pile_of(seat)
    owners = [at for at in range(len(state.sides)) if state.pile_of(at) is pile]
    discards = [card for at in owners for card in state.sides[at].discards]
    for owner in owners:
        state.change(owner, discards=())
    recycle(pile, discards, steps)
