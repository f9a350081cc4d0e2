"""One account's runs of Clan Wars."""

from datetime import UTC, datetime
from sqlite3 import Connection

from cardgames_tui.campaign import steps, unlocks
from cardgames_tui.campaign.book import Book
from cardgames_tui.campaign.fights import fight_plan, plain_deck
from cardgames_tui.campaign.run import Run
from cardgames_tui.campaign.shipped import shipped_book
from cardgames_tui.campaign.view import view_of
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.errors import CardGamesError, SetupError
from cardgames_tui.engine.text import printable, unknown
from cardgames_tui.engine.value import replace
from cardgames_tui.library.campaign.snapshots import (
    Unreadable,
    load,
    occasion_of,
    save,
    shipped_text,
    using,
)
from cardgames_tui.link.campaign import GAME, TITLE, Camp, DailyScore, NewRun, PastRun, RunView
from cardgames_tui.link.plan import Plan
from cardgames_tui.store import campaigns as rows
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.history import History
from cardgames_tui.store.saves import Saves
from cardgames_tui.table.setup import chosen_seed, deck_data

SCORES_SHOWN = 10


def today() -> str:
    return datetime.now(UTC).date().isoformat()


class Campaign:
    def __init__(self, database: Database, account: str) -> None:
        self._database, self._account = database, account

    def camp(self) -> Camp:
        book, day, account = shipped_book(), today(), self._account

        def read(db: Connection) -> Camp:
            wins = rows.wins(db, account)
            return Camp(
                runs=tuple(
                    PastRun(number, printable(about), printable(its_day), ending)
                    for number, about, its_day, ending in rows.latest(db, account)
                ),
                outsets=unlocks.outsets(book, wins),
                ranks=unlocks.ranks(book, wins),
                day=day,
                daily_deck=book.starters[unlocks.daily(book, day).starter].name,
                scores=tuple(
                    DailyScore(place, name, points, won, ending, bool(own))
                    for place, name, points, won, ending, own in rows.scores(
                        db, day, account, SCORES_SHOWN
                    )
                ),
            )

        try:
            return self._database.read(read)
        except StoreError:
            raise StoreError(f"{TITLE} saves every step, and cannot use its store now.") from None

    def begin(self, wanted: NewRun) -> RunView:
        """An account has one daily run and one other going, so this gives up the like one."""
        book, camp = shipped_book(), self.camp()
        if not wanted.daily:
            self._check(camp, wanted)
        elif camp.todays:
            raise SetupError("You have had today's run. The next comes at midnight, UTC.")
        wanted = unlocks.daily(book, camp.day) if wanted.daily else wanted
        seed, day = chosen_seed(wanted.seed), camp.day if wanted.daily else None
        if old := camp.replaced_by(daily=wanted.daily):
            self._drop_fight(old.number)

        def write(db: Connection) -> RunView:
            if old:
                _give_up(db, old.number)
            deals = seed
            if day and self._database.hosted:
                # The same for all its guests, but not deals that could be rehearsed at home.
                deals = rows.deals_of(db, day) or chosen_seed(None)
            run = steps.begin(book, wanted.starter, wanted.rank, seed, deals)
            terms = str(deals), book.starters[run.starter].clan, run.rank
            number = rows.add(db, self._account, shipped_text(), day, *terms)
            save(db, number, book, run)
            rows.prune(db, self._account, camp.day)
            return view_of(book, run, number)

        return self._database.write(write)

    def view(self, number: int) -> RunView:
        def read(db: Connection) -> tuple[Book, Run]:
            book, run = load(db, number, self._account)
            if run.ending == "won":
                earlier = rows.wins(db, self._account, before=number)
                run = replace(run, news=unlocks.opened_by(book, run, earlier))
            return book, run

        with using(number):
            book, run = self._database.read(read)
            begun = History(self._database, None).unfinished_for(occasion_of(number, run))
            return replace(view_of(book, run, number), fight_begun=begun is not None)

    def choose(self, number: int, step: int, option: int) -> RunView:
        def write(db: Connection) -> RunView:
            book, run = load(db, number, self._account)
            if step != run.step:
                raise CardGamesError("This run has moved on in another window.")
            run = steps.choose(book, run, option)
            save(db, number, book, run)
            return view_of(book, run, number)

        with using(number):
            return self._database.write(write)

    def fight(self, number: int, name: str) -> Plan:
        book, run = self._read(number)
        if not run.must_fight:
            raise CardGamesError("There is nobody to fight here.")
        with using(number):
            return replace(fight_plan(book, run, name), occasion=occasion_of(number, run))

    def deck(self, number: int) -> StoredDeck:
        with using(number):
            return StoredDeck(GAME, deck_data(plain_deck(*self._read(number))))

    def _read(self, number: int) -> tuple[Book, Run]:
        return self._database.read(lambda db: load(db, number, self._account))

    def _check(self, camp: Camp, wanted: NewRun) -> None:
        decks = {outset.key: outset.choice for outset in camp.outsets}
        if wanted.seed is not None and self._database.hosted:
            raise SetupError("On a server nobody may choose the seed.")
        if wanted.starter not in decks:
            raise SetupError(unknown("starting deck", wanted.starter, decks))
        if not 1 <= wanted.rank <= len(camp.ranks):
            raise SetupError(f"The ranks are 1 to {len(camp.ranks)}.")
        if refusal := decks[wanted.starter].refusal or camp.ranks[wanted.rank - 1].refusal:
            raise SetupError(refusal)

    def _drop_fight(self, number: int) -> None:
        """Nothing would lead to it any more."""
        try:
            occasion = occasion_of(number, self._read(number)[1])
        except Unreadable:
            return
        if (match := History(self._database, None).unfinished_for(occasion)) is not None:
            Saves(self._database).delete(match)


def _give_up(db: Connection, number: int) -> None:
    try:
        with using(number):
            book, run = load(db, number)
            save(db, number, book, run if run.ending else steps.give_up(run))
    except Unreadable:
        rows.mark_left(db, number)
