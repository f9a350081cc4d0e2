"""Who is at a hosted table, whom it needs, and how it looks to each of them."""

from collections.abc import Sequence

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games import find_game
from cardgames_tui.link.competition import played_for
from cardgames_tui.link.hosted.lobby import (
    AtTable,
    MyTable,
    Need,
    Presence,
    SeatInfo,
    Stage,
    TableInfo,
)
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.people.visitor import Visitor
from cardgames_tui.server.lobby.tables.agreement import Agreement
from cardgames_tui.server.lobby.tables.seating import Seating
from cardgames_tui.server.lobby.tables.turn_timer import TurnTimer
from cardgames_tui.table.table import Client, Table


class Attendance:
    """The half of a `Room` that only reads."""

    def __init__(self, seating: Seating, house: House, timer: TurnTimer) -> None:
        self.seating, self._house, self._timer = seating, house, timer
        self.game = find_game(seating.plan.game).id
        self.table: Table | None = None
        self.present: dict[Visitor, Client] = {}
        self.agreement = Agreement(seating, house)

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
        places = [place for place in self.seating.places if place.owner and not place.invited]
        if self.stage == "waiting":
            return not places and self.seating.opener is not None
        return self.stage == "over" and all(place.stepped_out for place in places)

    @property
    def not_come(self) -> list[Seat]:
        """Before the deal those who have not said ready, and during the game those away."""
        if self.table is not None:
            return self._absent() if self.stage == "playing" else []
        return [at for at, one in enumerate(self.seating.places) if one.owner and not one.ready]

    def has_in_play(self, account: Account) -> bool:
        """It has taken a seat here whose game is not yet done."""
        places = self.seating.places
        seats = {seat for seat in self.seating.seats_of(account) if not places[seat].invited}
        return self.stage != "over" and not seats.isdisjoint(self._in_play())

    def info(self) -> TableInfo:
        seating, here = self.seating, self.players_here
        seats = tuple(self._seat_info(seat, here) for seat in range(len(seating.places)))
        owners = zip(seats, seating.owners(), strict=True)
        opener = next((seat.owner for seat, owner in owners if owner == seating.opener), "")
        competition = played_for(seating.plan.occasion)[0]
        watchers = len(self.present) - len(here)
        terms = seating.terms, seating.private, watchers, seating.turn_seconds
        return TableInfo(seating.id, self.game, self.stage, seats, *terms, opener, competition)

    def to(self, account: Account) -> MyTable:
        """This table, to somebody who has a seat at it and is not here."""
        clocks, seats = self._timer.seconds_left(), self.seating.seats_of(account)
        own = [seat for seat in clocks if seat in seats]
        if (first := min(own or clocks, key=clocks.__getitem__, default=None)) is None:
            return MyTable(self.info(), self._need(seats), None, None)
        return MyTable(
            self.info(), self._need(seats), clocks[first], self.seating.places[first].due
        )

    def _at_table(self, info: TableInfo, client: Client) -> AtTable:
        code = self.seating.code if client.seats else ""
        rated = "" if self.table else self.agreement.rated()
        return AtTable(info, code, self._timer.seconds_left(), self._passing(client), rated)

    # Who is needed.

    def _in_play(self) -> Sequence[Seat]:
        """After the end that is everybody, since a rematch needs them all."""
        if self.table is None or self.stage == "over":
            return range(len(self.seating.places))
        return self.table.live_match.referee.in_play

    def _absent(self) -> list[Seat]:
        """Those whom the table needs, and who are not here."""
        here, places = self.players_here, enumerate(self.seating.places)
        needed = {*self._in_play(), *(self.table.waiting_on() if self.table else ())}
        gone = (seat for seat, one in places if one.owner and not one.bot and one.owner not in here)
        return [seat for seat in gone if seat in needed]

    def _away(self) -> list[Seat]:
        """Those of them for whom a bot could be asked."""
        seating = self.seating
        return [one for one in self._absent() if not seating.is_slow or seating.places[one].overdue]

    def _awaited(self) -> dict[Seat, int]:
        """The decisions to time, by number. A slow game's race waits for its racers to come."""
        if self.table is None:
            return {}
        racers = self.table.clock.racers if self.seating.is_slow else ()
        return self.table.to_time() | {seat: -1 for seat in racers if seat in self._absent()}

    def _need(self, seats: Sequence[Seat]) -> Need:
        place, places = self.seating.places[seats[0]], self.seating.places
        if self.stage == "waiting":
            return "invitation" if place.invited else "" if place.ready else "ready"
        if self.stage == "playing":
            return "" if self._awaited().keys().isdisjoint(seats) else "move"
        if place.stepped_out or place.ready:
            return ""
        return "rematch" if any(other.ready for other in places) else "result"

    def _passing(self, client: Client) -> bool | None:
        has_windows = find_game(self.game).load().window_pass is not None
        may = has_windows and self.seating.is_slow and self.stage == "playing" and client.seats
        return self.seating.places[client.seats[0]].passing if may else None

    def _seat_info(self, seat: Seat, here: set[str]) -> SeatInfo:
        place, deck = self.seating.places[seat], "" if self.table else self.agreement.deck_of(seat)
        if place.owner is None:
            return SeatInfo(place.name, "bot", deck=deck) if place.bot else SeatInfo("", "open")
        holds: dict[Presence, object] = {
            "here": place.owner in here,
            "invited": place.invited,
            "covered": place.bot,
            "away": seat in self._away(),
            "later": seat in self._absent(),
            "out": True,
        }
        presence = next(one for one in holds if holds[one])
        owner = self._house.accounts.get(place.owner)
        return SeatInfo(place.name, presence, owner.name if owner else "", place.ready, deck)
