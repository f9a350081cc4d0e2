"""From release 0.1.0's files. tests/compatibility checks that all they held is still there."""

import os
import signal
import sqlite3
from contextlib import closing

import pytest

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.store import database, schema
from cardgames_tui.store.database import Database
from cardgames_tui.store.migrations import first
from tests.compatibility.facts import RELEASES, unpacked
from tests.server.rig import running_hub

RECORDS = """\
Ana: 2 won, 3 lost
  against Żoë: 1 won, 2 lost
  against Bot (easy): 3 won, 2 lost
Żoë: 1 won, 2 lost
  against Ana: 2 won, 1 lost
  against Bot (easy): 2 won, 1 lost
Bot (easy): 2 won, 3 lost
  against Ana: 2 won, 3 lost
  against Żoë: 1 won, 2 lost
"""
"""As 0.1.0 printed them."""


@pytest.fixture(autouse=True)
def known(home):
    return unpacked(RELEASES[0], home)


def run(path, *statements):
    with closing(sqlite3.connect(path)) as db, db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def test_the_records_keep_their_totals_and_each_name_is_an_account(cardgames, home):
    assert cardgames("history", "--records")[:2] == (0, RECORDS)
    query = "SELECT DISTINCT accounts.name FROM seats JOIN accounts ON id = account ORDER BY 1"
    assert run(home / "cardgames.db", query) == [("Ana",), ("Żoë",)]


def test_what_was_introduced_becomes_progress(home):
    rows = "('introduced.raka', 'true'), ('raced', 'true'), ('introduced.kanoka', 'false')"
    run(home / "cardgames.db", f"INSERT INTO settings VALUES {rows}")
    with closing(LocalLibrary()) as library:
        assert library.progress("introduced") == {"raka": 1, "race": 1}


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE matches SET players = '[1' WHERE id = 2",
        """UPDATE matches SET players = '[{"name":[],"bot":{"a":1}},7]' WHERE id = 2""",
        "UPDATE matches SET outcome = x'ff00' WHERE id = 2",
        "UPDATE steps SET frames = x'ff0a00' WHERE match = 2",
        "DELETE FROM steps WHERE match = 2",
        "UPDATE setups SET setup = 5 WHERE match = 2",
    ],
)
def test_a_damaged_game_stays_listed_and_holds_up_no_other(home, damage):
    run(home / "cardgames.db", damage, "INSERT INTO settings VALUES ('a', '{'), (NULL, '1')")
    with closing(LocalLibrary()) as library:
        assert (library.count(None), library.setting("speed")) == (10, "fast")
        assert library.replay(4).ending and library.standings(None)
        with pytest.raises(CardGamesError, match="Game 2 is damaged"):
            library.replay(2)
        assert not library.notices()


async def test_a_servers_players_get_their_game_and_damaged_rows_are_passed_over(home):
    damage = "UPDATE records SET value = replace(value, 'Player 2', '\\ud800') WHERE key = '2'"
    junk = "INSERT INTO records VALUES ('account', 'x', '{'), ('ban', 'y', '[]'), (1, 2, NULL)"
    run(home / "server" / "lobby.db", damage, junk)
    async with running_hub(home) as rig:
        assert [room.seating.id for room in rig.hub.rooms] == [1]
        assert list(rig.hub.admission.bans) == ["di"]
        assert (rig.library("Ana").count(None), rig.library("Cy").count(None)) == (1, 0)


def test_release_0_1_0_is_kept_out_by_both_files(home, monkeypatch):
    with closing(Database(home / "server", hosted=True)) as store:
        store.open()
    assert run(home / "server" / "lobby.db", "PRAGMA user_version") == [(2,)]
    monkeypatch.setattr(schema, "MIGRATIONS", (first.migrate,))
    with pytest.raises(CardGamesError, match="from a newer cardgames-tui"):
        Database(home / "server").open()


def test_a_copy_of_0_1_0_that_is_still_running_cannot_write_and_sees_no_damage(home):
    with closing(Database(home)) as store:
        store.open()
    path = home / "cardgames.db"
    assert run(path, "SELECT key, value FROM settings", "SELECT match, number, frames FROM steps")
    for statement in (
        "INSERT INTO steps VALUES (1, 999, '')",
        "INSERT INTO settings VALUES (1, 2)",
    ):
        with pytest.raises(sqlite3.OperationalError, match="values were supplied"):
            run(path, statement)


def migrate_until(folder, hosted, last):
    """In a process that is killed at that statement. False if it got to the end."""
    if pid := os.fork():
        return os.WIFSIGNALED(os.waitpid(pid, 0)[1])
    try:
        statements = iter(range(last))

        def trace(statement):
            if next(statements, None) is None:
                os.kill(os.getpid(), signal.SIGKILL)

        def connect(*arguments, usual=sqlite3.connect, **options):
            connection = usual(*arguments, **options)
            connection.set_trace_callback(trace)
            return connection

        database.sqlite3.connect = connect
        Database(folder, hosted=hosted).open()
    finally:
        os._exit(0)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(("folder", "stride"), [("", 7), ("server", 1)])
def test_a_migration_that_is_killed_at_any_statement_is_all_or_nothing(
    tmp_path, home, folder, stride
):
    def finished(place):
        with closing(Database(place, hosted=bool(folder))) as store:
            store.open()
        return contents(place / "cardgames.db")

    before, after = contents(home / folder / "cardgames.db"), finished(home / folder)
    seen = set()

    def killed_after(last):
        unpacked(RELEASES[0], tmp_path / str(last))
        place = tmp_path / str(last) / folder
        if not migrate_until(place, bool(folder), last):
            return False
        seen.add([before, after].index(contents(place / "cardgames.db")))
        assert finished(place) == after
        return True

    end = next(last for last in range(0, 10_000, stride) if not killed_after(last))
    # A stride may step over the few statements that follow the commit.
    for last in range(end - stride + 1, end):
        killed_after(last)
    assert seen == {0, 1}
