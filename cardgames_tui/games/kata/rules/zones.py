"""The two zones of a fight, and what each will take."""

from collections.abc import Sequence
from functools import cache
from itertools import compress, product
from typing import Literal

from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.games.kata.rules.cards import CARDS, FACE_UP, Card, element_of, is_attack, title
from cardgames_tui.games.kata.rules.moves import ZONE_NAMES, Play

PLAYS = tuple(Play(slot, zone) for slot in range(FACE_UP) for zone in range(len(ZONE_NAMES)))
"""A fighter's six keys."""
_PLAYS_THAT_FIT = {
    fits: tuple(compress(PLAYS, fits)) for fits in product((False, True), repeat=len(PLAYS))
}
"""By whether each key's card fits its zone. A fight asks this several times for every play."""

Effect = Literal["attack", "lock", "unlock", "seize"]


class Zone(Value):
    top: Card | None = None
    """None until the first flip."""
    locker: Seat | None = None

    def takes(self, card: Card | None, seat: Seat) -> bool:
        if card is None or self.top is None:
            return False
        if card == "chaos":
            return True
        if self.locker is not None:
            return seat == self.locker and is_attack(card)
        return element_of(card) in (None, element_of(self.top))

    def effect_of(self, card: Card, seat: Seat) -> Effect:
        if is_attack(card):
            return "attack" if self.locker is None else "unlock"
        return "lock" if self.locker in (None, seat) else "seize"

    @staticmethod
    @cache
    def topped_by(card: Card, seat: Seat) -> "Zone":
        return Zone(card, None if is_attack(card) else seat)


def open_plays(slots: Sequence[Card | None], seat: Seat, zones: Sequence[Zone]) -> Sequence[Play]:
    upper, lower = zones
    first, second, third = slots
    on_upper = _taken(upper.top, upper.locker, seat)
    on_lower = _taken(lower.top, lower.locker, seat)
    return _PLAYS_THAT_FIT[
        first in on_upper,
        first in on_lower,
        second in on_upper,
        second in on_lower,
        third in on_upper,
        third in on_lower,
    ]


@cache
def _taken(top: Card | None, locker: Seat | None, seat: Seat) -> frozenset[Card]:
    return frozenset(card for card in CARDS if Zone(top, locker).takes(card, seat))


def refusal(card: Card | None, seat: Seat, zone: Zone, number: int, names: Names) -> str:
    """Why that zone will not take the card; empty if it will."""
    where = f"The {ZONE_NAMES[number]} zone"
    if zone.takes(card, seat):
        return ""
    if card is None:
        return "There is no card in that place."
    if zone.top is None:
        return f"{where} opens after the countdown."
    if zone.locker is None:
        return f"{where} takes {str(element_of(zone.top)).upper()}, not {title(card).split()[0]}."
    if zone.locker == seat:
        return f"{where} is already locked: open it with an attack."
    return f"{where} is locked by {names[zone.locker]}: only CHAOS seizes it."
