"""The board of a game that is played, wholly or in part, against the clock."""

from abc import abstractmethod

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.messages import ClockReading, Pause, Resume, Update
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.enter_guard import REPEAT_SECONDS
from cardgames_tui.ui.games.board import Board
from cardgames_tui.ui.games.scene import View


class RaceBoard(Board[View]):
    """A race has no decisions. Its scenes have a clock, and `other_commands` send its taps."""

    _last_space = 0.0

    @abstractmethod
    def racers(self, view: View) -> tuple[Seat, ...]:
        """Nobody, unless the view is of a race."""

    @abstractmethod
    def see(self, update: Update) -> None:
        """A race cannot wait for an animation, so the board hears of each step at once."""

    @abstractmethod
    def is_moving(self) -> bool:
        """While something is, it is painted more often."""

    @abstractmethod
    def race_line(self, view: View, clock: ClockReading) -> Line:
        """In place of a prompt."""

    def starts_paused(self, update: Update) -> bool:
        return False

    def own_racers(self, view: View) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.racers(view) if seat in self.seated.seats)

    def may_pause(self, view: View, clock: ClockReading) -> bool:
        """Only a racer may, unless it is a race between bots that somebody here began."""
        if any(not self.seated.players[seat].bot for seat in self.racers(view)):
            return bool(self.own_racers(view))
        return bool(self.seated.seats) or not clock.networked

    def is_ready(self, view: View, clock: ClockReading) -> bool:
        """This screen has asked to go on, and waits for another."""
        mine = set(self.own_racers(view))
        return bool(mine and clock.waiting_for) and mine.isdisjoint(clock.waiting_for)

    def pause_commands(self, view: View, clock: ClockReading) -> list[Command]:
        ready = self.is_ready(view, clock)

        def toggle() -> None:
            last, self._last_space = self._last_space, self.shell.key_time
            if not 0 < self._last_space - last < REPEAT_SECONDS:
                self.send(Resume() if clock.paused and not ready else Pause())

        if not self.may_pause(view, clock):
            return []
        if ready or not clock.paused:
            return [Command("space", toggle, "not ready" if ready else "pause")]
        return [Command("space", toggle, "resume"), Command("enter", lambda: self.send(Resume()))]
