"""A hosted table's seats, in the words of both lobbies. Plain mode's must not change."""

from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import MyTable, SeatInfo, TableInfo
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.hosted.pace import clock, is_slow

NOTHING_NEXT = "No other game is waiting for you."
_NEEDS = {
    "move": "your move",
    "invitation": "invited",
    "ready": "say ready",
    "rematch": "rematch?",
    "result": "see the result",
}


def names(table: TableInfo, presence: str) -> list[str]:
    return [seat.name for seat in table.seats if seat.presence == presence]


def is_mine(table: TableInfo, me: str) -> bool:
    return any(seat.owner == me for seat in table.seats)


def standing(table: TableInfo, me: str) -> tuple[str, str]:
    """What a table is to this person, and the style to say it in."""
    if table.stage == "over":
        return "finished", "dim"
    if is_mine(table, me):
        return "your seat", "bold accent"
    if not names(table, "here") and not is_slow(table.turn_seconds):
        return "nobody there", "dim"
    if free := len(names(table, "open")):
        return f"{counted(free, 'seat')} free", "good"
    return "seats taken" if table.stage == "waiting" else "in play", "dim"


def own_standing(mine: MyTable) -> tuple[str, str]:
    if mine.need:
        return _NEEDS[mine.need], "bold accent"
    return {"waiting": "waiting", "playing": "their move", "over": "finished"}[
        mine.table.stage
    ], "dim"


def summary(client: LobbyClient, mine: MyTable) -> str:
    """Such as "Raka with Bo: your move, 2 d 23 h left"."""
    table, left = mine.table, client.agenda.seconds_left(mine)
    title = GAMES[table.game].title
    if mine.need == "invitation":
        return f"{table.opener or 'The server'} invites you to {title}"
    others = listed(seat.name for seat in table.seats if seat.name and seat.owner != client.name)
    time = "" if left is None else f", {clock(left)} left"
    return f"{title}{f' with {others}' * bool(others)}: {own_standing(mine)[0]}{time}"


def elsewhere(client: LobbyClient) -> str:
    """In a few words, what wants the visitor at other tables."""
    needs = [mine.need for mine in client.agenda.wanting]
    if moves := needs.count("move"):
        return f"Your move in {counted(moves, 'other game' if client.at_table else 'game')}"
    if invitations := needs.count("invitation"):
        return counted(invitations, "invitation")
    return f"{counted(len(needs), 'table')} to visit" if needs else ""


def readiness(seat: SeatInfo) -> str:
    if seat.presence in ("open", "bot", "invited"):
        return "invited" * (seat.presence == "invited")
    return ("ready" if seat.ready else "not ready") + ", away" * (seat.presence == "away")


def awaited(table: TableInfo, me: str) -> str:
    """What keeps a table from beginning."""
    if free := len(names(table, "open")):
        return counted(free, "more player")
    unready = (seat for seat in table.seats if seat.owner and not seat.ready)
    return f"{listed('you' if one.owner == me else one.name for one in unready)} to say ready"


def absences(table: TableInfo) -> str:
    if away := names(table, "away"):
        one, many = ("has left", "have left") if table.stage == "over" else ("is away", "are away")
        return f"{listed(away)} {one if len(away) == 1 else many}"
    covered = names(table, "covered")
    return f"A bot plays for {listed(covered)}" if covered else ""


def rematch_wishes(table: TableInfo, me: str) -> str:
    keen = [seat for seat in table.seats if seat.ready]
    if not keen or table.stage != "over":
        return ""
    if names(table, "away"):
        return f"{absences(table)}. No rematch without them"
    if all(seat.owner != me for seat in keen):
        return f"{listed(seat.name for seat in keen)} would like a rematch"
    people = (seat for seat in table.seats if seat.presence in ("here", "later"))
    return f"Rematch: waiting for {listed(one.name for one in people if not one.ready)}"


def state_of_play(client: LobbyClient) -> str:
    """For somebody who cannot see the board just now."""
    if client.link is None or (update := client.update) is None:
        return ""
    title = GAMES[client.link.game].title
    if update.ending:
        return f"{title} is over."
    racing = client.is_player and update.clock is not None and not update.clock.paused
    call = " It is your turn." if update.asks else " Play now!" if racing else ""
    return f"{title} is in play.{call}"
