"""A monkey at each screen in turn, free to wander from it. Time and luck follow from the seed."""

import asyncio
import os
from contextlib import ExitStack, asynccontextmanager, chdir, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from cardgames_tui.games import GAMES
from cardgames_tui.link.lobby import Enter, Hello, Leave, Say
from cardgames_tui.link.messages import Rematch, Update
from cardgames_tui.link.remote import release
from cardgames_tui.server.lobby.hub import Hub
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.table.local_link import LocalLink
from cardgames_tui.ui.hosted.app import HostedApp
from cardgames_tui.ui.screens.play.screen import GameScreen
from cardgames_tui.ui.speeds import SPEEDS
from tests.server.rig import Client, DirectLine, table_for, think
from tests.support.app import Driver, plan_for, running
from tests.support.history import play_out
from tests.support.timer import FakeTimer
from tools.soak.monkey import PASTES, Monkey
from tools.soak.onlooker import Onlooker

PLACES = ("menu", "set-up", "game", "lesson", "History", "game", "Settings", "Deck workshop")
PLACES += ("replay", "lobby", "hosted game")
"""Their number shares no factor with that of the games, so every pair comes round."""
FULL = 3 * len(PLACES) * len(GAMES)
INPUTS, INPUTS_A_VISIT = 300, 75
PLAYERS = ["[/b]Ana", "張三", "bot:random", "Wolfeschlegelsteinhausen", "bot:easy"]


def run(numbers, tally, inputs=INPUTS):
    for number in numbers:
        place, game = PLACES[number % len(PLACES)], list(GAMES)[number % len(GAMES)]
        rng, timer = Random(number), FakeTimer()
        with tally.trial(f"session {number} ({place}, {game})"), set_apart(rng, timer):
            asyncio.run(Session(place, game, rng, timer, tally).run(inputs))


@contextmanager
def set_apart(rng, timer):
    """An empty home, which is also where exports go."""
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory())
        for context in (
            chdir(home),
            patch.dict(os.environ, CARDGAMES_HOME=home),
            patch("secrets.randbits", Random(rng.random()).getrandbits),
            patch("cardgames_tui.server.lobby.limits.monotonic", timer.time),
            patch("cardgames_tui.table.clock.TableClock._timer", lambda own: own.timer or timer),
            # A hint would take longer than all the other keys together.
            patch("cardgames_tui.bots.search.Search.__call__", lambda *turn: turn[3][0]),
        ):
            stack.enter_context(context)
        yield


class Session:
    def __init__(self, place, game, rng, timer, tally):
        self.place, self.game, self.rng, self.timer, self.tally = place, game, rng, timer, tally
        self.hub = self.friend = self.onlooker = None

    async def run(self, inputs):
        strays = []
        asyncio.get_running_loop().set_exception_handler(lambda _, context: strays.append(context))
        if self.place in ("History", "replay"):
            await play_out(self.game, "Ana,bot:random", moves=12, resigning=0)
            await play_out(self.game, "Ana,Bo", moves=3)
        hosted = self.place in ("lobby", "hosted game")
        async with self.visiting() if hosted else running() as ui:
            ui.app.speed, monkey = self.rng.choice(list(SPEEDS)), Monkey(ui, self.rng)
            for number in range(inputs):
                if number % INPUTS_A_VISIT == 0:
                    await (self.go_hosted(ui) if hosted else self.go(ui))
                self.tally.counts[f"inputs at {type(ui.screen).__name__}"] += 1
                self.tally.counts["inputs"] += 1
                self.look(ui)
                await monkey.act()
                self.look(ui)
                await self.let_time_pass(ui)
                assert not strays, strays

    async def go(self, ui):
        app, info, rng = ui.app, GAMES[self.game], self.rng
        if self.place in ("game", "lesson") and isinstance(ui.app.page, GameScreen):
            return
        app.open_menu()
        await ui.settle()
        if self.place == "game":
            players = ",".join(rng.sample(PLAYERS, rng.choice(info.players)))
            app.open_game(app.library.start(plan_for(info.id, players, rng.randrange(999))))
        elif self.place == "lesson" and info.has_lesson:
            app.open_game(app.library.lesson(info.id))
        elif self.place == "set-up":
            app.open_setup(info)
        elif self.place != "menu":
            await ui.press({"Settings": "s", "Deck workshop": "w"}.get(self.place, "h"))
        await ui.settle()
        if self.place == "replay":
            await ui.press("end", "v")

    @asynccontextmanager
    async def visiting(self):
        self.hub = Hub(Path(), Limits(), think)
        line = DirectLine(self.hub, "Ana")
        app, self.visitor = HostedApp(line, line.welcome), line.client.visitor
        async with app.run_test(size=(80, 24)) as pilot:
            yield HostedDriver(app, pilot)
            assert not app.client.farewell
        self.hub.close("")

    async def go_hosted(self, ui):
        if self.place == "hosted game" and not isinstance(ui.app.page, GameScreen):
            ui.app.client.leave_table()
            ui.app.client.open_table(
                table_for(self.game, self.rng.choice(["me,open", "me,Cy", "open,me"]))
            )
        await ui.settle()

    def befriend(self):
        """Somebody else on the server, who follows the monkey about, plays, talks and drops out."""
        friend, roll = self.friend, self.rng.random()
        if friend is None or friend.closed:
            self.friend = Client(self.hub, "bo", "127.0.0.2")
            self.friend.send(Hello(release(), "Bo"))
            return
        own, wanted = self.hub.visitors[friend.visitor], self.hub.visitors[self.visitor]
        if roll < 0.03:
            friend.abort()
        elif roll < 0.08:
            friend.send(Say(self.rng.choice(PASTES)))
        elif wanted not in (own, None):
            friend.send(Leave() if own else Enter(wanted.seating.id))
        elif own and own.table:
            friend.game = own.game
            if friend.last(Update).ending:
                friend.send(Rematch())
            elif friend.ask:
                friend.take_default()

    async def let_time_pass(self, ui):
        ms = self.rng.choice([20, 150, 400, 800, 1500])
        self.timer.wait(ms)
        ui.wait(ms / 1000)
        if self.hub:
            self.befriend()
        await ui.settle()

    def look(self, ui):
        screen = ui.app.page
        if not isinstance(screen, GameScreen) or not (table := self.table_behind(screen)):
            return
        if self.onlooker is None or self.onlooker.playback is not screen.playback:
            self.onlooker = Onlooker(screen, table.live_match)
        self.tally.counts["secrets looked for"] += self.onlooker.check(ui.text)

    def table_behind(self, screen):
        """A guided game is scripted, and its coach may name any card."""
        if self.hub is None:
            return screen.link._table if isinstance(screen.link, LocalLink) else None
        room = self.hub.visitors[self.visitor]
        return room and room.table


class HostedDriver(Driver):
    _table = None

    async def settle(self):
        """Enough turns of the loop for a message to cross the socket and be answered."""
        for _ in range(25):
            await asyncio.sleep(0)
        await super().settle()
