"""One hosted table and the people at it, from the first open seat to the last rematch."""

import asyncio
import logging
import math
import secrets
import time
from contextlib import suppress
from functools import partial

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.engine.value import replace
from cardgames_tui.library.saving import StoredSlot, load_match
from cardgames_tui.link.assist import remembered_assists
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.hosted.lobby import (
    Notice,
)
from cardgames_tui.link.messages import Message, Rematch, Request, Update
from cardgames_tui.link.plan import DEFAULT_BOT
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.chat import Conversation
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.people.visitor import Visitor
from cardgames_tui.server.lobby.tables.attendance import Attendance
from cardgames_tui.server.lobby.tables.racers import watch_racers
from cardgames_tui.server.lobby.tables.seating import Seating
from cardgames_tui.server.lobby.tables.stand_ins import StandIns
from cardgames_tui.server.lobby.tables.terms import with_decks
from cardgames_tui.server.lobby.tables.turn_timer import TurnTimer
from cardgames_tui.table.live_match import LiveMatch, Slot
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.table import NO_REMATCH, Client, Table

DRAINING = "The server is about to restart, so no new game can begin."
log = logging.getLogger(__name__)


class Room(Attendance):
    def __init__(self, seating: Seating, house: House) -> None:
        super().__init__(seating, house, TurnTimer(seating, self._time_is_up))
        self._conversation = Conversation()
        self._stand_ins = StandIns(seating, self.settle)
        self._bots_come: asyncio.TimerHandle | None = None
        self._announced: object = None

    # Coming and going.

    def enter(self, visitor: Visitor, *, only_watch: bool = False, ready: bool = True) -> None:
        seating, account = self.seating, visitor.account
        if seating.open_seats and not only_watch and not seating.seats_of(account):
            seating.fill(account.name, account.id).ready = ready
        seats = seating.seats_of(account)
        if not seats and self.info().watchers >= limits.WATCHERS:
            raise Refusal(f"That table already has {limits.WATCHERS} spectators.")
        if self.stage == "playing":
            missed = {*self._away(), *(seat for seat in seats if seating.places[seat].bot)}
            for seat in missed.intersection(seats):
                self._tell(f"{seating.places[seat].name} is back.")
        for place in seating.places_of(account):
            place.bot, place.stepped_out, place.invited, place.overdue = None, False, False, False
            # A competition's terms were agreed when it was entered.
            place.ready |= ready and self.table is None and seating.plan.occasion is not None
        assists = remembered_assists(self._house.library(account))
        client = Client(seats, partial(self._deliver, visitor), assists)
        self.present[visitor] = client
        self._conversation.catch_up(visitor, asides=not seats or self.stage == "over")
        if self.table is not None:
            self.table.reseat(seating.players())
            self.table.join(client)
        self.settle()

    def leave(self, visitor: Visitor, *, by_choice: bool, keep_seat: bool = False) -> None:
        """A seat is given up only by choice, and only at a live table before the deal."""
        client, seating = self.present.pop(visitor), self.seating
        visitor.heartbeat.stop()
        if self.table is not None:
            self.table.leave(client)
        for seat in client.seats:
            seating.places[seat].stepped_out = by_choice
            if self.table is not None:
                seating.places[seat].ready &= seating.is_slow
            elif by_choice and not (keep_seat or seating.is_slow or seating.plan.occasion):
                self.agreement.free(seat)
        self.settle()

    def restore(self) -> None:
        """After a restart. Raises CardGamesError if the match cannot go on."""
        if live_match := self._stored_match():
            if len(live_match.players) != len(self.seating.places):
                live_match.slot.release()
                raise Refusal("its seats do not fit its game.")
            live_match.players, live_match.accounts = self.seating.players(), self.seating.owners()
            self._set_table(live_match)
        else:
            self.agreement.adopt(with_decks(self.seating.plan, self._house.catalogue.read))
        self.settle()

    def close(self) -> None:
        self._timer.stop()
        self._stand_ins.follow(())
        if self._bots_come is not None:
            self._bots_come.cancel()
        for visitor in self.present:
            visitor.heartbeat.stop()
        if self.table is not None:
            if not self.table.live_match.saved:
                self.table.live_match.save()
            self.table.close()

    # What somebody at the table may ask for.

    def say(self, visitor: Visitor, text: str) -> None:
        aside = self.stage == "playing" and not self.present[visitor].seats
        listeners = [one for one, client in self.present.items() if not (aside and client.seats)]
        self._conversation.say(visitor, text, listeners, aside=aside)

    def play(self, visitor: Visitor, request: Request) -> None:
        client = self._player(visitor)
        if self.table is None:
            raise Refusal("The game has not begun.")
        if isinstance(request, Rematch) and self.stage == "over":
            if self.seating.plan.occasion is not None:
                raise Refusal(NO_REMATCH)
            self._refuse_if_draining()
            for seat, place in enumerate(self.seating.places):
                place.ready |= seat in client.seats
                # The table is kept until the others have seen the offer.
                place.stepped_out &= not self.seating.is_slow
            self.settle()
        else:
            self.table.handle(client, request)

    def require_a_say(self, visitor: Visitor) -> None:
        """Refuse unless this is a player, and there is still something to agree."""
        self._player(visitor)
        self._refuse_if_draining()
        if self.table is not None:
            raise Refusal("The game has begun.")

    def fill_with_bots(self, visitor: Visitor) -> None:
        """It says ready too."""
        self.require_a_say(visitor)
        for place in self.seating.places_of(visitor.account):
            place.ready = True
        self._bring_bots()

    def bring_bots_in(self, seconds: float) -> None:
        self._bots_come = asyncio.get_running_loop().call_later(seconds, self._bring_bots)

    def free_seat(self, account: Account, seat: Seat) -> None:
        seating, here = self.seating, self.players_here
        if self.table is not None:
            raise Refusal("The game has begun.")
        if seating.plan.occasion is not None:
            raise Refusal("This seat is kept for you. To give it up, withdraw under Game night.")
        for at, place in enumerate(seating.places):
            may = place.owner == account.id or (account.id == seating.opener and not place.ready)
            if at == seat and may and place.owner and place.owner not in here:
                self.agreement.free(seat)
                self.settle()
                self._house.remind([place.owner])
                self._tell(f"{place.name} is not coming." if place.owner == account.id else "")
                return
        raise Refusal("You cannot free that seat.")

    def hand_to_bot(self, visitor: Visitor, seat: Seat) -> None:
        self._player(visitor)
        if self.table is None or seat not in self._absent():
            raise Refusal("Only the seat of a player who is away can go to a bot.")
        name = self.seating.places[seat].name
        if seat not in self._away():
            raise Refusal(f"No bot may play for {name} before their time has run out.")
        if left := math.ceil(self._stand_ins.want(seat)):
            self._tell(f"Unless {name} is back in {pace.clock(left)}, a bot will stand in.")
        self.settle()

    def pass_ahead(self, visitor: Visitor, passing: bool) -> None:
        if self._passing(self._player(visitor)) is None:
            raise Refusal("Only the reactions of a slow game can be passed ahead of time.")
        for place in self.seating.places_of(visitor.account):
            place.passing = passing
        self._house.tables.put(self.seating)
        # Nobody else is sent anything, since even an empty message would tell them.
        visitor.send(self._at_table(self.info(), self.present[visitor]))
        self._decide_for_others()

    def _player(self, visitor: Visitor) -> Client:
        if not self.present[visitor].seats:
            raise Refusal("You are only watching.")
        return self.present[visitor]

    def _refuse_if_draining(self) -> None:
        if self._house.draining:
            raise Refusal(DRAINING)

    # Keeping everything in step.

    def settle(self) -> None:
        """After any change of people: save, start whatever can start, and tell everybody."""
        seating, here = self.seating, self.players_here
        seating.idle_since = None if here else seating.idle_since or time.time()
        self._seat_stand_ins()
        self._house.tables.put(seating)
        # With a token and no table, a crash came between agreeing and saving the deal.
        agreed = seating.is_agreed or (seating.match and self.table is None)
        if agreed and self.table is None and (here or seating.is_slow):
            self._deal()
        elif agreed and self.table is not None and self.stage == "over" and here:
            player = next(client for client in self.present.values() if client.seats)
            self.table.handle(player, Rematch())
            self._log_start()
        if self.table is not None:
            self._watch_racers()
            self._decide_for_others()
        self._announce()
        self._house.changed()

    def _bring_bots(self) -> None:
        if self.table is None and not self._house.draining:
            self.agreement.fill_with_bots()
            self.settle()

    def _seat_stand_ins(self) -> None:
        self._stand_ins.follow(self._away() if self.table else ())
        if self.table is not None and (due := self._stand_ins.due()):
            for place in (self.seating.places[seat] for seat in due):
                place.bot = DEFAULT_BOT
                log.info("Table %d: a bot stands in for %s.", self.seating.id, place.name)
            self.table.reseat(self.seating.players())

    def _watch_racers(self) -> None:
        assert self.table is not None
        watch_racers(self.table, self.present, self._absent(), self._watch_racers)

    def _decide_for_others(self) -> None:
        """Pass a window for whoever asked for that.

        And somebody who went out and then left the table, as a MASTER may, holds nobody up.
        """
        assert self.table is not None
        for seat, number in self.table.waiting_on().items():
            place = self.seating.places[seat]
            if move := self._pass_for(seat):
                self.table.play(seat, number, move)
                return
            if place.stepped_out and seat in self._absent() and seat not in self._in_play():
                self.table.play_default(seat)
                return

    def _pass_for(self, seat: Seat) -> Move | None:
        """It goes by the public view alone, and at once, so it can tell nothing of the cards."""
        if self.table is None or not self.seating.places[seat].passing:
            return None
        referee = self.table.live_match.referee
        return referee.game.window_pass(referee.view(None)) if referee.game.window_pass else None

    def _deliver(self, visitor: Visitor, message: Message) -> None:
        """Nobody is called to a decision that is about to be made for them."""
        if isinstance(message, Update):
            asks = tuple(ask for ask in message.asks if not self._pass_for(ask.seat))
            message = replace(message, asks=asks)
        visitor.send(message, self.game)

    def _deal(self) -> None:
        seating = self.seating
        if seating.best_of > 1 and seating.plan.occasion is None:
            # While the store is failing, they at least get a game.
            with suppress(CardGamesError):
                seating.plan = replace(seating.plan, occasion=self._house.begin_series(seating))
        seated = seating.referee(), seating.players(), self._new_slot(), seating.owners()
        match = LiveMatch.deal(*seated, occasion=seating.plan.occasion)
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
        for place in self.seating.places:
            place.ready = place.passing = False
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
        if self.seating.is_slow:
            # The table is kept until each player has seen how it ended.
            for place in self.seating.places:
                place.stepped_out = False
            self.seating.idle_since = None if self.players_here else time.time()
            self._house.tables.put(self.seating)
        self._house.changed()

    def _published(self) -> None:
        self._watch_racers()
        self._decide_for_others()
        if self.seating.turn_seconds or (self.stage, self._absent()) != self._announced:
            self._announce()
        else:
            self._remind()

    def _announce(self) -> None:
        if not (self.players_here or self.seating.is_slow):
            self._timer.stop()
        elif self._timer.follow(self._awaited()):
            self._house.tables.put(self.seating)
        self._stand_ins.follow(self._away() if self.table else ())
        self._announced, info = (self.stage, self._absent()), self.info()
        for visitor, client in self.present.items():
            visitor.send(self._at_table(info, client))
        self._remind()

    def _remind(self) -> None:
        if elsewhere := set(filter(None, self.seating.owners())) - self.players_here:
            self._house.remind(elsewhere)

    def _tell(self, notice: str) -> None:
        for visitor in self.present if notice else ():
            visitor.send(Notice(notice))

    def _time_is_up(self, seat: Seat) -> None:
        assert self.table is not None
        place = self.seating.places[seat]
        place.overdue = seat in self._absent()
        if seat in self.table.waiting_on() and not (place.overdue and self.table.clock.racers):
            self.table.live_match.time_outs[seat] += 1
            self.table.play_default(seat)
            self._tell(f"{place.name} ran out of time, so the usual choice was played.")
        self.settle()
