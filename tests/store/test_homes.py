"""Homes that are on a network disk, or that may not be written."""

import io
import os
import signal
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.store import disks
from cardgames_tui.store.database import Database, StoreError
from tests.compatibility.facts import RELEASES, unpacked
from tests.support.app import plan_for

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="it forks, and changes its user"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
NOBODY = 65534


@pytest.fixture
def home(monkeypatch):
    """Unlike `tmp_path`, in a place that another user can reach."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        monkeypatch.setenv("CARDGAMES_HOME", f"{folder}/home")
        unpacked(RELEASES[0], Path(folder, "home"))
        yield Path(folder, "home")


@pytest.fixture
def mount(tmp_path, monkeypatch):
    def mount(table):
        monkeypatch.setattr(disks, "MOUNTS", tmp_path / "mounts")
        disks.MOUNTS.write_text(table)

    return mount


@pytest.fixture
def on_nfs(home, mount):
    mount(f"/dev/sda1 / ext4 rw 0 0\nfiler:/homes {home.resolve()} nfs4 rw 0 0\n")


@contextmanager
def read_only(home):
    """Root may write anything, so it becomes somebody else meanwhile."""
    paths, is_root = [home, *home.rglob("*")], os.getuid() == 0
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        for path in paths:
            path.chmod(0o755)


def killed_after(work):
    if pid := os.fork():
        assert os.WIFSIGNALED(os.waitpid(pid, 0)[1])
        return
    try:
        _still_open = work()
        os.kill(os.getpid(), signal.SIGKILL)
    finally:
        os._exit(1)


def leave_a_hot_wal(home):
    """As 0.1.0 did when it was killed: the last change is only in the -wal file."""

    def change():
        db = sqlite3.connect(home / "cardgames.db", isolation_level=None)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("UPDATE matches SET summary = 'the last move'")
        return db

    killed_after(change)
    assert b"the last move" not in (home / "cardgames.db").read_bytes()


def summaries(home):
    with closing(Database(home)) as database:
        return [row[0] for row in database.rows("SELECT summary FROM matches")]


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("path", "is_local"),
    [
        ("/var/ana", True),
        ("/net-homes/ana", False),
        ("/net-homes/scratch/ana", True),
        ("/net-homes-2/ana", True),
        ("/my files/ana", False),
        ("/covered/ana", False),
    ],
)
def test_the_nearest_and_latest_mount_decides(mount, path, is_local):
    mount(
        "a /net-homes autofs rw 0 0\nb:/h /net-homes nfs rw 0 0\nc / ext4 rw 0 0\n"
        "d /net-homes/scratch xfs rw 0 0\n//e/f /my\\040files cifs rw 0 0\n"
        "g /covered ext4 rw 0 0\nh /covered fuse.sshfs rw 0 0\n"
    )
    assert disks.is_local(Path(path)) == is_local


def test_a_link_is_followed_and_an_unknown_disk_is_not_trusted(home, on_nfs, tmp_path):
    (tmp_path / "link").symlink_to(home)
    assert disks.is_local(tmp_path) and not disks.is_local(tmp_path / "link")
    disks.MOUNTS.unlink()
    assert not disks.is_local(tmp_path)


@pytest.mark.parametrize("hosted", [False, True])
def test_only_a_local_disk_has_a_wal(home, mount, hosted):
    for kind, journal in [("nfs", "truncate"), ("ext4", "wal"), ("nfs4", "truncate")]:
        mount(f"a / {kind} rw 0 0\n")
        folder = home / "server" if hosted else home
        with closing(Database(folder, hosted=hosted)) as database:
            assert database.rows("PRAGMA journal_mode") == [(journal,)]
            assert (folder / "cardgames.db-shm").exists() == (journal == "wal")


def test_on_nfs_a_hot_wal_of_0_1_0_opens_whole_and_is_gone(home, on_nfs):
    leave_a_hot_wal(home)
    assert summaries(home) == ["the last move"] * 10
    assert not [*home.glob("*-wal"), *home.glob("*-shm")]


def kill_in_a_save(home):
    def half(db):
        # More than the cache holds, so that the file itself has been changed.
        db.execute("UPDATE matches SET summary = 'torn', position = zeroblob(200000)")
        os.kill(os.getpid(), signal.SIGKILL)

    killed_after(lambda: Database(home).write(half))
    assert b"torn" in (home / "cardgames.db").read_bytes()


def test_on_nfs_a_kill_in_a_save_loses_only_that_save(home, on_nfs):
    before = summaries(home)
    kill_in_a_save(home)
    with read_only(home):
        assert summaries(home) == before
    assert summaries(home) == before


async def test_on_nfs_two_programs_are_kept_off_one_game(on_nfs):
    with closing(LocalLibrary()) as first, closing(LocalLibrary()) as second:
        with closing(first.resume(1)), pytest.raises(StoreError, match="in another window"):
            second.resume(1)
        second.resume(1).close()


@pytest.mark.parametrize("migrated", [False, True])
def test_a_read_only_home_has_its_history_records_replays_and_exports(
    cardgames, home, tmp_path, monkeypatch, migrated
):
    def look(name):
        export = home.parent / name
        assert cardgames("export 2", export)[0] == 0
        with closing(LocalLibrary()) as library:
            frames = len(library.replay(2).tracks[None])
        return cardgames("history"), cardgames("history --records"), export.read_text(), frames

    with monkeypatch.context() as elsewhere:
        if not migrated:
            unpacked(RELEASES[0], tmp_path / "writable")
            elsewhere.setenv("CARDGAMES_HOME", str(tmp_path / "writable"))
        usual = look("usual.json")
    before = files(home)
    with read_only(home):
        assert look("read-only.json") == usual
        code, _, err = cardgames("history --delete 2")
        assert code == 2 and "not being saved" in err
    assert files(home) == before


def test_a_read_only_home_shows_what_is_in_a_hot_wal(home):
    leave_a_hot_wal(home)
    with read_only(home):
        assert summaries(home) == ["the last move"] * 10


def test_a_damaged_read_only_store_is_named_and_left(home):
    (home / "cardgames.db").write_text("not a database" * 99)
    with read_only(home), pytest.raises(StoreError, match="file is not a database"):
        summaries(home)


def test_plain_mode_says_at_once_that_it_is_not_saving(cardgames, home, monkeypatch):
    def play():
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n\n")))
        return cardgames("play kanoka --plain --seed 3 --players Ana,bot")

    assert "not being saved" not in play()[1]
    with read_only(home):
        code, out, err = play()
    assert code == 0 and out.count("not being saved") == 1
    assert out.index("This game is not being saved.") < out.index("Ana, choose")
    assert out.endswith("It could not be saved.\n") and "readonly" in err


async def test_saving_catches_up_when_the_home_can_be_written_again(home):
    with closing(LocalLibrary()) as library:
        with read_only(home):
            library.remember("speed", "slow")
            assert library.count(None) == 10
        with closing(library.start(plan_for("kanoka", "Ana,Bo"))) as link:
            link.open(lambda message: None)
    with closing(LocalLibrary()) as library:
        assert (library.count(None), library.setting("speed")) == (11, "slow")
