"""The drafts of a store. Each step is one transaction, with whatever the bots do after it."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from math import ceil

from cardgames_tui.competition.progress import Progress
from cardgames_tui.decks.pool import PricedCard, pool_cards
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.drafting.order import GAME
from cardgames_tui.drafting.pod import Pod
from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.seats import Seat
from cardgames_tui.library.competitions import rows as competitions
from cardgames_tui.library.drafts import clocks, rows
from cardgames_tui.library.drafts.clocks import Clock
from cardgames_tui.link.competition import Competition
from cardgames_tui.link.draft import DraftSeat, DraftView
from cardgames_tui.link.hosted import pace
from cardgames_tui.store.database import Database
from cardgames_tui.table.setup import chosen_seed


def open_packs(db: sqlite3.Connection, number: int) -> None:
    """As a competition begins. It does nothing to one whose entrants bring decks."""
    competition = competitions.read(db, number)
    if kind := competition.terms.packs:
        seats, seed = len(competition.entrants), chosen_seed(competition.terms.seed)
        rows.insert(db, number, Pod.dealt(kind, pool_cards(GAME), seats, seed))
        catch_up(db, number)


def catch_up(db: sqlite3.Connection, number: int) -> None:
    """Bots act for themselves, for whoever has withdrawn, and for whoever is out of time."""
    with _step(db, number) as (pod, timers):
        for seat, clock in timers.items():
            if clock.due is not None and clock.due <= time.time():
                pod.stand_in(seat)
                clock.missed += 1


@contextmanager
def _step(db: sqlite3.Connection, number: int) -> Iterator[tuple[Pod, dict[Seat, Clock]]]:
    competition = competitions.read(db, number)
    pod, timers = rows.read(db, competition), clocks.read(db, number)
    before = deepcopy(pod.drafters)
    yield pod, timers
    is_in = Progress(competition).is_in
    pod.run_bots([at for at, one in enumerate(competition.entrants) if one.bot or not is_in(at)])
    for seat, drafter in enumerate(pod.drafters):
        if drafter != before[seat]:
            rows.write_seat(db, number, pod, seat)
        if limit := competition.terms.turn_seconds:
            timers.setdefault(seat, Clock()).follow(pod, seat, limit, time.time())
    clocks.write(db, number, timers)


class Drafts:
    """A `competition` is as its asker sees it: only the seats that are their `own` are open."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def cards(self, competition: Competition) -> list[PricedCard]:
        return list(self._database.read(lambda db: rows.read(db, competition)).cards.values())

    def view(self, competition: Competition, seat: Seat | None) -> DraftView:
        if seat is not None:
            _require_own(competition, seat)
        return self._database.read(lambda db: _view(db, competition.id, competition.own, seat))

    def pick(self, competition: Competition, seat: Seat, taken: int, card: str) -> DraftView:
        def pick(pod: Pod) -> None:
            if taken != len(pod.drafters[seat].picks):
                raise IllegalMove("That pick has been made already.")
            pod.pick(seat, card)

        return self._act(competition, seat, pick)

    def build(
        self, competition: Competition, seat: Seat, deck: Sequence[str], *, hand_in: bool
    ) -> DraftView:
        return self._act(competition, seat, lambda pod: pod.build(seat, deck, is_ready=hand_in))

    def deck(self, competition: Competition, seat: Seat) -> StoredDeck:
        """From the entry, since the packs are not kept."""
        _require_own(competition, seat)
        entry = self._database.read(lambda db: competitions.entries(db, competition.id))[seat]
        if not competition.terms.packs or not isinstance(entry.deck, dict):
            raise IllegalMove(f"{entry.name} has handed in no drafted deck.")
        return StoredDeck(GAME, entry.deck)

    def _act(self, competition: Competition, seat: Seat, act: Callable[[Pod], None]) -> DraftView:
        def write(db: sqlite3.Connection) -> DraftView:
            with _step(db, competition.id) as (pod, timers):
                act(pod)
                timers.get(seat, Clock()).hear()
            return _view(db, competition.id, competition.own, seat)

        _require_own(competition, seat)
        return self._database.write(write)

    # For a server.

    def dues(self, number: int) -> dict[Seat, float]:
        """When each person who has something to do runs out of time."""
        timers = self._database.read(lambda db: clocks.read(db, number))
        return {seat: clock.due for seat, clock in timers.items() if clock.due is not None}

    def catch_up(self, number: int) -> None:
        self._database.write(lambda db: catch_up(db, number))

    def prune(self) -> None:
        """A tournament that is over keeps only its decks."""
        self._database.write(rows.delete_finished)

    def allow_for_a_restart(self) -> None:
        self._database.write(lambda db: clocks.put_off(db, time.time() + pace.GRACE))


def _require_own(competition: Competition, seat: Seat) -> None:
    if seat not in competition.own:
        raise IllegalMove("That seat of the draft is not yours.")


def _view(
    db: sqlite3.Connection, number: int, own: tuple[Seat, ...], seat: Seat | None
) -> DraftView:
    competition = competitions.read(db, number)
    pod = rows.read(db, competition)
    seats = tuple(
        DraftSeat(one.name, len(pod.drafters[at].picks), pod.stage(at))
        for at, one in enumerate(competition.entrants)
    )
    if seat is None:
        return DraftView(pod.kind, seats, own)
    drafter, due = pod.drafters[seat], clocks.read(db, number).get(seat, Clock()).due
    secrets = tuple(pod.pack(seat)), tuple(drafter.picks), tuple(drafter.deck)
    seconds = None if due is None else max(0, ceil(due - time.time()))
    return DraftView(pod.kind, seats, own, seat, *secrets, seconds)
