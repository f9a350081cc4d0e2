"""The lobby's list: one's own games, the most pressing first, and then the other tables."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import TableInfo
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.hosted.pace import clock, is_slow
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.widgets.menu import Item, Menu
from cardgames_tui.ui.words.table_words import is_mine, names, own_standing, standing

GAME_WIDTH, STANDING_WIDTH = 20, 14
Row = tuple[Item, TableInfo | None]


class TableList(Menu):
    def __init__(self, client: LobbyClient, starts: Sequence[Item]) -> None:
        """`starts` are the rows at the top."""
        super().__init__()
        self._client, self._starts = client, starts
        self._tables: list[TableInfo | None] = []

    @property
    def table(self) -> TableInfo | None:
        """The one at the cursor."""
        return None if self.highlighted is None else self._tables[self.highlighted]

    @property
    def is_empty(self) -> bool:
        return not any(self._tables)

    def show_news(self) -> None:
        """The cursor begins on a table that wants a player, and then stays on its table."""
        rows: list[Row] = [(item, None) for item in self._starts]
        if own := self._own_rows():
            rows += [_heading("Your games"), *own]
        if others := self._other_rows():
            rows += [_heading("Other tables" if own else "Join or watch"), *others]
        chosen, before = self.table, ([item.label for item in self.items], self._tables)
        items, self._tables = [item for item, _ in rows], [table for _, table in rows]
        if ([item.label for item in items], self._tables) != before:
            rows_by_id = {table.id: at for at, table in enumerate(self._tables) if table}
            self.show(items, rows_by_id.get(chosen.id, 0) if chosen else None)
            if not before[1]:
                self.highlighted = rows_by_id.get(self._most_inviting(), 0)

    def _most_inviting(self) -> int:
        """The table that waits for this visitor, or else for anybody; 0 if there is none."""
        client = self._client
        wanting = [mine.table for mine in client.agenda.wanting]
        free = [one for one in client.lobby.tables if standing(one, client.name)[1] == "good"]
        return next((table.id for table in wanting + free), 0)

    def _own_rows(self) -> list[Row]:
        client, rows = self._client, []
        for mine in client.agenda.tables:
            left = client.agenda.seconds_left(mine)
            others = (seat.name for seat in mine.table.seats if seat.owner != client.name)
            note = "" if left is None else f"{clock(left)} · "
            rows.append(self._row(mine.table, own_standing(mine), note, list(others)))
        return rows

    def _other_rows(self) -> list[Row]:
        me = self._client.name
        tables = [table for table in self._client.lobby.tables if not is_mine(table, me)]
        tables.sort(key=lambda one: (standing(one, me)[1] != "good", not names(one, "here")))
        return [
            self._row(
                one,
                standing(one, me),
                "slow · " * is_slow(one.turn_seconds),
                [seat.name for seat in one.seats],
            )
            for one in tables
        ]

    def _row(self, table: TableInfo, state: Span, note: str, people: list[str]) -> Row:
        label: list[Span | str] = [
            GAMES[table.game].title.ljust(GAME_WIDTH),
            (state[0].ljust(STANDING_WIDTH), state[1]),
            (note, "dim"),
            ", ".join(filter(None, people)),
        ]
        return Item(label, partial(self._client.enter, table.id)), table


def _heading(text: str) -> Row:
    return Item([(f" {text}", "bold dim")]), None
