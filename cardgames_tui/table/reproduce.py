"""Plays a match again from its set-up, its seed and its decisions."""

from collections.abc import Iterable, Iterator

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.real_time import Press
from cardgames_tui.table.decisions import Decision
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.undo import UndoStack


def reproduce(referee: Referee, decisions: Iterable[Decision]) -> Iterator[Decision]:
    """Take a referee that has not dealt through the record, yielding each entry before it."""
    undo = UndoStack(referee)
    for decision in decisions:
        if not referee.decisions and decision.kind not in ("deal", "timed deal"):
            raise ValueError("the record does not begin with the deal")
        yield decision
        match decision:
            case Decision("deal" | "timed deal" as kind):
                referee.start(timed=kind == "timed deal")
            case Decision("move", int(seat), Move() as move):
                undo.play(seat, move)
            case Decision("undo", int(seat)):
                undo.undo(seat)
            case Decision("resign", int(seat)):
                referee.resign(seat)
            case Decision("clock"):
                referee.use_clock()
            case Decision("wait", until=int(until)):
                referee.advance(until)
            case Decision("tap", int(seat), Move() as move, Press() as press):
                referee.tap(seat, move, press)
            case _:
                raise ValueError(f"{decision} is incomplete")
