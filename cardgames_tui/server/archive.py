"""A server's games as its host reads them: from the store, whether or not the hub is running."""

from collections.abc import Sequence
from pathlib import Path

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable, quoted
from cardgames_tui.library.past_game import past_game
from cardgames_tui.library.recording import recording_of
from cardgames_tui.library.replay_file import SUFFIX, write_replay
from cardgames_tui.link.history import PastGame
from cardgames_tui.link.replay import replay_of
from cardgames_tui.server.backups import current_store
from cardgames_tui.server.lobby.people.accounts import Accounts
from cardgames_tui.store.history import History
from cardgames_tui.store.saves import Saves, reading


class Archive:
    def __init__(self, player: str | None) -> None:
        self._database = current_store()
        account = None if player is None else Accounts(self._database).named(player)
        if player is not None and account is None:
            self.close()
            raise CardGamesError(f"Nobody on this server is called {quoted(player)}.")
        self._history = History(self._database, account.id if account else None)

    def count(self, game: str | None) -> int:
        return self._history.count(game)

    def latest(self, game: str | None, skip: int, most: int) -> Sequence[PastGame]:
        return [past_game(row) for row in self._history.latest(game, skip, most)]

    def export(self, match: int, folder: Path) -> Path:
        """Of a game in play, only what a spectator saw: the host may be one of its players."""
        if self._history.is_finished(match) is None:
            raise CardGamesError(f"There is no game {match}; cardgames admin games lists them.")
        with reading(match):
            recording = recording_of(Saves(self._database).read(match))
            name = f"{replay_of(recording).info.id}-{match}{SUFFIX}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CardGamesError(printable(f"Cannot make {folder}: {error.strerror}.")) from None
        return write_replay(recording, folder, name, overwrite=False)

    def close(self) -> None:
        self._database.close()
