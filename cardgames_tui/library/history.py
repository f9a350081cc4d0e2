"""The history in this machine's store."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgames_tui.engine.text import listed, printable
from cardgames_tui.library.standings import standings
from cardgames_tui.link.history import PastGame, Standing
from cardgames_tui.store import history
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.saves import Saves, damaged

if TYPE_CHECKING:
    from cardgames_tui.link.replay import Replay

LAST_DATE = 2**32


class LocalHistory:
    """Replays are imported when first needed, so that listing loads no game and no Pydantic."""

    def __init__(self, database: Database) -> None:
        self._database, self._saves = database, Saves(database)

    def count(self, game: str | None) -> int:
        return history.count(self._database, game)

    def latest(self, game: str | None, skip: int, most: int) -> Sequence[PastGame]:
        return [_past_game(row) for row in history.latest(self._database, game, skip, most)]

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


def _past_game(row: history.Row) -> PastGame:
    """A damaged row is still listed, so that it can be deleted."""
    played = row.updated if isinstance(row.updated, float) and 0 < row.updated < LAST_DATE else 0.0
    game, summary = printable(row.game), printable(row.summary)
    return PastGame(row.id, game, played, summary, _result(row), row.outcome is not None)


def _result(row: history.Row) -> str:
    if row.outcome is None:
        return "unfinished"
    try:
        players = json.loads(row.players)
        winners = [players[seat]["name"] for seat in json.loads(row.outcome)["winners"]]
    except (ValueError, LookupError, TypeError):
        return "damaged"
    return printable(f"{listed(winners)} won") if winners else "a draw"
