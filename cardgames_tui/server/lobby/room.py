"""One hosted table and the people at it, from the first open seat to the last rematch."""

import logging
import secrets
import time
from collections.abc import Sequence
from functools import partial

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.games import find_game
from cardgames_tui.library.saving import StoredSlot, load_match
from cardgames_tui.link.assist import remembered_assists
from cardgames_tui.link.lobby import AtTable, Notice, Presence, SeatInfo, Stage, TableInfo
from cardgames_tui.link.messages import Rematch, Request
from cardgames_tui.link.plan import DEFAULT_BOT
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.accounts import Account
from cardgames_tui.server.lobby.chat import Conversation
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.seating import Place, Seating, referee_at, with_decks
from cardgames_tui.server.lobby.turn_timer import TurnTimer
from cardgames_tui.server.lobby.visitor import Visitor
from cardgames_tui.table.live_match import LiveMatch, Slot
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.table import Client, Table

DRAINING = "The server is about to restart, so no new game can begin."
FROZEN = "Your screen stopped answering. Connect again: your seat is kept."
log = logging.getLogger(__name__)


class Room:
    def __init__(self, seating: Seating, house: House) -> None:
        self.seating, self._house = seating, house
        self.game = find_game(seating.plan.game).id
        self.table: Table | None = None
        self.present: dict[Visitor, Client] = {}
        self.conversation = Conversation()
        self._rematchers: set[str] = set()
        self._announced_away: list[Seat] = []
        self._timer = TurnTimer(seating.turn_seconds, self._time_is_up)

    @property
    def stage(self) -> Stage:
        if self.table is None:
            return "waiting"
        return "playing" if self.table.live_match.referee.outcome is None else "over"

    @property
    def players_here(self) -> set[str]:
        return {visitor.account.id for visitor, client in self.present.items() if client.seats}

    @property
    def is_deserted(self) -> bool:
        """Every player has chosen to go, and there is no game to come back to."""
        owned = (place for place in self.seating.places if place.owner)
        return self.stage != "playing" and all(place.stepped_out for place in owned)

    def has_in_play(self, account: Account) -> bool:
        """It has a seat here whose game is not yet done."""
        seats = self.seating.seats_of(account)
        return self.stage != "over" and not set(seats).isdisjoint(self._in_play())

    def info(self) -> TableInfo:
        seating, here = self.seating, self.players_here
        seats = tuple(self._seat_info(seat, here) for seat in range(len(seating.places)))
        watchers = len(self.present) - len(here)
        return TableInfo(
            seating.id, self.game, self.stage, seats, seating.terms, seating.private, watchers
        )

    # Coming and going.

    def enter(self, visitor: Visitor, *, only_watch: bool = False) -> None:
        seating, account = self.seating, visitor.account
        free = any(place.is_open for place in seating.places)
        if free and not only_watch and not seating.seats_of(account):
            seating.fill(account.name, account.id)
        seats = seating.seats_of(account)
        if not seats and self.info().watchers >= limits.WATCHERS:
            raise Refusal(f"That table already has {limits.WATCHERS} spectators.")
        for seat in seats:
            seating.places[seat].bot, seating.places[seat].stepped_out = None, False
        assists = remembered_assists(self._house.library(account))
        client = Client(seats, partial(visitor.send, game=self.game), assists)
        self.present[visitor] = client
        self.conversation.catch_up(visitor)
        if self.table is not None:
            self.table.reseat(seating.players())
            self.table.join(client)
        self._settle()

    def leave(self, visitor: Visitor, *, by_choice: bool) -> None:
        """A seat is given up only by choice, and only before the deal."""
        client = self.present.pop(visitor)
        visitor.heartbeat.stop()
        self._rematchers.discard(visitor.account.id)
        if self.table is not None:
            self.table.leave(client)
        for seat in client.seats if by_choice else ():
            self.seating.places[seat].stepped_out = True
            if self.table is None:
                self.seating.places[seat] = Place("")
        self._settle()

    def restore(self) -> None:
        """After a restart. Raises CardGamesError if the match cannot go on."""
        if live_match := self._stored_match():
            if len(live_match.players) != len(self.seating.places):
                live_match.slot.release()
                raise Refusal("its seats do not fit its game.")
            live_match.players, live_match.accounts = self.seating.players(), self.seating.owners()
            self._set_table(live_match)
        else:
            # Checked now, so that the deal cannot fail when the last seat is taken.
            self.seating.plan = with_decks(self.seating.plan, self._house.catalogue.read)
            referee_at(self.seating.plan, self.seating.places)
        self._settle()

    def close(self) -> None:
        self._timer.follow({})
        for visitor in self.present:
            visitor.heartbeat.stop()
        if self.table is not None:
            if not self.table.live_match.saved:
                self.table.live_match.save()
            self.table.close()

    # What a player may ask for.

    def play(self, visitor: Visitor, request: Request) -> None:
        client = self._player(visitor)
        if self.table is None:
            raise Refusal("The game has not begun.")
        if isinstance(request, Rematch) and self.stage == "over":
            self._refuse_if_draining()
            self._rematchers.add(visitor.account.id)
            self._settle()
        else:
            self.table.handle(client, request)

    def fill_with_bots(self, visitor: Visitor) -> None:
        self._player(visitor)
        self._refuse_if_draining()
        while any(place.is_open for place in self.seating.places):
            self.seating.fill("Bot", bot=DEFAULT_BOT)
        self._settle()

    def hand_to_bot(self, visitor: Visitor, seat: Seat) -> None:
        self._player(visitor)
        places = self.seating.places
        if self.table is None or seat not in self._away():
            raise Refusal("Only the seat of a player who is away can go to a bot.")
        places[seat].bot = DEFAULT_BOT
        log.info("Table %d: a bot stands in for %s.", self.seating.id, places[seat].name)
        self.table.reseat(self.seating.players())
        self._settle()

    def _player(self, visitor: Visitor) -> Client:
        if not self.present[visitor].seats:
            raise Refusal("You are only watching.")
        return self.present[visitor]

    def _refuse_if_draining(self) -> None:
        if self._house.draining:
            raise Refusal(DRAINING)

    # Keeping everything in step.

    def _in_play(self) -> Sequence[Seat]:
        """After the end that is everybody, since a rematch needs them all."""
        if self.table is None or self.stage == "over":
            return range(len(self.seating.places))
        return self.table.live_match.referee.in_play

    def _away(self) -> list[Seat]:
        """Those whom the table needs, and who are not here."""
        here, places = self.players_here, enumerate(self.seating.places)
        needed = {*self._in_play(), *(self.table.waiting_on() if self.table else ())}
        gone = (seat for seat, one in places if one.owner and not one.bot and one.owner not in here)
        return [seat for seat in gone if seat in needed]

    def _seat_info(self, seat: Seat, here: set[str]) -> SeatInfo:
        place = self.seating.places[seat]
        if place.owner is None:
            return SeatInfo(place.name, "bot") if place.bot else SeatInfo("", "open")
        absence: Presence = "covered" if place.bot else "away" if seat in self._away() else "out"
        presence: Presence = "here" if place.owner in here else absence
        owner = self._house.accounts.get(place.owner)
        nickname = owner.name if owner else ""
        return SeatInfo(place.name, presence, nickname, place.owner in self._rematchers)

    def _settle(self) -> None:
        """After any change of people: save, start whatever can start, and tell everybody."""
        seating, here = self.seating, self.players_here
        seating.idle_since = None if here else seating.idle_since or time.time()
        self._house.tables.put(seating)
        full = not any(place.is_open for place in seating.places)
        if self.table is None and full and here:
            self._deal()
        if self.table is not None:
            if here and here <= self._rematchers and not self._away():
                self._rematchers.clear()
                player = next(client for client in self.present.values() if client.seats)
                self.table.handle(player, Rematch())
                self._log_start()
            self._watch_racers()
            self._decide_for_leavers()
        self._announce()
        self._house.changed()

    def _watch_racers(self) -> None:
        """Tell the clock each racer's lag, and hold it while one is away or silent."""
        assert self.table is not None
        clock, racers = self.table.clock, self.table.clock.racers
        lags: dict[Seat, int] = {}
        silent: list[Seat] = []
        for visitor, client in self.present.items():
            heartbeat, seats = visitor.heartbeat, [seat for seat in client.seats if seat in racers]
            if seats:
                heartbeat.start(self._watch_racers)
            else:
                heartbeat.stop()
            lags |= dict.fromkeys(seats, heartbeat.lag)
            silent += seats if heartbeat.is_silent else ()
            if heartbeat.is_lost:
                visitor.dismiss(FROZEN)
        clock.lags = lags
        away = [seat for seat in self._away() if seat in self._in_play()]
        names = listed(self.seating.places[seat].name for seat in sorted(away + silent))
        clock.hold(f"Waiting for {names} to come back." if names else "")

    def _decide_for_leavers(self) -> None:
        """Somebody who went out and then left the table, as a MASTER may, holds nobody up."""
        assert self.table is not None
        for seat in self._away():
            if self.seating.places[seat].stepped_out and seat not in self._in_play():
                self.table.play_default(seat)
                return

    def _deal(self) -> None:
        seating = self.seating
        referee = referee_at(seating.plan, seating.places)
        match = LiveMatch.deal(referee, seating.players(), self._new_slot(), seating.owners())
        self._log_start()
        self._set_table(match)

    def _set_table(self, match: LiveMatch) -> None:
        hosting = Policy(
            self._new_slot,
            self._finished,
            self._published,
            self.seating.hints,
            hosted=True,
            most_assist=self.seating.most_assist,
        )
        table = self.table = Table(match, hosting, self._house.thinker)
        table.join(*self.present.values())

    def _new_slot(self) -> Slot:
        # Stored before the match is, so that a crash between the two only deals again.
        self.seating.match = secrets.token_hex(16)
        self._house.tables.put(self.seating)
        return StoredSlot(self._house.saves.new_slot(self.seating.match))

    def _stored_match(self) -> LiveMatch | None:
        match = self._house.saves.find(self.seating.match)
        opened = None if match is None else self._house.saves.open(match)
        return load_match(match, *opened) if match and opened else None

    def _log_start(self) -> None:
        names = listed(place.name for place in self.seating.places)
        log.info("Table %d, %s: %s begin.", self.seating.id, self.game, names)

    def _finished(self, match: LiveMatch) -> None:
        assert match.referee.outcome is not None
        log.info("Table %d, %s: %s", self.seating.id, self.game, match.referee.outcome.reason)
        self._house.file_game(self.seating)
        self._house.changed()

    def _published(self) -> None:
        self._watch_racers()
        self._decide_for_leavers()
        if (
            self.stage == "over"
            or self.seating.turn_seconds
            or self._away() != self._announced_away
        ):
            self._announce()

    def _announce(self) -> None:
        self._timer.follow(self.table.waiting_on() if self.table and self.players_here else {})
        self._announced_away = self._away()
        info, clocks = self.info(), self._timer.seconds_left()
        for visitor, client in self.present.items():
            visitor.send(AtTable(info, self.seating.code if client.seats else "", clocks))

    def _time_is_up(self, seat: Seat) -> None:
        assert self.table is not None
        self.table.play_default(seat)
        name = self.seating.places[seat].name
        for visitor in self.present:
            visitor.send(Notice(f"{name} ran out of time, so the usual choice was played."))
