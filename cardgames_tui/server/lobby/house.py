"""What all the rooms of a server share."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from cardgames_tui.competition.progress import Progress
from cardgames_tui.engine.value import replace
from cardgames_tui.library.competitions.stored import Competitions
from cardgames_tui.library.jobs import Worker
from cardgames_tui.link.competition import occasion_of, played_for, series_of
from cardgames_tui.link.plan import Occasion
from cardgames_tui.server.lobby.catalogue import Catalogue
from cardgames_tui.server.lobby.competitions.absences import Absences
from cardgames_tui.server.lobby.guest_library import GuestLibrary
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.server.lobby.motd import Motd
from cardgames_tui.server.lobby.people.accounts import Account, Accounts
from cardgames_tui.server.lobby.tables.seating import Seating
from cardgames_tui.server.lobby.tables.stored_tables import StoredTables
from cardgames_tui.server.lobby.thinking_time import ThinkingTime
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.history import History, Listed
from cardgames_tui.store.saves import Saves
from cardgames_tui.table.thinking import Thinker

_TABLE_TERMS = ("turn_seconds", "private", "hints", "most_assist")


class House:
    def __init__(
        self,
        database: Database,
        caps: Limits,
        thinker: Thinker,
        worker: Worker,
        changed: Callable[[], None],
    ) -> None:
        """`changed` is called when the lobby would look different."""
        self.database, self.thinker, self.changed = database, thinker, changed
        self.accounts, self.tables = Accounts(database), StoredTables(database)
        self.saves, self.catalogue = Saves(database), Catalogue()
        self.thinking_time = ThinkingTime(worker)
        self.caps, self.motd = caps, Motd(database)
        self.draining = False
        self.remind: Callable[[Iterable[str]], None] = lambda accounts: None
        """Called with those who would see a change in a table of theirs that they are not at."""
        self.competitions, self.absences = Competitions(database), Absences()
        self.progressed: Callable[[int], None] = lambda competition: None
        """Called when a competition may need a table opened or closed."""

    def library(self, account: Account) -> GuestLibrary:
        return GuestLibrary(
            self.database,
            account.id,
            self.caps,
            self.catalogue,
            self.thinker,
            self.thinking_time,
            self.absences,
        )

    def begin_series(self, seating: Seating) -> Occasion:
        """As its first game is dealt. The tables of the rest will have the same terms."""
        terms, entries = series_of(
            replace(seating.plan, players=seating.players()), seating.best_of
        )
        shared = {name: getattr(seating, name) for name in _TABLE_TERMS}
        owned = [
            replace(one, account=owner)
            for one, owner in zip(entries, seating.owners(), strict=True)
        ]
        number = self.competitions.create(replace(terms, **shared), owned)
        return occasion_of(number, Progress(self.competitions.get(number)).due[0].key)

    def file_game(self, seating: Seating) -> None:
        """When a table's match has ended, and is saved."""
        if competition := played_for(seating.plan.occasion)[0]:
            self.progressed(competition)
        if not seating.private:
            Listed(self.database).add(seating.match)
        with suppress(StoreError):
            for owner in filter(None, set(seating.owners())):
                History(self.database, owner).keep_latest(self.caps.games_each)
