"""What Basic's field will take, and who comes next. These need only public facts."""

from collections.abc import Mapping, Sequence
from functools import cache

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kata.rules.cards import CARDS, DEFENSES, Card, element_of, is_blow, title
from cardgames_tui.games.kata.rules.moves import KataMove, Lay
from cardgames_tui.games.kata.rules.view import BasicView, Laid

HAND_SIZES = {2: 10, 3: 9, 4: 8, 5: 7}
TURN_LIMIT = 500


def refusal(card: Card, field: Sequence[Laid]) -> str:
    """Why the card cannot be played now; empty if it can."""
    if card == "chaos":
        return ""
    if not field:
        return "A defense cannot lead: it answers a punch or kick." if card in DEFENSES else ""
    if card in DEFENSES:
        top = field[-1].card
        return "" if is_blow(top) else f"A defense answers only a punch or kick, not {title(top)}."
    element = element_of(field[0].card)
    if element_of(card) == element:
        return ""
    return f"An attack must follow the element, which is {str(element).upper()}."


def lays_on(field: Sequence[Laid]) -> Mapping[Card, KataMove]:
    """The move of each card that could be played now. Only the field's two ends matter."""
    return _lays_on(field[0].card, field[-1].card) if field else _lays_on()


@cache
def _lays_on(*ends: Card) -> Mapping[Card, KataMove]:
    field = [Laid(0, card) for card in ends]
    return {card: Lay(card) for card in CARDS if not refusal(card, field)}


def cards_to_draw(view: BasicView, card: Card) -> int:
    """How many are left once this card is laid, and its field has been discarded if it clears."""
    cleared = len(view.field) + 1 if card in ("counter", "block", "chaos") else 0
    return view.pile + len(view.discards) + cleared


def draws_again(view: BasicView, card: Card) -> bool:
    """Whether a last card that cannot take its player out leaves them one to draw."""
    return cards_to_draw(view, card) > (len(view.in_play) - 1 if card == "chaos" else 0)


def next_in_play(seat: Seat, direction: int, seats: int, in_play: Sequence[Seat]) -> Seat:
    assert in_play, "somebody is always left"
    seat = (seat + direction) % seats
    while seat not in in_play:
        seat = (seat + direction) % seats
    return seat
