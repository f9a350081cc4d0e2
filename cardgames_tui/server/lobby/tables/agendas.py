"""Keeps each visitor told of their other tables, wherever they are."""

import asyncio
from collections.abc import Iterable, Mapping
from weakref import WeakKeyDictionary

from cardgames_tui.link.hosted.lobby import Agenda, MyTable
from cardgames_tui.server.lobby.people.visitor import Visitor
from cardgames_tui.server.lobby.tables.room import Room
from cardgames_tui.server.lobby.tables.rooms import Rooms


class Agendas:
    def __init__(self, rooms: Rooms, visitors: Mapping[Visitor, Room | None]) -> None:
        self._rooms, self._visitors = rooms, visitors
        self._sent = WeakKeyDictionary[Visitor, tuple[MyTable, ...]]()
        self._stale: set[str] = set()

    def changed(self, accounts: Iterable[str]) -> None:
        """They are told once the tables are at rest, and so not of a window passed for them."""
        if not self._stale:
            asyncio.get_running_loop().call_soon(self._tell_all)
        self._stale.update(accounts)

    def tell(self, visitor: Visitor) -> None:
        account, at = visitor.account, self._visitors[visitor]
        tables = tuple(room.to(account) for room in self._rooms.of(account) if room is not at)
        if tables != self._sent.get(visitor, ()):
            self._sent[visitor] = tables
            visitor.send(Agenda(tables))

    def _tell_all(self) -> None:
        stale, self._stale = self._stale, set()
        for visitor in [one for one in self._visitors if one.account.id in stale]:
            self.tell(visitor)
