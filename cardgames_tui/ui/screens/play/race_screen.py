"""What a race adds to the game screen: a clock that runs on, pauses, and the finish."""

from typing import Any

from cardgames_tui.engine.value import replace
from cardgames_tui.link.library import INTRODUCED
from cardgames_tui.link.messages import ClockReading, Message, Pause, Seated, Update
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.games.race_board import RaceBoard
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.keymap import by_position
from cardgames_tui.ui.screens.play.animator import FRAME_SECONDS
from cardgames_tui.ui.screens.play.screen import GameScreen

RACE = "race"
"""The progress of somebody who has seen their keys and started a race."""
CALM_FRAME_SECONDS = 0.1
FINISH_SECONDS = 1.5
"""How long the last position stays up, deaf to every key."""
HANDS_OFF_SECONDS = 1.0
"""The result takes keys only after so long without one. R is a racer's key, and the rematch."""


class RaceScreen(GameScreen):
    board: RaceBoard[Any]
    _finish_until = _hands_off_until = 0.0

    def _begin_match(self, seated: Seated) -> None:
        super()._begin_match(seated)
        self._has_raced = RACE in self.shell.library.progress(INTRODUCED)
        self._read_at = self._finish_until = self._hands_off_until = 0.0

    def receive(self, message: Message) -> None:
        if not isinstance(message, Update):
            super().receive(message)
            return
        before, clock = self._reading, message.clock
        racing = self.board.own_racers(next(iter(message.views.values())))
        running = bool(racing and clock and not clock.paused)
        starting = running and (before is None or before.paused)
        self._read_at = now = self.shell.clock()
        self.board.see(message)
        if message.ending is not None and self._clock is not None:
            self.result_at = self._finish_until = self._hands_off_until = now + FINISH_SECONDS
        if before and clock and before.held != clock.held:
            self.remark = None
        if starting:
            # The other racer, far away, may have been the last to get ready.
            self._close_dialogs()
            if before is not None and not self._has_raced:
                self._has_raced = True
                self.shell.library.advance(INTRODUCED, RACE)
        super().receive(message)
        # A first race waits on the page that shows the keys, unless a coach shows them.
        unexplained = running and not self._has_raced and not self.seated.guided
        if unexplained or (starting and self.covered) or self.board.starts_paused(message):
            self.link.send(Pause())

    # Time.

    @property
    def _reading(self) -> ClockReading | None:
        """The clock as the last update gave it."""
        return self.playback.latest.clock if self._is_seated and self.playback.latest else None

    @property
    def _clock(self) -> ClockReading | None:
        """As it reads now, while a race is on and this screen has caught up with it."""
        clock = self._reading
        if not clock or self.animator.shot or not self.board.racers(self.playback.view):
            return None
        if clock.paused:
            return clock
        run = round((self.shell.clock() - self._read_at) * 1000) - clock.resumes_in
        return replace(clock, now=clock.now + max(0, run), resumes_in=max(0, -run))

    @property
    def _finishing(self) -> bool:
        return self.shell.clock() < self._finish_until

    def scene(self) -> Scene[Any]:
        return replace(super().scene(), clock=self._clock)

    def advance(self) -> None:
        super().advance()
        if self.shell.too_small:
            self._pause_while_away()

    def _next_frame_in(self) -> float | None:
        clock = self._clock
        if (clock and not clock.paused) or self.shell.clock() < self._hands_off_until:
            return FRAME_SECONDS if self.board.is_moving() else CALM_FRAME_SECONDS
        return super()._next_frame_in()

    def on_mount(self) -> None:
        self.app.app_suspend_signal.subscribe(
            self, lambda _: self._pause_while_away(), immediate=True
        )

    def on_screen_suspend(self) -> None:
        if self.covered:
            self._pause_while_away()

    def _pause_while_away(self) -> None:
        """An onlooker who reads the rules must not stop other people's race."""
        clock = self._clock
        if clock is None or (clock.paused and not self.board.is_ready(self.playback.view, clock)):
            return
        if self.board.own_racers(self.playback.view) or not clock.networked:
            self.link.send(Pause())

    # Input.

    def takes_letters(self) -> bool:
        """A race has keys of its own."""
        return self._reading is not None

    def press(self, key: str) -> None:
        now = self.shell.clock()
        if (len(key) == 1 or key == "space") and now < self._hands_off_until:
            self._hands_off_until = max(self._hands_off_until, now + HANDS_OFF_SECONDS)
        else:
            # A racer may have chosen the very letters of their own layout.
            as_typed = key.isascii() or any(command.key == key for command in self.commands())
            super().press(key if as_typed else by_position(key))

    def swallows_input(self) -> bool:
        return self._finishing or super().swallows_input()

    def commands(self) -> list[Command]:
        return [] if self._finishing or not self._is_seated else super().commands()

    # Painting.

    def paint(self, area: Area) -> None:
        if self._finishing:
            self._paint_table(area)
            return
        super().paint(area)
        if self.shell.clock() < self._hands_off_until:
            keys = sheet(area, f"{self.info.title} · game over")[1]
            keys.text(0, 0, "Hands off the keys for a moment…", "dim")

    def _prompt(self, scene: Scene[Any]) -> Line:
        if scene.clock is None:
            return super()._prompt(scene)
        return self.board.race_line(scene.view, scene.clock)
