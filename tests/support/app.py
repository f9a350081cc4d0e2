"""Drives the real app with no terminal, on a clock that moves only when told to."""

import asyncio
from contextlib import asynccontextmanager, closing

import textual.screen
from rich.cells import cell_len
from textual import events
from textual._context import visible_screen_stack
from textual.css.stylesheet import Stylesheet
from textual.keys import _character_to_key

from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.plan import Plan, parse_players
from cardgames_tui.ui.app import CardGamesApp
from cardgames_tui.ui.enter_guard import EnterGuard
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.play.screen import GameScreen
from cardgames_tui.ui.widgets.picture import Picture
from tests.support.assist import ask_for


def cached(parse):
    parsed = {}

    def parse_once(stylesheet, *source, **options):
        key = (stylesheet._variables.get("accent"), *source, *options.items())
        if key not in parsed:
            parsed[key] = parse(stylesheet, *source, **options)
        return parsed[key]

    return parse_once


# Nobody sees a test's frames, and `Driver` has one drawn whenever it looks.
textual.screen.UPDATE_PERIOD = 0.25
# Every app has the same styles, which would be parsed again for each test.
Stylesheet._parse_rules = cached(Stylesheet._parse_rules)


def plan_for(game, players="Ana,bot", seed=1, decks=(), rules=None):
    seated = parse_players(players)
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
        return self.app.page.link._table.live_match.referee

    @property
    def _table(self):
        return self.app.page.link._table

    @property
    def strips(self):
        """The rows as the terminal would get them."""
        self.screen._on_timer_update()
        visible_screen_stack.set(self.app._background_screens)
        return self.screen._compositor.render_strips()

    @property
    def text(self):
        self._paint()
        if isinstance(self.screen, CanvasPage):
            return self.screen.surface.canvas.text()
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    def wait(self, seconds):
        self.now += seconds
        if hasattr(self.app.page, "advance"):
            self.app.page.advance()

    async def send(self, *events):
        """Events that arrive together, as from the terminal."""
        for event in events:
            await self.app.on_event(event)
        await self.settle()

    def key(self, key):
        """Textual's name for a key, or a character."""
        character = " " if key == "space" else key if len(key) == 1 else None
        event = events.Key(_character_to_key(key) if len(key) == 1 else key, character)
        event.time = self.now
        return event

    async def press(self, *keys):
        """Each key as a deliberate press, with the bots given time to answer it."""
        for key in keys:
            await self.send(self.key(key))
            self.app.input.enter_guard = EnterGuard()

    async def type(self, text):
        """In one burst."""
        await self.send(*map(self.key, text))

    async def paste(self, text):
        await self.send(events.Paste(text))

    async def click(self, text):
        """Click the first place that shows this text."""
        y, line = next((y, line) for y, line in enumerate(self.text.split("\n")) if text in line)
        await self.click_at(cell_len(line[: line.index(text)]), y)

    async def click_at(self, x, y):
        await self.mouse(x, y, events.MouseDown, events.MouseUp)

    async def mouse(self, x, y, *kinds):
        await self.send(*(kind(None, x, y, 0, 0, 1, False, False, False, x, y) for kind in kinds))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        # Textual tells the screens on a timer, which may not have rung yet.
        self.app._check_resize()
        await self.pilot.pause()
        await self.settle()

    async def settle(self):
        """Until the input has had its effect, the bots have moved and the screen is laid out."""
        await self.app.input.join()
        if isinstance(self.app.page, GameScreen) and (table := self._table):
            while thoughts := list(table._thoughts._tasks.values()):
                await asyncio.wait(thoughts)
        await self.app.animator.wait_until_complete()
        for _ in range(10):
            screen = self.screen
            if not (screen._layout_required or screen._scroll_required or screen._callbacks):
                break
            screen._on_timer_update()
            await self.app.input.join()
            await self.app.animator.wait_until_complete()

    def _paint(self):
        for picture in self.screen.query(Picture):
            picture._paint_afresh()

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
async def running(plan=None, size=(80, 24), speed="instant", resume=False, assist="guide"):
    """The app at its menu, in a new game, or in the latest saved one.

    With the guide, Enter plays sensibly. An `assist` of None leaves the help as it was.
    """
    with closing(LocalLibrary(bot_pause=0)) as library:
        if assist:
            ask_for(library, assist)
        app = CardGamesApp(library, speed)
        async with app.run_test(size=size) as pilot:
            driver = Driver(app, pilot)
            if plan or resume:
                app.open_game(library.resume(None) if resume else library.start(plan))
            await driver.settle()
            yield driver
