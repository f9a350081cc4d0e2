"""Runs a server's competitions: opens their tables, plays their bots' games and calls no-shows.

Each step follows from what is stored, so after a restart it only has to look again.
"""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from cardgames_tui.competition import words
from cardgames_tui.competition.progress import Fixture, Progress
from cardgames_tui.decks.fairness import is_custom
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.library.drafts.stored import Drafts
from cardgames_tui.link.competition import Competition, played_for
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.hosted.lobby import Notice
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.competitions.draft_timer import DraftTimer
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.people.visitor import Visitor
from cardgames_tui.server.lobby.tables.room import Room
from cardgames_tui.server.lobby.tables.rooms import Rooms
from cardgames_tui.server.lobby.tables.seating import Place, Seating
from cardgames_tui.simulation.unseen import winner_of

ROLL_CALL_SECONDS = 5
WARNING = "Go to your tournament's table within a minute, or you forfeit."
log = logging.getLogger(__name__)


class Director:
    def __init__(
        self,
        house: House,
        rooms: Rooms,
        visitors: Collection[Visitor],
        close_room: Callable[[Room], None],
    ) -> None:
        self._house, self._stored = house, house.competitions
        self._rooms, self._visitors, self._close_room = rooms, visitors, close_room
        self._alarms: dict[int, asyncio.TimerHandle] = {}
        self._bots: dict[int, asyncio.Task[None]] = {}
        self._missed_since: dict[int, dict[tuple[str, int], float]] = {}
        """By competition, fixture and entrant."""
        self._running: set[int] = set()
        self._drafts = DraftTimer(house, visitors)

    def look_at(self, number: int, seconds: float = 0) -> None:
        """Soon, when whatever changed it has come to rest."""
        if alarm := self._alarms.pop(number, None):
            alarm.cancel()
        self._alarms[number] = asyncio.get_running_loop().call_later(seconds, self._run, number)

    def look_at_all(self) -> None:
        """One that a withdrawal has just ended may still have a table."""
        numbers = {played_for(room.seating.plan.occasion)[0] for room in self._rooms} - {0}
        with suppress(CardGamesError):
            numbers.update(self._stored.running())
        for number in numbers:
            self.look_at(number)

    def look_at_drafts(self) -> None:
        for number in self._drafts.running:
            self.look_at(number)

    def tidy(self) -> None:
        with suppress(CardGamesError):
            self._stored.prune(limits.SIGN_UP_SECONDS, limits.PAST_COMPETITIONS)
            Drafts(self._house.database).prune()
        self.look_at_all()

    def abandoned(self, room: Room) -> None:
        """Before a table that nobody has come to for days is closed. Its people are out."""
        number, key = played_for(room.seating.plan.occasion)
        with suppress(CardGamesError):
            progress = Progress(self._stored.get(number))
            for people in (progress.people(one) for one in progress.due if one.key == key):
                self._stored.declare_absent(number, people)
                self._stored.withdraw(number, people)

    def close(self) -> None:
        for alarm in self._alarms.values():
            alarm.cancel()
        for game in self._bots.values():
            game.cancel()

    def _run(self, number: int) -> None:
        del self._alarms[number]
        try:
            if (seconds := self._drafts.keep_time(number)) is not None:
                self.look_at(number, seconds)
                return
            progress = Progress(self._stored.get(number))
            self._keep_tables(progress)
            self._announce_end(progress)
            if progress.between_bots and number not in self._bots:
                playing = self._play_bots(progress.competition, progress.between_bots[0])
                self._bots[number] = asyncio.create_task(playing)
            terms = progress.terms
            if progress.due and terms.format != "series" and not pace.is_slow(terms.turn_seconds):
                self.look_at(number, ROLL_CALL_SECONDS)
                self._call_roll(progress)
            else:
                self._missed_since.pop(number, None)
        except CardGamesError as error:
            # It may have been deleted, or the disk may be full. The next tidy looks again.
            log.debug("Competition %d waits: %s", number, error)

    def _announce_end(self, progress: Progress) -> None:
        """Once, to its people. Those at its last game's table go on to the podium from there."""
        number = progress.competition.id
        if not progress.is_over:
            self._running.add(number)
        elif number in self._running:
            self._running.remove(number)
            accounts = self._stored.accounts(number)
            last = [result.match for result in progress.competition.results[-1:]]
            seated = [
                visitor
                for room in self._tables(number).values()
                if room.table and room.table.live_match.slot.match in last
                for visitor in room.present
            ]
            news = Notice(f"{words.title(progress.terms)}: {words.verdict(progress)}.")
            for visitor in self._visitors:
                if visitor.account.id in accounts and visitor not in seated:
                    visitor.send(news)

    # Tables.

    def _tables(self, number: int) -> dict[str, Room]:
        found = ((played_for(room.seating.plan.occasion), room) for room in self._rooms)
        return {key: room for (of, key), room in found if of == number}

    def _keep_tables(self, progress: Progress) -> None:
        competition, tables = progress.competition, self._tables(progress.competition.id)
        for fixture in progress.queue:
            room = tables.pop(fixture.key, None)
            if room is None and not self._house.draining:
                self._rooms.open(self._seating(competition, fixture))
            elif room is not None and room.table is not None and room.stage == "over":
                # Its end is still due, so the store was failing then.
                room.table.publish()
        for key, room in tables.items():
            if room.stage != "over":
                self._call_off(progress, key, room)

    def _seating(self, competition: Competition, fixture: Fixture) -> Seating:
        terms, entries = competition.terms, self._stored.entries(competition.id)
        # Nobody need be there for the deal of a slow game.
        ready = pace.is_slow(terms.turn_seconds)
        seated = (entries[one] for one in fixture.seats)
        places = [
            Place(one.name, one.account, one.bot, ready=ready and not one.bot) for one in seated
        ]
        plan = self._stored.plan(competition, fixture)
        seating = Seating(
            plan, places, terms.private, terms.turn_seconds, terms.hints, terms.most_assist
        )
        return replace(seating, fair=not any(map(is_custom, seating.referee().setup.decks)))

    def _call_off(self, progress: Progress, key: str, room: Room) -> None:
        """Somebody has forfeited. In a duel that has begun, they resign."""
        pairing, places = progress.pairing_of(key), room.seating.places
        gone = {progress.names[one] for one in pairing.gone} if pairing else set()
        seats = [seat for seat, place in enumerate(places) if place.name in gone]
        if room.table is not None and len(seats) == len(places) - 1 == 1:
            room.table.resign(seats[0])
            return
        self._close_room(room)
        for visitor in room.present:
            visitor.send(Notice(f"That game is off: {words.latest(progress)}."))

    # Bots.

    async def _play_bots(self, competition: Competition, fixture: Fixture) -> None:
        """On the thinking time of its first person. While that is used up, the game waits."""
        number = competition.id
        try:
            with suppress(CardGamesError):
                payer = self._stored.entries(number)[competition.organiser].account or ""
                game = partial(winner_of, self._stored.plan(competition, fixture))
                seat = await self._house.thinking_time.work(payer, game)
                self._stored.count(number, fixture, seat)
                self.look_at(number)
        finally:
            del self._bots[number]

    # No-shows.

    def _call_roll(self, progress: Progress) -> None:
        """The clock runs only while one of its people is on the server."""
        number, now = progress.competition.id, asyncio.get_running_loop().time()
        accounts, tables = self._stored.accounts(number), self._tables(number)
        online = {visitor.account.id: visitor for visitor in self._visitors}
        before, since = self._missed_since.get(number, {}), dict[tuple[str, int], float]()
        for fixture in progress.queue if online.keys() & set(accounts) else ():
            seats = tables[fixture.key].not_come if fixture.key in tables else ()
            missing = [fixture.seats[seat] for seat in seats]
            since |= {(fixture.key, one): before.get((fixture.key, one), now) for one in missing}
            left = {one: since[fixture.key, one] + pace.NO_SHOW - now for one in missing}
            for one, seconds in left.items():
                visitor = online.get(accounts[one] or "")
                if visitor and 0 <= pace.MINUTE - seconds < ROLL_CALL_SECONDS:
                    visitor.send(Notice(WARNING))
            if late := [one for one in missing if left[one] <= 0]:
                self._stored.declare_absent(number, late)
                self.look_at(number)
        self._missed_since[number] = since
