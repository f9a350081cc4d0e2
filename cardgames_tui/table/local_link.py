"""The link to a table in this process."""

from collections.abc import Sequence

from cardgames_tui.link.assist import Assist
from cardgames_tui.link.link import Receiver
from cardgames_tui.link.messages import Request
from cardgames_tui.table.table import Client, Table


class LocalLink:
    """Holds every seat that has no bot. Closing it closes the table."""

    def __init__(self, table: Table, assists: Sequence[Assist] = ()) -> None:
        self._table, self._assists = table, assists
        self._client: Client | None = None
        self.game = table.live_match.referee.info.id

    def open(self, receiver: Receiver) -> None:
        players = self._table.live_match.players
        seats = tuple(seat for seat, player in enumerate(players) if player.bot is None)
        self._client = Client(seats, receiver, self._assists)
        self._table.join(self._client)

    def send(self, request: Request) -> None:
        if self._client is not None:
            self._table.handle(self._client, request)

    def close(self) -> None:
        if self._client is not None:
            self._table.leave(self._client)
            self._client = None
        self._table.close()
