"""What all the rooms of a server share."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from cardgames_tui.library.jobs import Worker
from cardgames_tui.server.lobby.accounts import Account, Accounts
from cardgames_tui.server.lobby.catalogue import Catalogue
from cardgames_tui.server.lobby.guest_library import GuestLibrary
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.server.lobby.motd import Motd
from cardgames_tui.server.lobby.seating import Seating
from cardgames_tui.server.lobby.stored_tables import StoredTables
from cardgames_tui.server.lobby.thinking_time import ThinkingTime
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.history import History, Listed
from cardgames_tui.store.saves import Saves
from cardgames_tui.table.thinking import Thinker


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

    def library(self, account: Account) -> GuestLibrary:
        return GuestLibrary(
            self.database, account.id, self.caps, self.catalogue, self.thinker, self.thinking_time
        )

    def file_game(self, seating: Seating) -> None:
        """When a table's match has ended, and is saved."""
        if not seating.private:
            Listed(self.database).add(seating.match)
        with suppress(StoreError):
            for owner in filter(None, set(seating.owners())):
                History(self.database, owner).keep_latest(self.caps.games_each)
