"""The decks of an account on a server. At home they are files."""

import zlib

from cardgames_tui.store.database import Database, as_text

_ONE = "FROM decks WHERE account = ? AND family = ? AND key = ?"


class DeckRows:
    def __init__(self, database: Database, account: str) -> None:
        self._database, self._account = database, account

    def listed(self, family: str) -> list[tuple[str, str, str, str, str]]:
        """Each one's key, name, contents, description and JSON."""
        columns = as_text("key", "name", "contents", "description", "data")
        query = f"SELECT {columns} FROM decks WHERE account = ? AND family = ?"
        return self._database.rows(query, self._account, family)

    def read(self, family: str, key: str) -> tuple[int, str]:
        """Its revision and its JSON. A deck that is not there has the revision -1."""
        query = f"SELECT max(0, CAST(revision AS INTEGER)), CAST(data AS TEXT) {_ONE}"
        rows = self._database.rows(query, self._account, family, key)
        return rows[0] if rows else (-1, "")

    def write(self, family: str, key: str, shown: tuple[str, str, str], text: str) -> int:
        """Returns the new revision."""
        revision = zlib.crc32(text.encode())
        statement = "INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        row = (self._account, family, key, *shown, revision, text)
        self._database.write(lambda db: db.execute(statement, row))
        return revision

    def delete(self, family: str, key: str) -> bool:
        row = (self._account, family, key)
        return bool(self._database.write(lambda db: db.execute(f"DELETE {_ONE}", row).rowcount))

    def counts(self) -> tuple[int, int]:
        """This account's, and everybody's."""
        query = "SELECT count(*) FILTER (WHERE account = ?), count(*) FROM decks"
        own, everybody = self._database.rows(query, self._account)[0]
        return own, everybody
