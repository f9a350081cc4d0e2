"""The library of the person who runs the program."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgames_tui.decks.folders import home
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.games import find_game
from cardgames_tui.library.history import past_game
from cardgames_tui.library.standings import standings
from cardgames_tui.link.history import PastGame, Standing
from cardgames_tui.link.library import DeckOption
from cardgames_tui.link.plan import Plan
from cardgames_tui.store import history
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.progress import Progress
from cardgames_tui.store.saves import SavedGame, Saves, damaged
from cardgames_tui.store.settings import Settings

if TYPE_CHECKING:
    from cardgames_tui.bots.levels import BotTurn
    from cardgames_tui.engine.moves import Move
    from cardgames_tui.library.decks import DeckFiles
    from cardgames_tui.link.link import Link
    from cardgames_tui.link.replay import Replay

BOT_PAUSE = 0.02
"""Seconds before a bot begins, so that the move before it is drawn first."""


class LocalLibrary:
    """Decks and tables are imported when first needed, since they bring in Pydantic."""

    has_files = True

    def __init__(self, bot_pause: float = BOT_PAUSE, *, timed: bool = True) -> None:
        """Unless `timed`, a race in a new game is played a prompt at a time."""
        self._bot_pause, self._timed = bot_pause, timed
        self._database = Database(home())
        self._settings = Settings(self._database)
        self._progress = Progress(self._database)
        self._saves = Saves(self._database)

    def notices(self) -> Sequence[str]:
        return self._database.notices

    def setting(self, key: str) -> object:
        return self._settings.get(key)

    def remember(self, key: str, value: object) -> None:
        self._settings.set(key, value)

    def unfinished(self) -> Sequence[SavedGame]:
        try:
            return self._saves.unfinished()
        except StoreError:
            return ()

    def progress(self, topic: str) -> Mapping[str, int]:
        return self._progress.of(topic)

    def advance(self, topic: str, item: str, score: int = 1) -> None:
        self._progress.advance(topic, item, score)

    @cached_property
    def _decks(self) -> "DeckFiles":
        from cardgames_tui.library.decks import DeckFiles

        return DeckFiles()

    def decks(self, game: str) -> Sequence[DeckOption]:
        return self._decks.options(game)

    def read_deck(self, game: str, key: str) -> StoredDeck:
        return self._decks.read(game, key)

    def save_deck(self, deck: StoredDeck) -> StoredDeck:
        return self._decks.save(deck)

    def delete_deck(self, game: str, key: str) -> None:
        self._decks.delete(game, key)

    def start(self, plan: Plan) -> "Link":
        from cardgames_tui.library.saving import new_table
        from cardgames_tui.table.local_link import LocalLink

        return LocalLink(new_table(plan, self._saves, self._think, timed=self._timed))

    def resume(self, match: int | None) -> "Link":
        from cardgames_tui.library.saving import saved_table
        from cardgames_tui.table.local_link import LocalLink

        return LocalLink(saved_table(match, self._saves, self._think, timed=self._timed))

    def lesson(self, game: str) -> "Link":
        from cardgames_tui.table.coach import lesson_table
        from cardgames_tui.table.local_link import LocalLink

        return LocalLink(lesson_table(find_game(game), self._think))

    def count(self, game: str | None) -> int:
        return history.count(self._database, game)

    def latest(self, game: str | None, skip: int, most: int) -> Sequence[PastGame]:
        return [past_game(row) for row in history.latest(self._database, game, skip, most)]

    def standings(self, game: str | None) -> Sequence[Standing]:
        return standings(history.tallies(self._database, game))

    def delete(self, match: int) -> None:
        self._saves.delete(match)

    def replay(self, match: int) -> "Replay":
        return self._read(match)[1]

    def export(self, match: int, path: Path | None = None, *, overwrite: bool = False) -> Path:
        from cardgames_tui.library.replay_file import SUFFIX, write_replay

        recording, replay = self._read(match)
        name = f"{replay.info.id}-{match}{SUFFIX}"
        return write_replay(recording, path or Path(), name, overwrite=overwrite)

    def _read(self, match: int) -> "tuple[dict[str, Any], Replay]":
        from cardgames_tui.library.recording import UNREADABLE, recording_of, replay_of
        from cardgames_tui.table.snapshot import NewerFormat

        record = self._saves.read(match)
        try:
            recording = recording_of(record)
            return recording, replay_of(recording)
        except NewerFormat:
            raise StoreError(
                f"Game {match} is from a newer cardgames-tui; upgrade to see it."
            ) from None
        except UNREADABLE as error:
            raise damaged(match) from error

    async def _think(self, turn: "BotTurn") -> "Move":
        await asyncio.sleep(self._bot_pause)
        return await asyncio.to_thread(turn.decide)

    def close(self) -> None:
        self._database.close()
