"""All the tables of a server: opening, finding, restoring and expiring them."""

import logging
import time
from collections.abc import Iterator
from contextlib import suppress

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.link.lobby import OpenTable
from cardgames_tui.server.lobby import codes, limits
from cardgames_tui.server.lobby.accounts import Account
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.limits import Limits, Refusal
from cardgames_tui.server.lobby.room import DRAINING, Room
from cardgames_tui.server.lobby.seating import (
    Seating,
    checked_places,
    referee_at,
    terms_of,
    with_decks,
)
from cardgames_tui.server.lobby.visitor import Visitor
from cardgames_tui.store.database import StoreError

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, house: House, caps: Limits) -> None:
        self._house, self._caps = house, caps
        self._by_id: dict[int, Room] = {}
        self._last_id = 0

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._by_id.values()))

    def __len__(self) -> int:
        return len(self._by_id)

    def restore(self) -> None:
        for seating in self._house.tables.load():
            self._last_id = max(self._last_id, seating.id)
            try:
                room = Room(seating, self._house)
                room.restore()
                self._by_id[seating.id] = room
            except CardGamesError as error:
                log.error("Table %d was not restored: %s", seating.id, error)
                # A game's record stays, in case the cause is put right before the next start.
                if not seating.match:
                    self._house.tables.drop(seating.id)

    def of(self, account: Account) -> list[Room]:
        return [room for room in self._by_id.values() if room.seating.seats_of(account)]

    def awaiting(self, account: Account) -> Room | None:
        """The table that this account was at when its connection ended."""
        for room in self.of(account):
            if not room.seating.places[room.seating.seats_of(account)[0]].stepped_out:
                return room
        return None

    def listed(self, table: int, account: Account) -> Room:
        room = self._by_id.get(table)
        if room is None or (room.seating.private and not room.seating.seats_of(account)):
            raise Refusal("That table has closed.")
        return room

    def with_code(self, code: str) -> Room | None:
        return next((room for room in self if room.seating.code == code), None)

    def open(self, request: OpenTable, visitor: Visitor) -> Room:
        address = visitor.origin.address
        self.require_room_for(visitor.account)
        if len(self) >= self._caps.tables:
            raise Refusal(f"The server has its {self._caps.tables} tables; join one, or wait.")
        if sum(room.seating.address == address for room in self) >= self._caps.per_address:
            raise Refusal(f"Your address has opened its {self._caps.per_address} tables.")
        places = checked_places(request, visitor.account)
        library = self._house.library(visitor.account)
        plan = with_decks(request.plan, library.read_deck)
        own = any(one.is_own and one.key in request.plan.decks for one in library.decks(plan.game))
        setup = referee_at(plan, places).setup
        while self.with_code(code := codes.new_table_code()):
            pass
        self._last_id += 1
        seating = Seating(
            self._last_id,
            code,
            request.private,
            request.turn_seconds,
            plan,
            terms_of(setup, request, own),
            places,
            address,
            request.hints,
            request.most_assist,
        )
        room = self._by_id[seating.id] = Room(seating, self._house)
        return room

    def require_room_for(self, account: Account) -> None:
        """Refuse unless this account may take one more seat."""
        if self._house.draining:
            raise Refusal(DRAINING)
        if sum(room.has_in_play(account) for room in self.of(account)) >= limits.TABLES_EACH:
            raise Refusal(f"You have seats at {limits.TABLES_EACH} tables; finish a game first.")

    def expired(self) -> list[Room]:
        now = time.time()
        return [
            room
            for room in self
            if now - (room.seating.idle_since or now) > limits.IDLE_SECONDS[room.stage]
        ]

    def remove(self, room: Room) -> None:
        del self._by_id[room.seating.id]
        room.close()
        self._house.tables.drop(room.seating.id)
        if room.stage == "playing":
            with suppress(StoreError):
                if match := self._house.saves.find(room.seating.match):
                    self._house.saves.delete(match)
        self._house.changed()
