"""The last turn, or the solver's and then the last. Armor draws no cards.

If the rival has a preparation to come, every place of every unseen card is tried. If not, nothing
is drawn and no card leaves its hand, so only the back row matters, and only by rank.
"""

from collections.abc import Iterator
from itertools import combinations, groupby, islice, permutations

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.turns import DRAW
from cardgames_tui.puzzles.games import Unprovable

MOST_UNSEEN = 5


def worlds(rules: RakaController, state: RakaState, seat: Seat) -> list[RakaState]:
    rival, house, found = 1 - seat, rules.catalogue.rules, []
    if state.turn.round != house.turn_limit or house.armor_draw or state.sides[rival].known:
        raise Unprovable
    deals = _every_deal if _will_prepare(state, rival) else _every_back_row
    for row, rest in deals(rules, state, rival):
        world, held = state.copy(), len(state.hands[rival])
        world.back_rows[rival], world.hands[rival] = list(row), rest[:held]
        world.pile_of(rival)[:] = rest[held:]
        found.append(world)
    return found


def brief(rules: RakaController, state: RakaState, seat: Seat) -> list[str]:
    return [*_hidden(rules, state, 1 - seat), *_to_take_back(rules, state, seat)]


def _hidden(rules: RakaController, state: RakaState, rival: Seat) -> Iterator[str]:
    catalogue = rules.catalogue
    cards, count = _unseen(rules, state, rival), len(state.back_rows[rival])
    if _will_prepare(state, rival):
        yield f"Rival's hidden cards and the deck: {listed(map(catalogue.title, cards))}."
    elif count:
        names = dict.fromkeys(catalogue[card].name for card in cards if card in catalogue.settable)
        which = "Each of Rival's face-down cards" if count > 1 else "Rival's face-down card"
        yield f"{which} {'may' if len(names) > 1 else 'must'} be {listed(names, 'or')}."


def _to_take_back(rules: RakaController, state: RakaState, seat: Seat) -> Iterator[str]:
    catalogue, side = rules.catalogue, state.sides[seat]
    own = (*state.hands[seat], *state.view(seat).ready_supports(seat))
    if state.turn.seat == seat and any(catalogue[card].ability == "salvage" for card in own):
        cards = filter(catalogue.can_salvage, side.discards)
        if names := dict.fromkeys(catalogue[card].name for card in cards):
            yield f"In your discards: {', '.join(names)}."


def beaten(rules: RakaController, state: RakaState, seat: Seat) -> bool:
    return state.sides[1 - seat].rocks >= rules.catalogue.rocks_to_win


Deals = Iterator[tuple[tuple[Card, ...], list[Card]]]
"""The rival's back row, and then its hand and the deck in one list."""


def _every_deal(rules: RakaController, state: RakaState, rival: Seat) -> Deals:
    cards = _unseen(rules, state, rival)
    if len(cards) > MOST_UNSEEN or len(state.pile_of(rival)) < DRAW:
        raise Unprovable
    for row in _rows(rules, cards, len(state.back_rows[rival])):
        for rest in permutations(card for card in cards if card not in row):
            # The cards of one draw are sorted, so their order in the deck is nothing.
            if state.turn.seat == rival or list(rest[-DRAW:]) == sorted(rest[-DRAW:]):
                yield row, list(rest)


def _every_back_row(rules: RakaController, state: RakaState, rival: Seat) -> Deals:
    cards, size = _unseen(rules, state, rival), len(state.back_rows[rival])
    # As many of a rank as the row holds stand for all. With fewer, a suit would betray the rest.
    ranks = groupby(cards, key=lambda card: card[:-1])
    for row in _rows(rules, [card for _, alike in ranks for card in islice(alike, size)], size):
        yield row, [card for card in cards if card not in row]


def _will_prepare(state: RakaState, rival: Seat) -> bool:
    turn = state.turn
    return turn.seat < rival or (turn.seat == rival and turn.phase != "battle")


def _rows(rules: RakaController, cards: list[Card], size: int) -> Iterator[tuple[Card, ...]]:
    return combinations([card for card in cards if card in rules.catalogue.settable], size)


def _unseen(rules: RakaController, state: RakaState, rival: Seat) -> list[Card]:
    cards = state.back_rows[rival] + state.hands[rival] + state.pile_of(rival)
    rules.catalogue.sort(cards)
    return cards
