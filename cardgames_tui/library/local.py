"""The library of the person who runs the program."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgames_tui.decks.folders import home
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.library.competitions.at_home import CompetitionsAtHome
from cardgames_tui.library.jobs import Jobs
from cardgames_tui.library.played_for import labelled
from cardgames_tui.library.stored import StoredLibrary
from cardgames_tui.link.assist import Assist, remembered_assists
from cardgames_tui.link.library import DeckOption
from cardgames_tui.link.plan import DEFAULT_BOT, Plan
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.saves import SavedGame
from cardgames_tui.store.settings import HOME

if TYPE_CHECKING:
    from cardgames_tui.bots.levels import BotTurn
    from cardgames_tui.engine.moves import Move
    from cardgames_tui.link.link import Link
    from cardgames_tui.table.table import Table

BOT_PAUSE = 0.02
"""Seconds before a bot begins, so that the move before it is drawn first."""
BORROWED = 0
"""No stored match has this number."""


class LocalLibrary(CompetitionsAtHome, StoredLibrary):
    """Decks and tables are imported when first needed, since they bring in Pydantic."""

    has_files = True

    def __init__(self, bot_pause: float = BOT_PAUSE, *, timed: bool = True) -> None:
        """Unless `timed`, a race in a new game is played a prompt at a time."""
        self._bot_pause, self._timed = bot_pause, timed
        self.series_assists: dict[int, Assist | None] = {}
        """By a series' number, the help that its command line asked for."""
        self._borrowed: dict[str, Any] = {}
        super().__init__(Database(home()), HOME, Jobs())

    def notices(self) -> Sequence[str]:
        return self._database.notices

    def unfinished(self) -> Sequence[SavedGame]:
        try:
            saves = self._saves.unfinished()
        except StoreError:
            return ()
        return [replace(one, summary=labelled(one.summary, one.played_for)) for one in saves]

    def decks(self, game: str) -> Sequence[DeckOption]:
        from cardgames_tui.library.deck_options import deck_options

        return deck_options(game)

    def read_deck(self, game: str, key: str) -> StoredDeck:
        from cardgames_tui.decks import files

        return files.read_file(files.path_of(game, key))

    def save_deck(self, deck: StoredDeck) -> StoredDeck:
        from cardgames_tui.decks import files

        return files.save_file(deck)

    def delete_deck(self, game: str, key: str) -> None:
        from cardgames_tui.decks import files

        files.delete_file(game, key)

    def start(self, plan: Plan, assist: Assist | None = None) -> "Link":
        from cardgames_tui.library.rivals.ladders import require_open
        from cardgames_tui.library.saving import new_table

        require_open(self, plan.players)
        return self._link(new_table(plan, self._saves, self._think, timed=self._timed), assist)

    def resume(
        self, match: int | None, assist: Assist | None = None, *, stand_in: str | None = None
    ) -> "Link":
        from cardgames_tui.library.saving import saved_table

        table = saved_table(match, self._saves, self._think, timed=self._timed, stand_in=stand_in)
        return self._link(table, assist)

    def _own_name(self, game: str) -> str:
        from cardgames_tui.link.remembered import last_name

        return last_name(self, game)

    def _own_match(self, plan: Plan, begun: int | None) -> "Link":
        return self.start(plan) if begun is None else self.resume(begun, stand_in=DEFAULT_BOT)

    def _link(self, table: "Table", assist: Assist | None) -> "Link":
        """`assist` is for everybody, in place of what is remembered."""
        from cardgames_tui.table.local_link import LocalLink

        if self.series_assists and not assist:
            from cardgames_tui.link.competition import played_for

            assist = self.series_assists.get(played_for(table.live_match.occasion)[0])
        return LocalLink(table, [assist or usual for usual in remembered_assists(self)])

    def lesson(self, game: str) -> "Link":
        from cardgames_tui.table.coach import lesson_table
        from cardgames_tui.table.local_link import LocalLink

        return LocalLink(lesson_table(find_game(game), self._think))

    def puzzle(self, game: str, number: int) -> "Link":
        from cardgames_tui.puzzles.policy import puzzle_link

        return puzzle_link(game, number, self, self._think, self._own_name(game))

    def practise(self, match: int, decision: int, start_on: str = "") -> "Link":
        from cardgames_tui.analysis.practice import Practice
        from cardgames_tui.table.table import Table

        recording = self._recording(match, frames=False)
        policy = Practice(
            practice_of=match,
            recording=recording,
            number=decision,
            start_on=start_on,
            timed=self._timed,
        )
        return self._link(Table(policy.deal(), policy, self._think), None)

    def borrow(self, recording: dict[str, Any]) -> int:
        """A number under which an exported game can be reviewed. It is not stored."""
        self._borrowed = recording
        return BORROWED

    def _recording(self, match: int, *, frames: bool) -> dict[str, Any]:
        if match == BORROWED and self._borrowed:
            return self._borrowed
        return super()._recording(match, frames=frames)

    def delete(self, match: int) -> None:
        self._saves.delete(match)

    def export(self, match: int, path: Path | None = None, *, overwrite: bool = False) -> Path:
        from cardgames_tui.library.replay_file import SUFFIX, write_replay

        name = f"{self.replay(match).info.id}-{match}{SUFFIX}"
        return write_replay(self.recording(match), path or Path(), name, overwrite=overwrite)

    async def _think(self, turn: "BotTurn") -> "Move":
        await asyncio.sleep(self._bot_pause)
        return await asyncio.to_thread(turn.decide)

    def close(self) -> None:
        self._database.close()
