"""The rows that bring a server's tables back after a restart."""

import json
import logging

from msgspec.structs import astuple

from cardgames_tui.engine.codec import decode
from cardgames_tui.server.lobby.tables.seating import Seating
from cardgames_tui.store.database import Database

_OWN = (
    "id",
    "code",
    "private",
    "turn_seconds",
    "terms",
    "address",
    "hints",
    "match",
    "idle_since",
    "most_assist",
    "fair",
    "opener",
    "best_of",
)
_COLUMNS = ", ".join((*_OWN, "game", "decks", "rules", "occasion_kind", "occasion_key"))
_SEAT = ("name", "owner", "bot", "stepped_out", "invited", "ready", "due", "overdue", "passing")
_DELETE = "DELETE FROM tables WHERE id = ?"
log = logging.getLogger(__name__)


class StoredTables:
    """While the disk is full, play goes on and the changes wait in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self) -> list[Seating]:
        found = []
        tables = f"SELECT {_COLUMNS} FROM tables ORDER BY id"
        seats = f"SELECT {', '.join(_SEAT)} FROM table_seats WHERE table_id = ? ORDER BY seat"
        for *own, game, decks, rules, kind, key in self._database.rows(tables):
            rows = self._database.rows(seats, own[0])
            places = [dict(zip(_SEAT, row, strict=True)) for row in rows]
            try:
                wanted = {"decks": json.loads(decks), "rules": json.loads(rules)}
                occasion = {"kind": kind, "key": key} if kind else None
                plan = {"game": game, "players": places, "occasion": occasion, **wanted}
                table = dict(zip(_OWN, own, strict=True), plan=plan, places=places)
                found.append(decode(Seating, table))
            except (ValueError, TypeError, RecursionError):
                log.error("Table %s is damaged and was passed over.", own[0])
        return found

    def put(self, seating: Seating) -> None:
        plan, own = seating.plan, [getattr(seating, name) for name in _OWN]
        occasion = astuple(plan.occasion) if plan.occasion else (None, None)
        row = (*own, plan.game, json.dumps(plan.decks), json.dumps(plan.rules), *occasion)
        seats = (
            (seating.id, seat, *(getattr(place, name) for name in _SEAT))
            for seat, place in enumerate(seating.places)
        )
        self._database.write_soon(
            ("table", seating.id),
            (_DELETE, [seating.id]),
            _insert("tables", _COLUMNS, row),
            *(
                _insert("table_seats", f"table_id, seat, {', '.join(_SEAT)}", seat)
                for seat in seats
            ),
        )

    def drop(self, table: int) -> None:
        self._database.write_soon(("table", table), (_DELETE, [table]))


def _insert(table: str, columns: str, row: tuple[object, ...]) -> tuple[str, tuple[object, ...]]:
    return f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(row))})", row
