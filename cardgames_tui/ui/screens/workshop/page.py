"""What the workshop's screens share: a list, a picture of its row, and a note under both."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget

from cardgames_tui.engine.errors import CardGamesError, DeckError
from cardgames_tui.link.library import LONGEST_PASTE, Library
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.widgets.columns import ColumnList, T
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label


def pasted_text(paste: events.Paste, library: Library) -> str:
    """A server cuts a long paste short, and part of a list could pass for all of it."""
    if not library.has_files and len(paste.text) >= LONGEST_PASTE:
        raise DeckError(
            f"Not pasted: on a server, a paste must be under {LONGEST_PASTE:,} characters."
        )
    return paste.text


class WorkshopPage(Page, Generic[T]):
    CSS_PATH = Path(__file__).with_name("workshop.tcss")

    def __init__(self, listing: ColumnList[T], *above: Widget) -> None:
        super().__init__("Deck workshop")
        self.listing, self._above = listing, above
        self._side, self._note = Picture(self.paint_side, id="side"), Label(id="note")
        self._remark: Span | None = None

    def subject(self) -> str:
        raise NotImplementedError

    def full_title(self) -> str:
        return f"Deck workshop · {self.subject()}"

    def footnote(self) -> Span:
        raise NotImplementedError

    def paint_side(self, area: Area) -> None:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield Vertical(*self._above, self.listing, id="left")
        yield self._side
        yield self._note

    def remark(self, remark: Span | None = None) -> None:
        """It stands in for the footnote until the next key or click."""
        self._remark = remark
        self.follow_cursor()

    @contextmanager
    def refusals(self, preface: str = "") -> Iterator[None]:
        """An error inside it becomes the remark, and this screen comes forward to show it."""
        try:
            yield
        except CardGamesError as error:
            first, *others = str(error).splitlines() or [""]
            source = f"{first.partition(': ')[0]}: "
            faults = [first, *(line.removeprefix(source) for line in others)]
            self.remark((preface + " ".join(faults), "bad"))
            self.pop_until_active()

    def follow_cursor(self) -> None:
        self.heading.show(self.full_title())
        self._note.show([self._remark or self.footnote()])
        self._side.repaint()
        self.refresh_bindings()

    def on_option_list_option_highlighted(self) -> None:
        self.follow_cursor()

    def on_key(self) -> None:
        if self._remark:
            self.remark()

    on_mouse_down = on_key
