"""All the tables of a server: opening, finding, restoring and expiring them."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GAMES, find_game
from cardgames_tui.library.ratings.stakes import abandon
from cardgames_tui.library.rivals.ladders import require_open
from cardgames_tui.link.hosted.lobby import OpenTable
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.server.lobby import codes, limits
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.limits import Limits, Refusal
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.people.visitor import Visitor
from cardgames_tui.server.lobby.tables.room import DRAINING, Room
from cardgames_tui.server.lobby.tables.seating import Seating, asked_for
from cardgames_tui.server.lobby.tables.terms import with_deck, with_decks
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
        rooms = (
            room for room in self.of(account) if not room.seating.places_of(account)[0].stepped_out
        )
        return min(rooms, key=lambda one: (one.seating.is_slow, one.stage == "over"), default=None)

    def invitations(self) -> Counter[str]:
        places = (place for room in self for place in room.seating.places)
        return Counter(place.owner for place in places if place.owner and place.invited)

    def listed(self, table: int, account: Account) -> Room:
        room = self._by_id.get(table)
        if room is None or (room.seating.private and not room.seating.seats_of(account)):
            raise Refusal("That table has closed.")
        return room

    def playing(self, match: int, account: Account) -> Room:
        """The one of this account's tables that has that stored match."""
        for room in self.of(account):
            if room.seating.match and self._house.saves.find(room.seating.match) == match:
                return room
        raise Refusal(f"Game {match} is at no table of yours. Go on from where you began it.")

    def with_code(self, code: str) -> Room | None:
        return next((room for room in self if room.seating.code == code), None)

    def open(self, seating: Seating) -> Room:
        """Give it a number and a code. It is dealt as soon as its players are ready."""
        room = Room(seating, self._house)
        room.agreement.adopt(seating.plan)
        while self.with_code(code := codes.new_table_code()):
            pass
        self._last_id += 1
        seating.id, seating.code = self._last_id, code
        self._by_id[seating.id] = room
        room.settle()
        return room

    def open_for(self, visitor: Visitor, request: OpenTable) -> Room:
        account, address = visitor.account, visitor.origin.address
        seating = asked_for(request, account, address)
        require_open(self._house.library(account), seating.players())
        self.require_room_for(account, seating)
        if len(self) >= self._caps.tables:
            raise Refusal(f"The server has its {self._caps.tables} tables; join one, or wait.")
        if sum(room.seating.address == address for room in self) >= self._caps.per_address:
            raise Refusal(f"Your address has opened its {self._caps.per_address} tables.")
        seating.plan = with_decks(seating.plan, self._house.library(account).read_deck)
        if find_game(seating.plan.game).load().deck_per_seat:
            for seat in seating.open_seats:
                seating.plan = with_deck(seating.plan, seat, None)
        return self.open(seating)

    def quick(self, visitor: Visitor) -> Room:
        """One that needs only this player; else a new one, of the game that they played last."""
        for room in self:
            seating = room.seating
            waiting = [place for place in seating.places if not (place.ready or place.bot)]
            wanted = seating.open_seats and len(waiting) == 1 and room.players_here
            usual = seating.fair and not (
                seating.private or seating.is_slow or GAMES[room.game].race
            )
            if wanted and usual and seating.best_of == 1 and not seating.seats_of(visitor.account):
                return room
        played = [past.game for past in self._house.library(visitor.account).latest(None, 0, 1)]
        info = next(GAMES[one] for one in (*played, *GAMES) if one in GAMES and not GAMES[one].race)
        plan = Plan(info.id, (Player(""),) * info.players[0])
        room = self.open_for(visitor, OpenTable(plan, tuple(range(1, info.players[0]))))
        room.bring_bots_in(limits.QUICK_SECONDS)
        return room

    def require_room_for(self, account: Account, seating: Seating) -> None:
        """Refuse unless this account may take one more seat at such a table."""
        if self._house.draining:
            raise Refusal(DRAINING)
        slow = seating.is_slow
        most = limits.SLOW_TABLES_EACH if slow else limits.TABLES_EACH
        alike = (room for room in self.of(account) if room.seating.is_slow == slow)
        if sum(room.has_in_play(account) for room in alike) >= most:
            raise Refusal(f"You have seats at {most} {'slow ' * slow}tables; finish a game first.")

    def expired(self) -> list[Room]:
        return list(filter(_has_expired, self))

    def remove(self, room: Room) -> None:
        # Nobody is to blame for a game that was called off.
        awaited = room.table.waiting_on() if room.table and _has_expired(room) else {}
        del self._by_id[room.seating.id]
        room.close()
        self._house.tables.drop(room.seating.id)
        if room.table is not None and room.stage == "playing":
            live_match = room.table.live_match
            with suppress(StoreError):
                if match := self._house.saves.find(room.seating.match):
                    self._house.database.write(lambda db: abandon(db, match, live_match, awaited))
                    self._house.saves.delete(match)
        self._house.remind(filter(None, room.seating.owners()))
        self._house.changed()


def _has_expired(room: Room) -> bool:
    lasts = limits.SLOW_IDLE_SECONDS if room.seating.is_slow else limits.IDLE_SECONDS
    kept, now = room.stage == "waiting" and room.seating.plan.occasion, time.time()
    return now - (room.seating.idle_since or now) > lasts["playing" if kept else room.stage]
