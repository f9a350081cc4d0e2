"""A screen's only way to a table."""

from collections.abc import Callable
from typing import Protocol

from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.link.messages import Message, Request

Receiver = Callable[[Message], None]


class Link(Protocol):
    """Holds some seats: one, several at one keyboard, or none for a spectator."""

    game: str

    def open(self, receiver: Receiver) -> None:
        """Start the messages. Call it inside the event loop; they may come before it returns."""

    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...


def eyes_for(seats: tuple[Seat, ...]) -> tuple[Eyes, ...]:
    """What a link is sent. People who share a screen also get the view that they may all see."""
    return seats if len(seats) == 1 else (*seats, None)
