"""Every use of Textual's private API. Each has a test that fails if Textual changes it."""

import asyncio
import codecs
import signal
import sys
from contextlib import suppress
from functools import partial
from io import StringIO
from typing import Any

from rich.console import Console, RenderableType
from textual.app import App
from textual.driver import Driver

from cardgames_tui.link.screen_loop import ScreenLoop

TERMINATED = 128 + signal.SIGTERM
_KITTY_MODES = (
    "KITTY_DISAMBIGUATE_ESCAPE_CODES",
    "KITTY_REPORT_ALL_KEYS",
    "KITTY_REPORT_ASSOCIATED_TEXT",
)


class Crash(Exception):
    """The app has stopped and given the terminal back. The fault is its `__cause__`."""


class GuardedApp(App[None], inherit_bindings=False):
    """Textual would print a traceback with its variables, every hand among them."""

    def run(self, **options: Any) -> None:
        with asyncio.Runner(loop_factory=ScreenLoop) as runner:
            runner.run(self._run_guarded(options))
        if self._exception is not None:
            raise Crash from self._exception

    async def _run_guarded(self, options: dict[str, Any]) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._callback_failed)
        with suppress(NotImplementedError):
            loop.add_signal_handler(signal.SIGTERM, self.exit, None, TERMINATED)
        await self.run_async(**options)

    def get_driver_class(self) -> type[Driver]:
        driver = super().get_driver_class()
        names = vars(sys.modules[driver.__module__])
        # A byte that is not UTF-8, such as a Latin-1 terminal's é, would stop Textual's reader.
        names["getincrementaldecoder"] = lambda encoding: partial(
            codecs.getincrementaldecoder(encoding), "ignore"
        )
        # The kitty protocol makes Shift a key, and garbles input methods. The public switch,
        # TEXTUAL_DISABLE_KITTY_KEY, also stops the parsing of what terminals send unasked:
        # Ctrl+Shift+T would arrive as the keys [116;6u, and play cards.
        names.update(dict.fromkeys(_KITTY_MODES, 0))
        return driver

    def write_raw(self, sequence: str) -> None:
        """An escape sequence that Textual has no method for, in its place among the frames."""
        if self._driver is not None:
            self._driver.write(sequence)

    def panic(self, *renderables: RenderableType) -> None:
        if self._exception is None:
            report = StringIO()
            Console(file=report, color_system=None, width=100).print(*renderables)
            self._exception = RuntimeError(report.getvalue())
        super().panic()

    def _fatal_error(self) -> None:
        self.panic()

    def _callback_failed(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Bots' moves and a race's clock run outside Textual, where a fault would freeze a game."""
        if isinstance(error := context.get("exception"), Exception) and not self._exit:
            self._handle_exception(error)
