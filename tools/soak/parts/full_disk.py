"""A disk that fills at any point, and is then cleared. It needs Linux.

A limit on the size of one process's files stands in for the disk.
"""

import os
import resource
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from cardgames_tui.store.database import Database
from tests.compatibility.facts import RELEASES, games_of, unpacked
from tests.server.real import Server
from tests.support.terminal import CARDGAMES, PATIENCE, ROOT
from tools.soak.witness import LocalPlayer, play_round, restart, seat_everybody, stored_games

FULL = 30


# Python would leave its own compiled files cut short, and fail on them ever after.
@patch.dict(os.environ, PYTHONDONTWRITEBYTECODE="1")
def run(numbers, tally):
    games = games_of(RELEASES[-1])
    for number in numbers:
        scene, game = SCENES[number % len(SCENES)], games[number // len(SCENES) % len(games)]
        with tally.trial(f"trial {number} ({scene.__name__})"), TemporaryDirectory() as home:
            scene(Path(home), game, Random(number))
            tally.counts[f"full disks during {scene.__name__.replace('_', ' ')}"] += 1


def leave_room(process, size=resource.RLIM_INFINITY):
    """With 0, this process."""
    sys.dont_write_bytecode |= process == 0
    resource.prlimit(process, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def migrated(home):
    expected = unpacked(RELEASES[-1], home)
    with closing(Database(home)) as database:
        database.open()
    return expected


def local_play(home, game, rng):
    """Play goes on and says so. The last save is kept, and the next with room catches up."""
    number = migrated(home)["saves"][game]["number"]
    before = stored_games(home)
    with LocalPlayer(home, "resume", str(number)) as player:
        player.play_until(lambda: player.marks("saved"), rng)
        leave_room(player.process.pid, rng.choice([0, rng.randrange(60_000)]))
        player.play_until(lambda: len(player.marks("unsaved")) > 1, rng)
        player.until("not saved", "not being saved", "game over")
        if rng.random() < 0.5:
            leave_room(player.process.pid)
            count = len(player.marks("saved"))
            player.play_until(lambda: len(player.marks("saved")) > count, rng)
        player.send("ctrl+c")
        assert player.exit_code() == 0
    assert b"Games are not being saved" in player.output or not player.marks("unsaved")
    after = stored_games(home)
    assert after.pop(number)[0] == player.marks("saved")[-1]
    assert after.items() <= before.items() and len(after) == len(before) - 1


def hosting(home, game, rng):
    """Tables that were opened with no room are there after a restart, if room came first."""
    with Server(home) as server:
        leave_room(server.process.pid, rng.choice([0, rng.randrange(60_000)]))
        people = seat_everybody(server)
        for _ in range(5):
            play_round(people, rng)
        assert not all(one.update.saved for one in people)
        leave_room(server.process.pid)
        server.process.terminate()
        assert restart(server, people)
        for one in people:
            one.close()
    assert "Traceback" not in (server.home / "server" / "server.log").read_text()


def commands(home, game, rng):
    """Each says why in one line, and leaves every old file as it was."""
    migrated(home)
    before, kept = stored_games(home), home / "kept"
    kept.mkdir()
    (kept / "old.json").write_text("old")
    for room, *words in (
        (rng.randrange(33_000, 40_000), "export", "4", kept / "old.json", "--force"),
        (rng.randrange(33_000, 40_000), "export", "4", kept / "new.json"),
        (rng.randrange(500), "deck", "new", game, kept / "deck.json"),
        (rng.randrange(500), "simulate", game, "--games", "3", "--log", home / "log"),
        (0, "history", "--delete", "1"),
    ):
        done = subprocess.run(
            [*CARDGAMES, *words],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            cwd=ROOT,
            env=os.environ | {"CARDGAMES_HOME": str(home)},
            preexec_fn=lambda room=room: leave_room(0, room),
            timeout=PATIENCE,
        )
        assert (done.returncode, done.stderr.count("\n")) == (2, 1), (words, done.stderr)
        assert {path.name: path.read_text() for path in kept.iterdir()} == {"old.json": "old"}
    assert stored_games(home) == before


SCENES = (local_play, hosting, commands)
