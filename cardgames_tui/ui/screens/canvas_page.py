"""A screen that is one picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, cast, runtime_checkable

from textual import events
from textual.app import ComposeResult

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.widgets.page import BaseScreen, ask_for_room
from cardgames_tui.ui.widgets.picture import Picture

if TYPE_CHECKING:
    from cardgames_tui.ui.app import CardGamesApp

WHEEL_ROWS = 3


class Overlay(Protocol):
    """Lies over a page and takes all of its keys."""

    covers_screen: bool

    def paint(self, area: Area) -> None: ...

    def commands(self) -> Sequence[Command]: ...


@runtime_checkable
class TakesText(Protocol):
    def typed(self, text: str) -> None: ...


class _Surface(Picture):
    def click(self, x: int, y: int) -> None:
        cast(CanvasPage, self.screen).click(x, y)


class CanvasPage(BaseScreen, inherit_bindings=False):
    """Subclasses give `paint` and `commands`. The page is painted again after every input."""

    BLANK = True

    def __init__(self) -> None:
        super().__init__()
        self.surface = _Surface(self._paint_all)
        self.overlay: Overlay | None = None

    @property
    def shell(self) -> "CardGamesApp":
        return cast("CardGamesApp", self.app)

    @property
    def too_small(self) -> bool:
        return self.shell.too_small

    def takes_letters(self) -> bool:
        return self.needs_letters() if self.overlay is None else hasattr(self.overlay, "typed")

    def needs_letters(self) -> bool:
        return type(self).typed is not CanvasPage.typed

    def paint(self, area: Area) -> None:
        raise NotImplementedError

    def commands(self) -> Sequence[Command]:
        raise NotImplementedError

    def typed(self, text: str) -> None:
        """Take a character that is no command, or pasted text."""

    def swallows_input(self) -> bool:
        """Called once for each key or click, before it acts. True uses it up."""
        return False

    def show_overlay(self, overlay: Overlay | None) -> None:
        self.overlay = overlay

    def close_overlay(self) -> None:
        self.show_overlay(None)

    def show_rules(self, info: GameInfo) -> None:
        self.show_rules_at(info, "")

    def show_rules_at(self, info: GameInfo, heading: str) -> None:
        # The Markdown parser is slow to import, and the menu does not need it.
        from cardgames_tui.ui.canvas.parts.rules_pager import rules_pager

        self.show_overlay(rules_pager(info, self.close_overlay, heading))

    def show_settings(self) -> None:
        self.close_overlay()
        self.shell.show_settings()

    def press(self, key: str, character: str | None = None) -> None:
        def act() -> None:
            commands = (self.overlay or self).commands()
            if command := next((command for command in commands if command.key == key), None):
                command.action()
            elif character:
                self._type(character)

        self._handle(act)

    def click(self, x: int, y: int) -> None:
        self._handle(self.surface.clicked_at(x, y))

    def _handle(self, action: Action | None) -> None:
        if (self.overlay or not self.swallows_input()) and action:
            action()
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        character = event.character if event.is_printable else None
        self.press(character.lower() if character and character != " " else event.key, character)

    def on_mouse_scroll_up(self) -> None:
        self.wheel("up")

    def on_mouse_scroll_down(self) -> None:
        self.wheel("down")

    def wheel(self, key: str) -> None:
        for _ in range(WHEEL_ROWS if self.overlay and self.overlay.covers_screen else 1):
            self.press(key)

    def repaint(self) -> None:
        self.surface.repaint()

    def _paint_all(self, area: Area) -> None:
        canvas = area.canvas
        if self.menu_art is not None:
            canvas.motif = self.menu_art.motif
        if self.too_small:
            ask_for_room(area)
        elif self.overlay is None:
            self.paint(area)
        else:
            if not self.overlay.covers_screen:
                self.paint(area)
                canvas.fade()
            self.overlay.paint(area)

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_screen_resume(self) -> None:
        self.repaint()

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text)
        self.repaint()

    def _type(self, text: str) -> None:
        front = self.overlay or self
        if isinstance(front, TakesText):
            front.typed(text)
