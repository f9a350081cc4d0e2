from dataclasses import dataclass

from cardgames_tui.engine.events import PrivateEvent, PublicEvent
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.text import listed


@dataclass(frozen=True, slots=True)
class Dealt(PrivateEvent):
    type = "dealt"
    cards: tuple[int, ...]

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} is dealt {listed(self.cards)}."


@dataclass(frozen=True, slots=True)
class Played(PublicEvent):
    type = "played"
    seat: Seat
    card: int

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} plays {self.card}."


@dataclass(frozen=True, slots=True)
class Taken(PublicEvent):
    type = "taken"
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} takes the trick."
