"""A screen that is one picture: a game or a replay."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action, topmost
from cardgames_tui.ui.canvas.parts.keys_line import MORE, Command
from cardgames_tui.ui.widgets.page import BaseScreen, ask_for_room
from cardgames_tui.ui.widgets.picture import Picture


class _Surface(Picture):
    def click(self, x: int, y: int) -> None:
        assert isinstance(self.screen, CanvasPage)
        self.screen.click(x, y)


class CanvasPage(BaseScreen, inherit_bindings=False):
    """Subclasses give `paint`, `commands` and `advance`. It is painted again after every input."""

    BLANK = TAKES_INPUT_AT_ONCE = True

    class Tick(Message, bubble=False):
        """One of Textual's timers for each frame would cost a task each."""

    def __init__(self) -> None:
        super().__init__()
        self.surface = _Surface(self._paint_all)
        self._tick: asyncio.TimerHandle | None = None
        self._pointer: tuple[int, int] | None = None
        """Where the mouse is, if it has moved since the last key or click."""
        self._hovered: Region | None = None

    def paint(self, area: Area) -> None:
        raise NotImplementedError

    def commands(self) -> Sequence[Command]:
        raise NotImplementedError

    def advance(self) -> None:
        """Bring whatever moves up to the present, and end with `advance_in`."""
        raise NotImplementedError

    def swallows_input(self) -> bool:
        """Called once for each key or click, before it acts. True uses it up."""
        return False

    def compose(self) -> ComposeResult:
        yield self.surface

    def press(self, key: str) -> None:
        """A lower-case character, or Textual's name for another key."""

        def obey() -> None:
            if command := next((one for one in self.commands() if one.key == key), None):
                command.action()
            elif key == MORE:
                self.action_more_keys()

        self._handle(obey)

    def stand_in_for(self, key: str, action: Action) -> Action:
        """The key itself, since the game may have moved on while the list of keys was open."""
        return partial(self.press, key)

    def click(self, x: int, y: int) -> None:
        self._handle(self.surface.current().action_at(x, y))

    def _handle(self, action: Action | None) -> None:
        self._pointer = None
        if not self.swallows_input() and action:
            action()
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        character = event.character if event.is_printable else None
        self.press(character.lower() if character and character != " " else event.key)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._turn_wheel(event, -1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._turn_wheel(event, 1)

    def _turn_wheel(self, event: events.MouseEvent, by: int) -> None:
        under = topmost(self.surface.current().scrolls, event.screen_x, event.screen_y)
        if under is not None:
            self._handle(partial(under[1], by))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._pointer = (event.screen_x, event.screen_y)
        under = topmost(self.surface.canvas.close_ups, *self._pointer)
        if (under and under[0]) != self._hovered:
            self.repaint()

    def on_screen_resume(self) -> None:
        self.advance()

    def on_canvas_page_tick(self) -> None:
        self.advance()

    def on_unmount(self) -> None:
        if self._tick is not None:
            self._tick.cancel()

    def advance_in(self, seconds: float | None) -> None:
        """Paint now, and advance again after so long. None is for when nothing moves."""
        if self._tick is not None:
            self._tick.cancel()
        if seconds is not None:
            loop = asyncio.get_running_loop()
            self._tick = loop.call_later(seconds, self.post_message, self.Tick())
        self.repaint()

    def repaint(self) -> None:
        self.surface.repaint()

    def _paint_all(self, area: Area) -> None:
        area.canvas.show_more = self.action_more_keys
        if self.menu_art is not None:
            area.canvas.motif = self.menu_art.motif
        if self.shell.too_small:
            ask_for_room(area)
        else:
            self.paint(area)
        under = topmost(area.canvas.close_ups, *self._pointer) if self._pointer else None
        self._hovered = under[0] if under else None
        if under:
            under[1](area.canvas)
