"""What a server adds to a game's screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from cardgames_tui.link.messages import Seated, Update
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.keys_line import Command

if TYPE_CHECKING:
    from cardgames_tui.ui.widgets.menu import Item


class Host(Protocol):
    def commands(self, *, at_result: bool) -> Sequence[Command]:
        """More keys."""

    def menu_items(self) -> Sequence["Item"]:
        """More rows for the Esc menu, which closes before one acts."""

    def status(self, seated: Seated) -> Line:
        """A few words for the line between the board and the log."""

    def follow(self, seated: Seated, update: Update) -> None:
        """Called after each update from the table."""
