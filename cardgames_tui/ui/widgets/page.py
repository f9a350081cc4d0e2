"""The base of every screen."""

from functools import lru_cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.await_remove import AwaitRemove
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from cardgames_tui.engine.text import capitalised
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import USUAL_MOTIF, Action
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.keys_line import MORE
from cardgames_tui.ui.canvas.parts.margins import paint_margins
from cardgames_tui.ui.look.look import Look
from cardgames_tui.ui.menu_art import MenuArt
from cardgames_tui.ui.shell import Shell, shell_of
from cardgames_tui.ui.widgets.keys_line import KeysLine
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label

SMALLEST = (80, 24)
WIDTHS = {"-narrow": 0, "-medium": SMALLEST[0], "-wide": 110}
HEIGHTS = {"-short": 0, "-low": SMALLEST[1], "-middling": 30, "-tall": 34}
"""A screen's classes, each with the size at which it begins."""


class BaseScreen(Screen[None], inherit_bindings=False):
    """What pages and dialogs share."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
        Binding(MORE, "more_keys", show=False),
    ]

    TAKES_INPUT_AT_ONCE = False
    """True if no handler of it ever waits, so that it is at rest whenever it has no messages."""

    # Textual would send the whole screen again whenever the focus moved.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    menu_art: MenuArt | None = None
    """That of the game which a page is about. It tints the page and whatever lies over it."""

    def __init__(self) -> None:
        super().__init__()
        # Left to Textual, each new file would have every other one parsed again.
        styles = self.app.stylesheet
        styles.read_all([path for path in self.css_path if not styles.has_source(str(path))])

    @property
    def shell(self) -> Shell:
        return shell_of(self)

    def on_compose(self) -> None:
        # Textual's own breakpoints come after the first frame, which would then be drawn twice.
        self._take_size_classes()

    def on_resize(self) -> None:
        self._take_size_classes()

    def _take_size_classes(self) -> None:
        for classes, size in zip((WIDTHS, HEIGHTS), self.app.size, strict=True):
            fitting = [name for name, least in classes.items() if least <= size][-1]
            self.update_classes({name: name == fitting for name in classes}, animate=False)

    def remove(self) -> AwaitRemove:
        """Textual keeps the drawn lines of its last thousand widgets, even of removed ones."""
        for widget in self.walk_children(Widget, with_self=True):
            widget.refresh()
        return super().remove()

    def takes_letters(self) -> bool:
        """While it does, no letter stands for another key."""
        chain = self.focused.ancestors_with_self if self.focused else ()
        return any(node.check_consume_key("a", "a") for node in chain)

    def may_quit(self) -> bool:
        """Asked on Ctrl+C. A screen that says no must show why, and how to leave."""
        return True

    def key_label(self, binding: Binding) -> str:
        """What the bottom line says that a key does. Call `refresh_bindings` when it changes."""
        return binding.description

    def action_more_keys(self) -> None:
        caption = self.shell.keymap.caption
        choices = {
            f"{capitalised(label)} ({caption(key)})": self.stand_in_for(key, action)
            for picture in self.query(Picture)
            for key, label, action in picture.current().left_out
        }
        if choices:
            self.shell.show_choices("More keys", choices)

    def stand_in_for(self, key: str, action: Action) -> Action:
        """What choosing a key from the list does."""
        return action

    def action_close(self) -> None:
        """For a screen that lies over a page, which may already have been turned."""
        if self.is_active:
            self.dismiss()


class Page(BaseScreen):
    """A title bar, a body of stock widgets and the keys. `#body` is as wide as its styles say."""

    def __init__(self, heading: Line = "") -> None:
        super().__init__()
        self.heading = Label(heading, id="heading")
        self.heading.display = bool(heading)
        self._page_body = Container(id="body")

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.heading
        with self._page_body:
            yield from self.compose_body()
        yield KeysLine(self.key_label, self.action_more_keys)
        yield too_small_notice()

    def render_lines(self, crop: Region) -> list[Strip]:
        """The margins, as a canvas has them. Textual's own rendering would take far longer."""
        motif = self.menu_art.motif if self.menu_art else USUAL_MOTIF
        rows = _margins(
            self.outer_size, self._page_body.outer_size.width + 14, motif, self.shell.look
        )
        return [rows[y].crop(crop.x, crop.right) for y in crop.line_range]


@lru_cache(maxsize=2)
def _margins(size: Size, kept: int, motif: str, look: Look) -> list[Strip]:
    area = Area.blank(*size)
    area.canvas.motif, area.canvas.look = motif, look
    paint_margins(area, kept)
    return [row.strip(look) for row in area.canvas.rows]


def too_small_notice() -> Picture:
    """The styles show it, over everything, only when it is true."""
    return Picture(ask_for_room, id="too-small")


def ask_for_room(area: Area) -> None:
    text = (
        f"This window is {area.width}×{area.height}. Make it at least {SMALLEST[0]}×{SMALLEST[1]}"
        " to play. Nothing is lost; Ctrl+C quits."
    )
    area.paragraph(max(0, area.height // 2 - 2), text, "accent", centred=True)
