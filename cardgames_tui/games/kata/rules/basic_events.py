"""The events of Basic, and of its carry-over into a fight."""

from typing import Literal

from cardgames_tui.engine.events import Event, PrivateEvent, PublicEvent
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kata.rules.cards import Card, title
from cardgames_tui.games.kata.rules.moves import Direction

DrawCause = Literal["pass", "chaos", "last_card"]


class Laying(PublicEvent):
    type = "lay"
    seat: Seat
    card: Card
    lead: bool

    def describe(self, names: Names) -> str:
        then = {"dodge": ": play turns around", "chaos": ": everybody else draws"}
        verb = "leads" if self.lead else "plays"
        return f"{names[self.seat]} {verb} {title(self.card)}{then.get(self.card, '')}."


class Draw(PrivateEvent):
    type = "draw"
    card: Card | None
    cause: DrawCause

    def masked(self) -> Event:
        return replace(self, card=None)

    def describe(self, names: Names) -> str:
        draws = f"{names[self.seat]} draws {title(self.card) if self.card else 'a card'}"
        return {
            "pass": f"{draws} and passes.",
            "chaos": f"{draws}.",
            "last_card": f"{draws}: only a punch or kick can take you out.",
        }[self.cause]


class NoDraw(PublicEvent):
    type = "no_draw"
    seat: Seat
    cause: DrawCause

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} has nothing to draw{', and passes' * (self.cause == 'pass')}."


class Cleared(PublicEvent):
    type = "cleared"
    leader: Seat

    def describe(self, names: Names) -> str:
        return f"The field clears, and {names[self.leader]} has the lead."


class Steered(PublicEvent):
    type = "steered"
    seat: Seat
    direction: Direction
    next: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} sends play toward {names[self.next]}."


class WentOut(PublicEvent):
    type = "went_out"
    seat: Seat
    place: int

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} is out{', and is the MASTER!' if self.place == 1 else '.'}"


class Called(PublicEvent):
    type = "called"
    master: Seat
    showdown: bool
    fighters: tuple[Seat, ...]

    def describe(self, names: Names) -> str:
        master, fighters = names[self.master], listed(names[seat] for seat in self.fighters)
        if self.showdown:
            return f"{master} calls a SHOWDOWN between {fighters}!"
        return f"{master} lets {fighters} play on."


class Placed(PrivateEvent):
    type = "placed"
    card: Card
    depth: int

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} puts {title(self.card)} in as card {self.depth + 1}."


class Ready(PublicEvent):
    type = "ready"
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]}'s deck is ready."


class FaceOff(PublicEvent):
    type = "face_off"
    master: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.master]}, the MASTER, counts down."
