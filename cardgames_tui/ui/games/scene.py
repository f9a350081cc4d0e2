"""What a board is given to paint."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.messages import Ask, ClockReading

View = TypeVar("View")


class Scene(Value, Generic[View]):
    """Either a step part of the way through, or the table at rest with perhaps a decision."""

    view: View
    before: View
    """The view before this step; at rest, the same as `view`."""
    event: Event | None = None
    progress: float = 1.0
    ask: Ask | None = None
    clock: ClockReading | None = None
    """During a race, as it reads now."""
    assists: Mapping[Seat, Assist] = {}
    """The help that each person at this screen gets."""

    @property
    def previews(self) -> bool:
        """Whether the board may show sums and forecasts of its own."""
        return "none" not in ([self.ask.assist] if self.ask else self.assists.values())
