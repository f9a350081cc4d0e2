"""A side before the deal, with any handicap or head start."""

from collections import Counter

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import quoted
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.pieces import MOST_UNITS, Unit
from cardgames_tui.games.kari_ta.rules.rounds import OPENING_HAND
from cardgames_tui.games.kari_ta.rules.state import KariTaState, Side
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS


def check_starts(catalogue: Catalogue) -> None:
    for seat, start in enumerate(catalogue.starts):
        if lacking := Counter(start.hand + start.field) - Counter(catalogue.decks[seat]):
            raise SetupError(f"A seat cannot begin with {quoted(min(lacking))}: its deck lacks it.")
        kinds = [catalogue.card(seat, name).kind for name in start.field]
        if len(kinds) > MOST_UNITS or any(kind not in UNIT_KINDS for kind in kinds):
            raise SetupError(f"A seat can begin with only units in play, {MOST_UNITS} at most.")
        if start.life is not None and not 0 < start.life <= (start.full_life or start.life):
            raise SetupError("A seat must begin with at least 1 kariqo, and at most its full.")
        if abs(start.draws) >= OPENING_HAND:
            raise SetupError(f"An opening hand can change by {OPENING_HAND - 1} cards at most.")


def before_the_deal(catalogue: Catalogue, usual_kariqo: int) -> KariTaState:
    state = KariTaState([])
    for seat in range(len(catalogue.decks)):
        state.sides.append(_side(catalogue, state, seat, usual_kariqo))
    return state


def _side(catalogue: Catalogue, state: KariTaState, seat: Seat, usual_kariqo: int) -> Side:
    """The set-up is public, so everybody knows the cards that it puts in a hand."""
    start, deck = catalogue.starts[seat], catalogue.decks[seat].copy()
    for name in start.hand + start.field:
        deck.remove(name)
    kariqo = start.life or catalogue.full_kariqo(seat, usual_kariqo)
    side = Side(kariqo, deck, list(start.hand), list(start.hand))
    for card in (catalogue.card(seat, name) for name in start.field):
        numbers = card.attack, card.kariqo, card.keywords
        side.units.append(Unit(state.new_id(), seat, card.name, *numbers, fresh=True))
    return side
