"""What a game tells the parts of the app that have no board to draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cardgames_tui.engine.controller import Setup


@dataclass(frozen=True, slots=True)
class InWords:
    table: Callable[[Setup[Any, Any], Any], Sequence[str]]
    """What everybody can see in a view, a sentence at a time."""
    secrets: Callable[[Setup[Any, Any], Any], str]
    """The cards that only the view's own seat can see."""
    section: Callable[[Any, str], str]
    """The heading in the rules to read, given a view and the phase in the header."""
    cards: Callable[[Setup[Any, Any], Any], Sequence[str]] | None = None
    """What each card in sight does, where its name and the prompt do not say."""
    fewest_leads: bool = False
    """The lowest score on the chart is the best."""
