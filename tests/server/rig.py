"""A hub in this process, with clients that speak the wire format and have no screen."""

import asyncio
import time
from contextlib import asynccontextmanager
from unittest.mock import Mock

from cardgames_tui.games import find_game
from cardgames_tui.link.hosted.lobby import (
    AtTable,
    Enter,
    Farewell,
    Hello,
    Lobby,
    Notice,
    OpenTable,
    Ping,
    Pong,
    Welcome,
)
from cardgames_tui.link.hosted.remote import HubLine, release
from cardgames_tui.link.hosted.remote_library import RemoteLibrary
from cardgames_tui.link.hosted.wire import FROM_HUB, pack, unpack
from cardgames_tui.link.messages import Answer, Request, Resume, Update
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.server.lobby.hub import Hub
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.server.lobby.people.visitor import Origin, Visitor


class Client:
    """Plays the part of the transport too, and keeps every byte that it is sent."""

    def __init__(self, hub, credential, address):
        self.lines, self.closed, self.last_words, self.game = [], False, None, "kanoka"
        self.lag = 0.0
        """How long it takes to answer a Ping. With None it is frozen."""
        self.visitor = Visitor(hub, Origin(credential, address), self._ended)
        self.visitor.connection_made(self)

    def set_write_buffer_limits(self, high):
        pass

    def is_closing(self):
        return self.closed

    def write(self, data):
        self.lines.append(data)
        if data == pack(Ping()) and self.lag is not None:
            asyncio.get_running_loop().call_later(self.lag, self.send, Pong())

    def abort(self):
        if not self.closed:
            self.closed = True
            asyncio.get_running_loop().call_soon(self.visitor.connection_lost, None)

    def _ended(self, last_words):
        self.last_words = last_words

    def send(self, message):
        self.visitor.data_received(
            pack(message, self.game if isinstance(message, Request) else None)
        )

    def all(self, kind):
        return [unpack(line, FROM_HUB) for line in self._lines_of(kind)]

    def last(self, kind):
        lines = self._lines_of(kind)
        return unpack(lines[-1], FROM_HUB) if lines else None

    def _lines_of(self, kind):
        start = b'{"type":"%s"' % kind.__name__.encode()
        return [line for line in self.lines if line.startswith(start)]

    @property
    def name(self):
        return self.last(Welcome).name

    @property
    def notice(self):
        return self.last(Notice).text

    @property
    def farewell(self):
        return self.last(Farewell).text

    @property
    def table(self):
        return self.last(AtTable).table

    @property
    def presences(self):
        return [seat.presence for seat in self.table.seats]

    @property
    def ask(self):
        return next(iter(self.last(Update).asks), None)

    def take_default(self):
        ask = self.ask
        self.send(Answer(ask.seat, ask.number, ask.prompt.choices[ask.prompt.default].move))


class DirectLine(HubLine):
    """To a hub on this same loop, which could never answer a call that blocks on a socket."""

    def __init__(self, hub, name, credential="key"):
        super().__init__(Mock())
        self.client = Client(hub, credential, "127.0.0.1")
        self.client.send(Hello(release(), name))
        self.welcome = self.client.last(Welcome)
        self._take(b"".join(self.client.lines[1:]))
        self.client.write = self._arrived

    async def open(self, receiver):
        self._receiver = receiver
        self._arrived(b"")

    def _write(self, line):
        self.client.visitor.data_received(line)

    def _read(self, seconds):
        raise AssertionError("the hub did not answer")

    def _arrived(self, data):
        self.client.lines.append(data)
        self._take(data)
        asyncio.get_running_loop().call_soon(self._deliver)


class Rig:
    def __init__(self, folder, caps):
        self._folder, self._caps, self._ahead = folder, caps, 0.0
        loop = asyncio.get_running_loop()
        began = loop.time()
        loop.time = lambda: began + self._ahead
        self.hub = Hub(folder, caps, think)

    def connect(self, name, key="", address="127.0.0.1"):
        """With a key named after the person; with None, as a guest."""
        client = Client(self.hub, None if key is None else f"key:{key or name}", address)
        client.send(Hello(release(), name))
        return client

    def library(self, name):
        line = DirectLine(self.hub, name, f"key:{name}")
        return RemoteLibrary(line, line.welcome)

    def pair(self, game="kanoka", **terms):
        """Ana and Bo, in a game that has been dealt."""
        ana, bo = self.connect("Ana"), self.connect("Bo")
        ana.game = bo.game = game
        ana.send(table_for(game, **terms))
        bo.send(Enter(ana.table.id))
        if ana.last(Update).clock:
            ana.send(Resume())
            bo.send(Resume())
        return ana, bo

    def referee(self, client):
        return self.hub.visitors[client.visitor].table.live_match.referee

    async def wait(self, seconds=0.0):
        """The loop's clock moves only here."""
        self._ahead += seconds
        for _ in range(10):
            await asyncio.sleep(0)

    async def drop(self, client):
        client.abort()
        await self.wait()

    async def lobby(self, client):
        await self.wait(10)
        return client.last(Lobby)

    async def crash(self):
        """Start again from the files. Nothing is written on the way down."""
        self.hub.close("")
        await self.wait()
        self.hub = Hub(self._folder, self._caps, think)

    async def play_out(self, *clients):
        deadline = time.monotonic() + 60  # A user's bot is a process, which starts in real time.
        while time.monotonic() < deadline:
            await self.wait()
            if clients[0].last(Update).ending:
                return
            for client in clients:
                if client.ask:
                    client.take_default()
        raise AssertionError("the game did not end")


async def think(turn):
    return turn.decide()


def _player(word):
    return Player("", word.removeprefix("bot:")) if word.startswith("bot:") else Player(word)


def table_for(game="kanoka", seats="me,open", decks=(), rules=None, seed=None, **terms):
    """Each seat is `me`, `open`, `bot`, `bot:NAME`, or the name of somebody at my keyboard."""
    words = seats.split(",")
    words += ["bot"] * (find_game(game).players[0] - len(words))
    players = tuple(Player("", "random") if word == "bot" else _player(word) for word in words)
    open_seats = tuple(at for at, word in enumerate(words) if word == "open")
    return OpenTable(Plan(game, players, decks, rules or {}, seed), open_seats, **terms)


def on_turn(*clients):
    """The client that is being asked, and then the others."""
    return sorted(clients, key=lambda client: client.ask is None)


@asynccontextmanager
async def running_hub(home, **caps):
    (home / "server").mkdir(parents=True, exist_ok=True)
    rig = Rig(home / "server", Limits(**caps))
    try:
        yield rig
    finally:
        rig.hub.close("")
