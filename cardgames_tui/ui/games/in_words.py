"""What a game tells the parts of the app that have no board to draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cardgames_tui.engine.controller import Setup

View_contra = TypeVar("View_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class InWords(Generic[View_contra]):
    table: Callable[[Setup[Any, Any], View_contra], Sequence[str]]
    """What everybody can see in a view, a sentence at a time."""
    secrets: Callable[[Setup[Any, Any], View_contra], str]
    """The cards that only the view's own seat can see."""
    section: Callable[[View_contra, str], str] = lambda view, phase: ""
    """The heading in the rules to read, given a view and the phase in the header."""
    cards: Callable[[Setup[Any, Any], View_contra], Sequence[str]] | None = None
    """What each card in sight does, where its name and the prompt do not say."""
