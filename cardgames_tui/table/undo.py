"""Takes back moves that showed nothing and used no luck."""

from collections import Counter
from typing import Any

from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.table.decisions import Decision
from cardgames_tui.table.referee import Referee


class UndoStack:
    """The states before the latest unbroken run of one seat's harmless moves."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._seat: Seat | None = None
        self._states: list[Any] = []
        self._undone = 0
        self.retraced: Counter[Seat] = Counter()
        """Each seat's undos, and the moves that only made up for one."""

    def play(self, seat: Seat, move: Move, *, final: bool = False) -> None:
        referee = self._referee
        before, luck_used = referee.state.copy(), referee.stream.counter
        events = referee.play(seat, move)
        if seat != self._seat:
            self.clear()
        self._seat = seat
        self._states.append(before)
        final = final or any(event.reveals for event in events)
        if final or referee.stream.counter != luck_used or seat not in referee.to_act:
            self.clear()
        if self._undone:
            self._undone -= 1
            self.retraced[seat] += 1

    def can_undo(self, seat: Seat) -> bool:
        return seat == self._seat and bool(self._states)

    def undo(self, seat: Seat) -> None:
        if not self.can_undo(seat):
            raise IllegalMove("Nothing to undo: a reveal, a roll or another's move is final.")
        self._referee.restore(self._states.pop())
        self._referee.decisions.append(Decision("undo", seat))
        self._undone += 1
        self.retraced[seat] += 1

    def clear(self) -> None:
        self._states.clear()
        self._undone = 0
