"""The base of every screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, cast, runtime_checkable

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.canvas.surface import Surface
from cardgames_tui.ui.keymap import STANDARD, Keymap
from cardgames_tui.ui.menu_art import MenuArt

if TYPE_CHECKING:
    from cardgames_tui.ui.app import CardGamesApp

SMALLEST = (80, 24)
WHEEL_ROWS = 3


class Overlay(Protocol):
    """Lies over a page and takes all of its keys."""

    covers_screen: bool

    def paint(self, area: Area) -> None: ...

    def commands(self) -> Sequence[Command]: ...


@runtime_checkable
class TakesText(Protocol):
    def typed(self, text: str) -> None: ...


class Page(Screen[None], inherit_bindings=False):
    """Subclasses give `paint` and `commands`. The page is painted again after every input."""

    BLANK = True
    menu_art: MenuArt | None = None
    """That of the game which the page is about, if there is one."""

    def __init__(self) -> None:
        super().__init__()
        self._handling_input = False
        self.surface = Surface()
        self.overlay: Overlay | None = None

    @property
    def shell(self) -> "CardGamesApp":
        return cast("CardGamesApp", self.app)

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1]

    @property
    def keymap(self) -> Keymap:
        """Wherever letters are typed, they stay letters."""
        if self.overlay is not None:
            typing = hasattr(self.overlay, "typed")
        else:
            typing = self.needs_letters()
        return STANDARD if typing else self.shell.preferences.keymap

    def needs_letters(self) -> bool:
        return type(self).typed is not Page.typed

    def paint(self, area: Area) -> None:
        raise NotImplementedError

    def paint_over(self, area: Area) -> None:
        """For a base class to add to whatever its subclass paints."""

    def commands(self) -> Sequence[Command]:
        raise NotImplementedError

    def typed(self, text: str) -> None:
        """Take a character that is no command, or pasted text."""

    def swallows_input(self) -> bool:
        """Called once for each key or click, before it acts. True uses it up."""
        return False

    def may_quit(self) -> bool:
        """Asked on Ctrl+C. A page that says no must show why, and how to leave."""
        return True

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
        from cardgames_tui.ui.screens.settings import Settings

        self.show_overlay(Settings(self.shell, self.close_overlay))

    def press(self, key: str, character: str | None = None) -> None:
        def act() -> None:
            commands = (self.overlay or self).commands()
            if command := next((command for command in commands if command.key == key), None):
                command.action()
            elif character:
                self._type(character)

        self._handle(act)

    def click(self, x: int, y: int) -> None:
        self._handle(self.surface.canvas.action_at(x, y))

    def _handle(self, action: Action | None) -> None:
        """Paints once, however many changes the input leads to."""
        if self.too_small:
            return
        self._handling_input = True
        try:
            if (self.overlay or not self.swallows_input()) and action:
                action()
        finally:
            self._handling_input = False
        self.repaint()

    def wheel(self, key: str) -> None:
        for _ in range(WHEEL_ROWS if self.overlay and self.overlay.covers_screen else 1):
            self.press(key)

    def repaint(self) -> None:
        if self._handling_input or not self.is_active:
            return
        area = Area.blank(*self.app.size)
        canvas = area.canvas
        canvas.look, canvas.keymap = self.shell.look, self.keymap
        if self.menu_art is not None:
            canvas.look, canvas.motif = (
                canvas.look._replace(hue=self.menu_art.hue),
                self.menu_art.motif,
            )
        if self.too_small:
            _ask_for_room(area)
        elif self.overlay is None:
            self.paint(area)
            self.paint_over(area)
        else:
            if not self.overlay.covers_screen:
                self.paint(area)
                canvas.fade()
            self.overlay.paint(area)
        self.surface.show(canvas)

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_screen_resume(self) -> None:
        self.repaint()

    def on_resize(self) -> None:
        self.repaint()

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text)
        self.repaint()

    def _type(self, text: str) -> None:
        front = self.overlay or self
        if isinstance(front, TakesText):
            front.typed(text)


def _ask_for_room(area: Area) -> None:
    text = (
        f"This window is {area.width}×{area.height}. Make it at least {SMALLEST[0]}×{SMALLEST[1]}"
        " to play. Nothing is lost; Ctrl+C quits."
    )
    area.paragraph(max(0, area.height // 2 - 2), text, "accent", centred=True)
