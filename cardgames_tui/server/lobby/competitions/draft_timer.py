"""Calls a server's drafters to their packs, and has bots act for those who are late."""

import time
from collections.abc import Collection
from contextlib import suppress
from weakref import WeakSet

from cardgames_tui.library.drafts.stored import Drafts
from cardgames_tui.link.draft import CALL
from cardgames_tui.link.hosted.lobby import Notice
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.people.visitor import Visitor
from cardgames_tui.store.database import StoreError


class DraftTimer:
    def __init__(self, house: House, visitors: Collection[Visitor]) -> None:
        self._competitions, self._drafts = house.competitions, Drafts(house.database)
        self._visitors = visitors
        self.running: dict[int, WeakSet[Visitor]] = {}
        """By draft, who has been called. Each is called once a visit."""
        with suppress(StoreError):
            self._drafts.allow_for_a_restart()

    def keep_time(self, number: int) -> float | None:
        """The seconds until somebody is next late. None if it has no draft under way."""
        called, dues = self.running.pop(number, WeakSet()), self._drafts.dues(number)
        if any(due <= time.time() for due in dues.values()):
            self._drafts.catch_up(number)
            dues = self._drafts.dues(number)
        if not dues:
            return None
        self.running[number], accounts = called, self._competitions.accounts(number)
        for visitor in self._visitors:
            if visitor not in called and visitor.account.id in [accounts[seat] for seat in dues]:
                called.add(visitor)
                visitor.send(Notice(CALL))
        return min(dues.values()) - time.time()
