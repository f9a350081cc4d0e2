"""Hands keys, clicks and pastes to the app one at a time.

Textual sends each key to whatever has the focus as it is read. Of keys that arrive together, as
they do over SSH, the later ones would then reach the screen that the first has just left: "/hi"
would open the chat and play two moves.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.timer import Timer

from cardgames_tui.ui.enter_guard import WAIT_SECONDS, EnterGuard, Verdict
from cardgames_tui.ui.widgets.page import BaseScreen

MOST_ROUNDS = 8
"""Of waiting for a screen's messages. One that animates may never run out of them."""


class InputQueue:
    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._events = deque[events.Event]()
        self._feeding: asyncio.Task[None] | None = None
        self.enter_guard = EnterGuard()
        self._doubtful: tuple[events.Key, Timer] | None = None

    def put(self, event: events.Event) -> None:
        if not isinstance(event, events.Key):
            self._append(event)
        elif event.key == "enter":
            self._put_enter(event)
        else:
            self.enter_guard.other_key()
            self.settle_doubt()
            self._append(event)

    def _put_enter(self, event: events.Key) -> None:
        verdict = self.enter_guard.enter(event.time)
        self.settle_doubt(pressed=verdict is not Verdict.REPEAT)
        if verdict is Verdict.PRESSED:
            self._append(event)
        elif verdict is Verdict.DOUBTFUL:
            self._doubtful = event, self._app.set_timer(WAIT_SECONDS, self.settle_doubt)

    def settle_doubt(self, pressed: bool = True) -> None:
        """Play or drop the Enter that is being held back, if one is."""
        if self._doubtful is not None:
            (event, timer), self._doubtful = self._doubtful, None
            timer.stop()
            if pressed:
                self._append(event)

    async def join(self) -> None:
        """Wait until all input so far has had its effect."""
        while self._feeding is not None and not self._feeding.done():
            await self._feeding
        await self._screen_at_rest()

    def _append(self, event: events.Event) -> None:
        self._events.append(event)
        if self._feeding is None or self._feeding.done():
            self._feeding = asyncio.create_task(self._feed())

    async def _feed(self) -> None:
        while self._events and (screen := self._idle_board() or await self._screen_at_rest()):
            if not await _turn_of(self._app, self._deliver_next, screen):
                return

    async def _deliver_next(self, screen: Screen[Any]) -> None:
        # A message from a server may have changed the screen meanwhile.
        if screen.is_active:
            await self._deliver(self._events.popleft())

    def _idle_board(self) -> BaseScreen | None:
        """The screen in front, if it is known to be at rest without waiting for its turn."""
        app = self._app
        screen = app.screen if app.screen_stack else None
        if isinstance(screen, BaseScreen) and screen.TAKES_INPUT_AT_ONCE and screen.is_mounted:
            nodes = app, screen, *screen.children
            return None if any(node.message_queue_size for node in nodes) else screen
        return None

    async def _screen_at_rest(self) -> Screen[Any] | None:
        """The screen in front, once it has handled its messages. None if the app is ending."""
        app, rounds = self._app, 0
        while app.screen_stack:
            screen, rounds = app.screen, rounds + 1
            # In the order that a message bubbles, up to the app.
            for node in (screen.focused or screen).ancestors_with_self:
                if not await _turn_of(node, _nothing) and node is app:
                    return None
            busy = [node for node in screen.walk_children() if node.message_queue_size]
            if screen.is_active and screen.is_mounted:
                quiet = not busy and not screen.message_queue_size and not app.message_queue_size
                if quiet or rounds >= MOST_ROUNDS:
                    return screen
            for node in busy:
                await _turn_of(node, _nothing)
        return None


async def _nothing() -> None:
    pass


async def _turn_of(node: MessagePump, work: Callable[..., Awaitable[None]], *args: object) -> bool:
    """Run the work after the node's waiting messages. False if the node closes first."""
    done = asyncio.get_running_loop().create_future()

    async def run() -> None:
        await work(*args)
        done.set_result(None)

    if not node.is_running or not node.call_later(run):
        await asyncio.sleep(0)
        return False
    # The app has no task of its own: when it ends, so does the event loop.
    ending = () if isinstance(node, App) else (node.task,)
    await asyncio.wait([done, *ending], return_when=asyncio.FIRST_COMPLETED)
    return done.done()
