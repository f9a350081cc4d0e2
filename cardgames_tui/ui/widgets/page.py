"""The base of every screen."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.screen import Screen

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import USUAL_MOTIF
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.margins import paint_margins
from cardgames_tui.ui.look.palette import PALETTE
from cardgames_tui.ui.menu_art import MenuArt
from cardgames_tui.ui.shell import Shell, shell_of
from cardgames_tui.ui.widgets.keys_line import KeysLine
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label

SMALLEST = (80, 24)


class BaseScreen(Screen[None], inherit_bindings=False):
    """What pages and dialogs share."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
    ]

    menu_art: MenuArt | None = None
    """That of the game which a page is about. It tints the page and whatever lies over it."""

    @property
    def shell(self) -> Shell:
        return shell_of(self)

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

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.heading
        with Container(id="body"):
            yield from self.compose_body()
        yield KeysLine(self.key_label)
        yield too_small_notice()

    def render(self) -> Text:
        area = Area.blank(*self.size)
        area.canvas.motif = self.menu_art.motif if self.menu_art else USUAL_MOTIF
        for body in self.query("#body"):
            paint_margins(area, body.outer_size.width + 14)
        return Text(area.canvas.text(), PALETTE["raised"], no_wrap=True)


def too_small_notice() -> Picture:
    """The styles show it, over everything, only when it is true."""
    return Picture(ask_for_room, id="too-small")


def ask_for_room(area: Area) -> None:
    text = (
        f"This window is {area.width}×{area.height}. Make it at least {SMALLEST[0]}×{SMALLEST[1]}"
        " to play. Nothing is lost; Ctrl+C quits."
    )
    area.paragraph(max(0, area.height // 2 - 2), text, "accent", centred=True)
