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

    def may_pause(self, clock: ClockReading) -> bool:
        """A spectator from afar may not. Somebody watching their own bots may."""
        only_bots = all(player.bot for player in self.seated.players)
        return bool(self.seated.seats) or only_bots or not clock.networked

    def pause_commands(self, clock: ClockReading) -> list[Command]:
        def toggle() -> None:
            last, self._last_space = self._last_space, self.shell.key_time
            if not 0 < self._last_space - last < REPEAT_SECONDS:
                self.send(Resume() if clock.paused else Pause())

        if not self.may_pause(clock):
            return []
        if not clock.paused:
            return [Command("space", toggle, "pause")]
        return [Command("space", toggle, "resume"), Command("enter", lambda: self.send(Resume()))]
