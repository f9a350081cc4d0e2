"""What all the rooms of a server share."""

from collections.abc import Callable

from cardgames_tui.library.jobs import Worker
from cardgames_tui.server.lobby.accounts import Account, Accounts
from cardgames_tui.server.lobby.catalogue import Catalogue
from cardgames_tui.server.lobby.guest_library import GuestLibrary
from cardgames_tui.server.lobby.stored_tables import StoredTables
from cardgames_tui.server.lobby.thinking_time import ThinkingTime
from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import Saves
from cardgames_tui.table.thinking import Thinker


class House:
    def __init__(
        self, database: Database, thinker: Thinker, worker: Worker, changed: Callable[[], None]
    ) -> None:
        """`changed` is called when the lobby would look different."""
        self.database, self.thinker, self.changed = database, thinker, changed
        self.accounts, self.tables = Accounts(database), StoredTables(database)
        self.saves, self.catalogue = Saves(database), Catalogue()
        self.thinking_time = ThinkingTime(worker)
        self.draining = False

    def library(self, account: Account) -> GuestLibrary:
        jobs = self.thinking_time.jobs_of(account.id)
        return GuestLibrary(self.database, account.id, self.catalogue, self.thinker, jobs)
