"""Drives the real app with no terminal, on a clock that moves only when told to."""

import asyncio
from contextlib import asynccontextmanager, closing

from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.plan import Plan, parse_player
from cardgames_tui.ui.app import CardGamesApp
from cardgames_tui.ui.screens.play.screen import GameScreen


def plan_for(game, players="Ana,bot", seed=1, decks=(), rules=None):
    seated = tuple(parse_player(word) for word in players.split(","))
    return Plan(game, seated, tuple(decks), rules or {}, seed)


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot
        self.now = 1000.0
        app.clock = lambda: self.now

    @property
    def screen(self):
        return self.app.screen

    @property
    def referee(self):
        """The secret truth, to check the screen against."""
        return self.screen.link._table.live_match.referee

    @property
    def _table(self):
        return self.screen.link._table

    @property
    def text(self):
        return self.screen.surface.canvas.text()

    def wait(self, seconds):
        self.now += seconds
        if hasattr(self.screen, "advance"):
            self.screen.advance()

    async def press(self, *keys):
        """Each key as a deliberate press, with the bots given time to answer it."""
        for key in keys:
            self.app.key_time = self.now
            self.screen.press(key.lower(), key if len(key) == 1 else None)
            await self.settle()

    async def click(self, text):
        """Click the first place that shows this text."""
        y, line = next((y, line) for y, line in enumerate(self.text.split("\n")) if text in line)
        self.screen.click(line.index(text), y)
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def settle(self):
        while not self.screen.is_mounted:
            await self.pilot.pause()
        if isinstance(self.screen, GameScreen) and (table := self._table):
            while thoughts := list(table._thoughts._tasks.values()):
                await asyncio.wait(thoughts)
        self.screen.repaint()

    async def reach_decision(self):
        """Sit through animations and lift the curtain, up to a prompt or the end."""
        for _ in range(5000):
            playback = self.screen.playback
            if self.screen.animator.shot is None and (playback.ask or playback.ending):
                return
            self.wait(5)
            if playback.curtain is not None:
                self.wait(1)
                await self.press("enter")
        raise AssertionError(f"no decision came:\n{self.text}")

    async def take_defaults(self, decisions):
        """Press Enter this many times, or until the game ends."""
        for _ in range(decisions):
            await self.reach_decision()
            if self.screen.playback.ending:
                return
            await self.press("enter")
        await self.reach_decision()


@asynccontextmanager
async def running(plan=None, size=(80, 24), speed="instant", resume=False):
    """The app at its menu, in a new game, or in the latest saved one."""
    with closing(LocalLibrary(bot_pause=0)) as library:
        app = CardGamesApp(library, None, speed)
        async with app.run_test(size=size) as pilot:
            driver = Driver(app, pilot)
            if plan or resume:
                app.open_game(library.resume(None) if resume else library.start(plan))
            await driver.settle()
            yield driver
