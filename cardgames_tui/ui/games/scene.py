"""What a board is given to paint."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from cardgames_tui.engine.events import Event
from cardgames_tui.link.messages import Ask, ClockReading

View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Scene(Generic[View]):
    """Either a step part of the way through, or the table at rest with perhaps a decision."""

    view: View
    before: View
    """The view before this step; at rest, the same as `view`."""
    event: Event | None = None
    progress: float = 1.0
    ask: Ask | None = None
    clock: ClockReading | None = None
    """During a race, as it reads now."""
