"""`admin backup`, `restore` and `games`, beside a hub that has the store open."""

import fcntl
import sqlite3
import stat
from contextlib import closing

import pytest
from click.testing import CliRunner

from cardgames_tui.cli.commands.admin import command
from cardgames_tui.library.replay_file import read_replay
from cardgames_tui.link.messages import Update
from tests.server.rig import on_turn, running_hub
from tests.server.test_control import operator
from tests.server.test_guest_library import save
from tests.server.test_stored_games import play


def admin(*words):
    result = CliRunner().invoke(command, list(map(str, words)))
    return result.output + (str(result.exception) if result.exit_code == 1 else "")


@pytest.fixture
def backup(home, tmp_path):
    for name, text in (("server/host_key", "the key"), ("decks/mine.txt", "135 " * 40)):
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(text)
    return tmp_path / "backup"


async def test_a_running_server_is_restored_elsewhere_as_it_was(home, backup, monkeypatch):
    async with running_hub(home) as rig:
        save(rig.library("Cy"))
        operator(rig).motd("Hello")
        play(rig.connect("Cy"))
        mover, other = on_turn(*rig.pair())
        mover.take_default()
        before = other.last(Update)
        assert admin("backup", backup).startswith(f"Backed up to {backup}.")
        other.take_default()
    assert sorted(path.name for path in backup.iterdir()) == ["cardgames.db", "decks", "host_key"]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o700
    monkeypatch.setenv("CARDGAMES_HOME", str(new := backup.with_name("new")))
    assert admin("restore", backup) == f"Restored {backup}.\n"
    assert (new / "server/host_key").read_text() == "the key"
    async with running_hub(new) as rig:
        back, cy = rig.connect(other.name), rig.library("Cy")
        assert (back.last(Update).views, back.ask.prompt) == (before.views, before.asks[0].prompt)
        assert {"mine", "secret"} <= {deck.key for deck in cy.decks("kanoka")}
        assert cy.replay(1).ending and rig.hub.house.motd.text == "Hello"


async def test_a_restore_keeps_what_it_replaces_and_waits_for_the_server_to_stop(home, backup):
    async with running_hub(home) as rig:
        admin("backup", backup)
        play(rig.connect("Ana"))
    assert "it is already there" in admin("backup", backup)
    assert f"there is no folder {home / 'disk'}" in admin("backup", home / "disk/today")
    (home / "decks/mine.txt").write_text("newer")
    with (home / "server/lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert admin("restore", backup) == "The server is running; stop it first."
    assert "What was there is now" in admin("restore", backup)
    assert (admin("games"), (home / "decks/mine.txt").read_text()) == ("No games yet.\n", "newer")
    with closing(sqlite3.connect(next(home.glob("server-before-*/cardgames.db")))) as old:
        assert old.execute("SELECT count(*) FROM matches").fetchone() == (1,)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda db: db.write_bytes(db.read_bytes()[:9000]), "malformed"),
        (lambda db: db.write_bytes(b""), "is damaged"),
        (lambda db: db.write_bytes(db.read_bytes().replace(b"TABLE", b"TABL\xcc")), "malformed"),
        (lambda db: db.unlink(), "There is no server's cardgames.db"),
        (lambda db: db.with_name("host_key").unlink(), "host_key is missing"),
    ],
)
async def test_a_bad_backup_is_refused_and_changes_nothing(home, backup, spoil, cause):
    async with running_hub(home) as rig:
        admin("backup", backup)
        play(rig.connect("Ana"))
    spoil(backup / "cardgames.db")
    assert cause in admin("restore", backup)
    assert sorted(path.name for path in home.iterdir()) == ["decks", "server"]
    assert "Ana vs" in admin("games")


async def test_the_host_lists_and_exports_games_but_sees_no_hand_still_in_play(home, tmp_path):
    assert "There is no server's cardgames.db" in admin("games")
    async with running_hub(home) as rig:
        play(rig.connect("Ana"), "raka", private=True)
        play(rig.connect("Bo"), finish=False)
        assert [line.split()[0] for line in admin("games").splitlines()] == ["ID", "2", "1"]
        assert admin("games", "--player", "ana") == admin("games", "--game", "raka")
        assert "Nobody on this server is called" in admin("games", "--player", "Zed")
        said = admin("games", 9, 1, "--export", out := tmp_path / "out")
        assert "There is no game 9" in said and "1 game could not be exported" in said
        assert "already there" in admin("games", "--export", out)
    assert set(read_replay(out / "raka-1.replay.json").tracks) == {0, 1, None}
    assert set(read_replay(out / "kanoka-2.replay.json").tracks) == {None}
