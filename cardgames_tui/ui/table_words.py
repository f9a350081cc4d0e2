"""A hosted table's seats, in the words of both lobbies. Plain mode's must not change."""

from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games import GAMES
from cardgames_tui.link.lobby import TableInfo
from cardgames_tui.link.lobby_client import LobbyClient


def names(table: TableInfo, presence: str) -> list[str]:
    return [seat.name for seat in table.seats if seat.presence == presence]


def is_mine(table: TableInfo, me: str) -> bool:
    return any(seat.owner == me for seat in table.seats)


def standing(table: TableInfo, me: str) -> tuple[str, str]:
    """What a table is to this person, and the style to say it in."""
    if is_mine(table, me):
        return "your seat", "bold accent"
    if not names(table, "here"):
        return "nobody there", "dim"
    if free := len(names(table, "open")):
        return f"{counted(free, 'seat')} free", "good"
    return ("finished" if table.stage == "over" else "in play"), "dim"


def absences(table: TableInfo) -> str:
    if away := names(table, "away"):
        one, many = ("has left", "have left") if table.stage == "over" else ("is away", "are away")
        return f"{listed(away)} {one if len(away) == 1 else many}"
    covered = names(table, "covered")
    return f"A bot plays for {listed(covered)}" if covered else ""


def rematch_wishes(table: TableInfo, me: str) -> str:
    keen = [seat for seat in table.seats if seat.wants_rematch]
    if not keen or names(table, "away"):
        return ""
    if all(seat.owner != me for seat in keen):
        return f"{listed(seat.name for seat in keen)} would like a rematch"
    people = (seat for seat in table.seats if seat.presence == "here")
    return f"Rematch: waiting for {listed(one.name for one in people if not one.wants_rematch)}"


def state_of_play(client: LobbyClient) -> str:
    """For somebody who cannot see the board just now."""
    if client.link is None or (update := client.update) is None:
        return ""
    title = GAMES[client.link.game].title
    if update.ending:
        return f"{title} is over."
    racing = client.is_player and update.clock is not None and not update.clock.paused
    call = " It is your turn." if update.asks else " Play now!" if racing else ""
    return f"{title} has begun.{call}"
