"""The lobby: who is here, where each of them is, and what they ask for."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from cardgames_tui.engine.value import replace
from cardgames_tui.library.jobs import Worker
from cardgames_tui.link.hosted import lobby as says
from cardgames_tui.link.hosted.calls import COMPETITIONS, DRAFT_STEPS
from cardgames_tui.link.hosted.lobby import Lobby, LobbyRequest, Notice, Person, Welcome
from cardgames_tui.link.hosted.wire import pack
from cardgames_tui.link.messages import Rematch, Request, Resume, WantAssist, WantHint
from cardgames_tui.server.lobby import codes
from cardgames_tui.server.lobby.calls import answer
from cardgames_tui.server.lobby.chat import Conversation
from cardgames_tui.server.lobby.competitions.director import Director
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.limits import QUICK_SECONDS, Limits, Refusal
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.people.admission import Admission
from cardgames_tui.server.lobby.people.sign_in import SignIn
from cardgames_tui.server.lobby.people.visitor import Visitor
from cardgames_tui.server.lobby.tables.agendas import Agendas
from cardgames_tui.server.lobby.tables.room import Room
from cardgames_tui.server.lobby.tables.rooms import Rooms
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.table.thinking import Thinker

LOBBY_SECONDS_EACH = 0.02
"""News of the lobby waits this long for each person in it, so that its cost stays level."""
_COSTLY = (
    says.OpenTable,
    says.Enter,
    says.GoOn,
    says.UseCode,
    says.KeyRequest,
    says.QuickGame,
    says.ChooseDeck,
    says.Invite,
    says.Ready,
    says.PassAhead,
    says.HandToBot,
    says.FillWithBots,
    WantHint,
    WantAssist,
    Resume,
    Rematch,
)
log = logging.getLogger(__name__)


class Hub:
    def __init__(
        self, folder: Path, caps: Limits, thinker: Thinker, worker: Worker = asyncio.to_thread
    ) -> None:
        self._database, self._caps = Database(folder, hosted=True), caps
        self._database.open()
        self.admission = Admission(self._database, caps)
        self.house = House(self._database, caps, thinker, worker, self._changed)
        self.accounts = self.house.accounts
        self.rooms = Rooms(self.house, caps)
        self.visitors: dict[Visitor, Room | None] = {}
        self._conversation = Conversation()
        self._sign_in = SignIn(self.accounts, self.admission)
        self._lobby_news: asyncio.TimerHandle | None = None
        self._agendas = Agendas(self.rooms, self.visitors)
        self.house.remind = self._agendas.changed
        self._director = Director(self.house, self.rooms, self.visitors, self._close_room)
        self.house.progressed = self._director.look_at
        self.rooms.restore()
        self._director.look_at_all()

    def online(self, account: Account) -> Visitor | None:
        return next((one for one in self.visitors if one.account.id == account.id), None)

    def tidy(self) -> None:
        """Called every so often."""
        for room in self.rooms.expired():
            log.info("Table %d was abandoned.", room.seating.id)
            self._director.abandoned(room)
            self._close_room(room)
        self._director.tidy()
        owners = {
            place.owner for room in self.rooms for place in room.seating.places if place.owner
        }
        owners |= self.house.competitions.people()
        owners |= {visitor.account.id for visitor in self.visitors}
        self.accounts.tidy(owners)
        self.house.absences.keep_only(owners)
        with suppress(StoreError):
            self.house.saves.prune(self._caps.stored_games)
        while self._database.notices:
            log.error(self._database.notices.pop(0))
        self.admission.tidy()
        self._sign_in.tidy()
        self.house.thinking_time.tidy()

    def close(self, reason: str) -> None:
        """Tables stay as they are, for the next start."""
        visitors = list(self.visitors)
        self.visitors.clear()
        self._director.close()
        for visitor in visitors:
            visitor.close_own_table()
            self.house.thinking_time.stop(visitor.account.id)
            visitor.dismiss(reason)
        for room in self.rooms:
            room.close()
        self._database.flush()
        self._database.close()

    # Coming and going.

    def arrive(self, visitor: Visitor, suggestion: str) -> None:
        account, code = self._sign_in.by_name(visitor, suggestion, self._is_awaited)
        self._welcome(visitor, account, code)
        if others := list(map(self._as_namesake, self.accounts.namesakes(account))):
            visitor.send(max(others, key=lambda other: other.has_seat))

    def _as_namesake(self, account: Account) -> says.Namesake:
        has_seat = any(room.has_in_play(account) for room in self.rooms.of(account))
        return says.Namesake(account.name, account.is_guest, account.is_guest and has_seat)

    def depart(self, visitor: Visitor) -> None:
        if visitor not in self.visitors:
            return
        log.info("%s left. %s", visitor.account.name, visitor.last_words)
        self._withdraw(visitor)
        account = visitor.account
        if account.is_guest and not (
            self.rooms.of(account) or account.id in self.house.competitions.people()
        ):
            self.accounts.forget_guest(account.id)

    def _is_awaited(self, account: Account) -> bool:
        return not self.online(account) and any(
            room.has_in_play(account) for room in self.rooms.of(account)
        )

    def _welcome(self, visitor: Visitor, account: Account, code: str) -> None:
        # The old connection may be dead without anybody knowing yet, so the new one wins.
        if old := self.online(account):
            self._withdraw(old)
            old.dismiss(f"{account.name} has connected from somewhere else.")
        visitor.account = account
        self.visitors[visitor] = None
        self.house.absences.acted(account.id)
        proof = "a guest" if account.is_guest else account.credential
        log.info("%s joined from %s (%s).", account.name, visitor.origin.address, proof)
        visitor.send(Welcome(account.name, code, self.house.library(account).settings()))
        visitor.send(self._sign_in.identity(visitor))
        if self.house.motd.text:
            visitor.send(says.HostSays(self.house.motd.text, standing=True))
        self._director.look_at_drafts()
        if room := self.rooms.awaiting(account):
            self._enter(visitor, room, ready=False)
        else:
            self._to_lobby(visitor)

    def _withdraw(self, visitor: Visitor) -> None:
        visitor.close_own_table()
        self.house.thinking_time.stop(visitor.account.id)
        self.house.absences.left(visitor.account.id)
        if room := self.visitors.pop(visitor):
            room.leave(visitor, by_choice=False)
        self._changed()

    # Wishes.

    def handle(self, visitor: Visitor, request: LobbyRequest | Request) -> None:
        room = self.visitors[visitor]
        if isinstance(request, _COSTLY):
            visitor.costly_allowance.require()
        # A screen makes other calls by itself, to keep up to date.
        if not isinstance(request, says.Call) or request.method in COMPETITIONS:
            self.house.absences.acted(visitor.account.id)
        if isinstance(request, says.Call):
            answer(visitor, self.house.library(visitor.account), request, in_lobby=room is None)
            if request.method in COMPETITIONS:
                self._director.look_at_all()
                self._changed()
            elif request.method in DRAFT_STEPS:
                self._director.look_at_drafts()
        elif isinstance(request, says.KeyRequest):
            self._sign_in.handle(visitor, request)
        elif isinstance(request, says.FreeSeat):
            self._free_seat(visitor, request)
        elif room is None:
            self._handle_in_lobby(visitor, request)
        else:
            self._handle_at_table(visitor, room, request)

    def _handle_in_lobby(self, visitor: Visitor, request: LobbyRequest | Request) -> None:
        """A request for a table that has just closed is dropped."""
        match request:
            case says.Say():
                self._conversation.say(visitor, request.text, self._in_lobby())
            case says.OpenTable():
                self._enter(visitor, self.rooms.open_for(visitor, request))
            case says.QuickGame():
                self._quick_game(visitor)
            case says.Enter():
                room = self.rooms.listed(request.table, visitor.account)
                self._enter(visitor, room, request.only_watch, request.ready)
            case says.GoOn():
                self._enter(visitor, self.rooms.playing(request.match, visitor.account))
            case says.UseCode():
                self._use_code(visitor, request.code, request.ready)
            case says.OwnTable(sit=True):
                visitor.sit_at_own_table()
            case says.OwnTable(sit=False):
                visitor.close_own_table()
            case _ if visitor.own_table is not None and isinstance(request, Request):
                visitor.own_table.send(request)

    def _handle_at_table(
        self, visitor: Visitor, room: Room, request: LobbyRequest | Request
    ) -> None:
        match request:
            case says.Say():
                room.say(visitor, request.text)
            case says.Leave():
                room.leave(visitor, by_choice=True, keep_seat=request.keep_seat)
                self.visitors[visitor] = None
                if room.is_deserted:
                    self._close_room(room)
                self._to_lobby(visitor)
            case says.Ready() | says.ChooseDeck() | says.Invite():
                self._agree(visitor, room, request)
            case says.PassAhead():
                room.pass_ahead(visitor, request.passing)
            case says.FillWithBots():
                room.fill_with_bots(visitor)
            case says.HandToBot():
                room.hand_to_bot(visitor, request.seat)
            case _ if isinstance(request, Request):
                room.play(visitor, request)

    def _quick_game(self, visitor: Visitor) -> None:
        room = self.rooms.quick(visitor)
        self._enter(visitor, room, ready=not room.seating.plan.rules)
        if room.seating.opener == visitor.account.id:
            visitor.send(Notice(f"Unless somebody comes in {QUICK_SECONDS} s, a bot will play."))

    def _agree(
        self, visitor: Visitor, room: Room, request: says.Ready | says.ChooseDeck | says.Invite
    ) -> None:
        room.require_a_say(visitor)
        match request:
            case says.Ready():
                room.agreement.say_ready(visitor.account, request)
            case says.ChooseDeck(seat, key):
                room.agreement.choose_deck(visitor.account, seat, key)
            case says.Invite(name):
                name = room.agreement.invite(visitor.account, name, self.rooms.invitations())
                visitor.send(Notice(f"{name} is invited, for as long as this table is open."))
        room.settle()

    def _free_seat(self, visitor: Visitor, request: says.FreeSeat) -> None:
        room = self.rooms.listed(request.table, visitor.account)
        room.free_seat(visitor.account, request.seat)
        if room.is_deserted:
            self._close_room(room)

    def _use_code(self, visitor: Visitor, typed: str, ready: bool) -> None:
        self._sign_in.require_tries(visitor)
        code = codes.tidied(typed)
        if codes.resembles_guest_code(code) or codes.resembles_guest_code(typed):
            account, code = self._sign_in.by_code(visitor, code)
            self._withdraw(visitor)
            self._welcome(visitor, account, code)
        elif room := self.rooms.with_code(code):
            self._enter(visitor, room, ready=ready)
        else:
            self._sign_in.count_wrong_code(visitor)
            raise Refusal("No table has that code.")

    def _enter(
        self, visitor: Visitor, room: Room, only_watch: bool = False, ready: bool = True
    ) -> None:
        sits = room.seating.seats_of(visitor.account) or not only_watch
        if room.stage == "waiting" and sits and not room.has_in_play(visitor.account):
            self.rooms.require_room_for(visitor.account, room.seating)
        visitor.close_own_table()
        try:
            room.enter(visitor, only_watch=only_watch, ready=ready)
        finally:
            # Whatever went wrong, the two must agree on where the visitor is.
            self.visitors[visitor] = room if visitor in room.present else None
        self._agendas.tell(visitor)

    def _close_room(self, room: Room) -> None:
        self.rooms.remove(room)
        for visitor in room.present:
            self._to_lobby(visitor)
            visitor.send(Notice("That table has closed."))

    # The lobby.

    def _in_lobby(self) -> list[Visitor]:
        return [visitor for visitor, room in self.visitors.items() if room is None]

    def _to_lobby(self, visitor: Visitor) -> None:
        self.visitors[visitor] = None
        self._agendas.tell(visitor)
        self._show_lobby([visitor])
        self._conversation.catch_up(visitor)
        self._changed()

    def _changed(self) -> None:
        if self._lobby_news is None:
            delay = LOBBY_SECONDS_EACH * max(1, len(self._in_lobby()))
            self._lobby_news = asyncio.get_running_loop().call_later(delay, self._send_lobby_news)

    def _send_lobby_news(self) -> None:
        self._lobby_news = None
        if visitors := self._in_lobby():
            self._show_lobby(visitors)

    def _show_lobby(self, visitors: list[Visitor]) -> None:
        rooms = [room for room in self.rooms if room.stage != "over" or room.players_here]
        people = (
            Person(one.account.name, at.game if at else "") for one, at in self.visitors.items()
        )
        listed = tuple(room.info() for room in rooms if not room.seating.private)
        public = Lobby(tuple(people), listed, self.house.competitions.sign_ups())
        line, private = pack(public), [room for room in rooms if room.seating.private]
        for visitor in visitors:
            own = [room.info() for room in private if room.seating.seats_of(visitor.account)]
            visitor.write(pack(replace(public, tables=(*own, *public.tables))) if own else line)
