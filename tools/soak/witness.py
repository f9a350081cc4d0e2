"""Real programs at play, with a record kept outside them of what their players were shown."""

import os
import select
import socket
import sqlite3
import sys
import time
import zlib
from contextlib import closing, suppress

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import AtTable, Enter, Ping, Pong
from cardgames_tui.link.hosted.remote import greet
from cardgames_tui.link.hosted.wire import FROM_HUB, pack, unpack
from cardgames_tui.link.messages import Answer, Rematch, Request, Resume, Seated, Tap, Update
from cardgames_tui.ui.enter_guard import REPEAT_SECONDS
from cardgames_tui.ui.games.kata.controls import KEY_ORDER
from tests.server.rig import table_for
from tests.support.terminal import PATIENCE, Terminal

WATCHED = """
import os, sys, zlib
from cardgames_tui.cli.main import main
from cardgames_tui.table.snapshot import dump_position
from cardgames_tui.table.table import Table

journal = os.open(sys.argv.pop(1), os.O_WRONLY)

def publish(table, usual=Table.publish):
    mark = zlib.crc32(dump_position(table.live_match.referee).encode())
    mark = f"{len(table.live_match.recorder.stored)}/{mark}"
    os.write(journal, f"begun {mark}\\n".encode())
    usual(table)
    os.write(journal, f"{'saved' if table.live_match.saved else 'unsaved'} {mark}\\n".encode())

Table.publish = publish
main()
"""


def stored_games(home):
    """By number, each game's mark and whether it is over. The file must be sound."""
    with closing(sqlite3.connect(home / "cardgames.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        steps = "SELECT sum(count) FROM steps WHERE match = id"
        rows = db.execute(f"SELECT id, ({steps}), position, outcome FROM matches").fetchall()
    return {
        number: (f"{steps}/{zlib.crc32(position.encode())}", outcome is not None)
        for number, steps, position, outcome in rows
    }


class LocalPlayer(Terminal):
    """`cardgames` on a terminal. It tells a pipe as it begins to save each move, and after."""

    def __init__(self, home, *arguments):
        pipe = home / "journal"
        pipe.unlink(missing_ok=True)
        os.mkfifo(pipe)
        self._journal, self.entries = os.open(pipe, os.O_RDWR | os.O_NONBLOCK), []
        self._pressed = 0.0
        command = [sys.executable, "-c", WATCHED, pipe, *arguments, "--speed", "instant"]
        super().__init__(command, env={"CARDGAMES_HOME": str(home)})

    def __exit__(self, *_):
        super().__exit__()
        self.catch_up()
        os.close(self._journal)

    def catch_up(self):
        with suppress(BlockingIOError):
            lines = os.read(self._journal, 1 << 16).decode().splitlines()
            self.entries += [tuple(line.split()) for line in lines]

    def marks(self, word):
        return [mark for said, mark in self.entries if said == word]

    def play_until(self, condition, rng):
        """Takes the highlighted choice, or fights. It also stops if the game does."""
        give_up = time.monotonic() + PATIENCE
        while not condition() and b"game over" not in self.output:
            assert self.process.poll() is None and time.monotonic() < give_up, self.text
            ready = select.select([self, self._journal], [], [], 0.02)[0]
            self.catch_up()
            if self in ready:
                self.read(0)
            if self.entries and time.monotonic() > self._pressed + REPEAT_SECONDS * 1.2:
                self._pressed = time.monotonic()
                self.send(rng.choice("wesf "), "enter")


class Remote:
    """Somebody on a server's Unix socket, who answers at once and remembers what they saw."""

    def __init__(self, server, name, game):
        self.name, self.game = name, game
        self.log, self.update, self.table = [], None, None
        self.connect(server)

    def connect(self, server):
        self._socket, self._unread = socket.socket(socket.AF_UNIX), b""
        self._socket.connect(str(server.socket))
        greet(self._socket, self.name)
        self.before, self.update = (self.log, self.update), None

    def fileno(self):
        return self._socket.fileno()

    def close(self):
        self._socket.close()

    def send(self, message):
        with suppress(ConnectionError):
            self._socket.sendall(pack(message, self.game if isinstance(message, Request) else None))

    def hear(self):
        """False once the server has gone."""
        data = b""
        with suppress(ConnectionError):
            data = self._socket.recv(1 << 20)
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            match message := unpack(line, FROM_HUB):
                case Ping():
                    self.send(Pong())
                case AtTable():
                    self.table = message.table
                case Seated():
                    (self.seat,) = message.seats
                    self.log, self.update = list(message.logs[self.seat]), None
                case Update():
                    self.update = message
                    frames = (step[self.seat] for step in message.steps)
                    self.log += [frame.text for frame in frames if frame.text]
        return bool(data)

    def until(self, condition):
        while not condition():
            assert self.hear()

    def move(self, rng):
        update = self.update
        if update is None:
            return
        if update.ending:
            self.send(Rematch())
        elif update.clock and update.clock.paused:
            self.send(Resume())
        elif update.clock:
            self.send(Tap(self.seat, rng.choice(KEY_ORDER)[1], round(time.monotonic() * 1000)))
        for ask in update.asks:
            moves = [choice.move for choice in ask.prompt.choices if not choice.refusal]
            self.send(Answer(ask.seat, ask.number, rng.choice(moves)))

    def check_nothing_seen_is_lost(self):
        """After `connect`. A rematch may have been on its way."""
        self.until(lambda: self.update)
        log, update = self.before
        if update and not update.ending:
            assert self.log[: len(log)] == log, self.game
        return len(log)


def seat_everybody(server):
    """Two people at a table of each game."""
    people = []
    for game in GAMES:
        host, friend = (Remote(server, f"{name}{len(people)}", game) for name in ("Ana", "Bo"))
        host.send(table_for(game))
        host.until(lambda host=host: host.table)
        friend.send(Enter(host.table.id))
        people += [host, friend]
    for one in people:
        one.until(lambda one=one: one.update)
    return people


def play_round(people, rng):
    for one in people:
        one.move(rng)
    for one in select.select(people, [], [], 0.05)[0]:
        assert one.hear()


def restart(server, people):
    """After the server has been stopped. Returns the number of log lines found again."""
    server.process.wait(PATIENCE)
    for one in people:
        while one.hear():
            pass
        one.close()
    server.start()
    for one in people:
        one.connect(server)
    return sum(one.check_nothing_seen_is_lost() for one in people)
