"""Keeps a hosted race fair between people."""

from collections.abc import Callable, Mapping, Sequence

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.server.lobby.people.visitor import Visitor
from cardgames_tui.table.table import Client, Table

FROZEN = "Your screen stopped answering. Connect again: your seat is kept."


def watch_racers(
    table: Table,
    present: Mapping[Visitor, Client],
    absent: Sequence[Seat],
    again: Callable[[], None],
) -> None:
    """Tell the clock each racer's lag, and hold it while one is absent or silent."""
    clock, racers = table.clock, table.clock.racers
    lags: dict[Seat, int] = {}
    missing = [seat for seat in absent if seat in table.live_match.referee.in_play]
    for visitor, client in present.items():
        heartbeat, seats = visitor.heartbeat, [seat for seat in client.seats if seat in racers]
        if seats:
            heartbeat.start(again)
        else:
            heartbeat.stop()
        lags |= dict.fromkeys(seats, heartbeat.lag)
        missing += seats if heartbeat.is_silent else ()
        if heartbeat.is_lost:
            visitor.dismiss(FROZEN)
    clock.lags = lags
    names = listed(table.live_match.players[seat].name for seat in sorted(missing))
    clock.hold(f"Waiting for {names} to come back." if names else "")
