"""The library of the person who runs the program."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgames_tui.decks.folders import home
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.games import find_game
from cardgames_tui.link.library import DeckOption
from cardgames_tui.link.plan import Plan
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.saves import SavedGame, Saves
from cardgames_tui.store.settings import Settings

if TYPE_CHECKING:
    from cardgames_tui.bots.levels import BotTurn
    from cardgames_tui.engine.moves import Move
    from cardgames_tui.link.history import History
    from cardgames_tui.link.link import Link

BOT_PAUSE = 0.02
"""Seconds before a bot begins, so that the move before it is drawn first."""


class LocalLibrary:
    """Decks and tables are imported when first needed, since they bring in Pydantic."""

    def __init__(self, bot_pause: float = BOT_PAUSE, *, timed: bool = True) -> None:
        """Unless `timed`, a race in a new game is played a prompt at a time."""
        self._bot_pause, self._timed = bot_pause, timed
        self._database = Database(home())
        self._settings = Settings(self._database)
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

    def decks(self, game: str) -> Sequence[DeckOption]:
        from cardgames_tui.decks.loading import deck_files, load_deck

        options = []
        for key, path in deck_files(find_game(game)).items():
            try:
                deck = load_deck(path)
                options.append(DeckOption(key, deck.name, f"{deck.contents()}. {deck.description}"))
            except DeckError as error:
                options.append(DeckOption(key, f"{path.name} (broken)", str(error).splitlines()[0]))
        return options

    def start(self, plan: Plan) -> "Link":
        from cardgames_tui.table.local_link import LocalLink
        from cardgames_tui.table.new_table import new_table

        return LocalLink(new_table(plan, self._saves, self._think, timed=self._timed))

    def resume(self, match: int | None) -> "Link":
        from cardgames_tui.table.local_link import LocalLink
        from cardgames_tui.table.new_table import saved_table

        return LocalLink(saved_table(match, self._saves, self._think, timed=self._timed))

    def lesson(self, game: str) -> "Link":
        from cardgames_tui.table.lesson_link import LessonLink

        return LessonLink(find_game(game), self._think)

    def history(self) -> "History":
        from cardgames_tui.library.history import LocalHistory

        return LocalHistory(self._database)

    async def _think(self, turn: "BotTurn") -> "Move":
        await asyncio.sleep(self._bot_pause)
        return await asyncio.to_thread(turn.decide)

    def close(self) -> None:
        self._database.close()
