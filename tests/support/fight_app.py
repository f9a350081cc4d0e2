"""The app in a game of Card Kata, with the table and the screen on one hand-wound clock."""

from contextlib import asynccontextmanager

from tests.support.app import running
from tests.support.fights import laid_out
from tests.support.timer import FakeTimer


class Ring:
    def __init__(self, ui, table, timer):
        self.ui, self.table, self.timer = ui, table, timer

    def __getattr__(self, name):
        return getattr(self.ui, name)

    def wait(self, ms):
        while ms > 0:
            step, ms = min(ms, 100), ms - 100
            self.ui.now += step / 1000
            self.timer.wait(step)
        self.ui.wait(0)

    async def hit(self, keys, gap=200):
        for key in keys:
            self.wait(gap)
            await self.ui.press(key)

    def lay_out(self, *slots, **layout):
        """Swap in a fight laid out by hand, at the same time."""
        state, now = laid_out(*slots, **layout), self.referee.now
        state.now = state.last_play = now
        self.referee.restore(state)
        self.table.publish()


@asynccontextmanager
async def fighting(plan=None, size=(80, 24), speed="normal", hosted=False, newcomer=False):
    """Without a plan, the latest saved game."""
    async with running(size=size, speed=speed) as ui:
        if not newcomer:
            ui.app.library.advance("introduced", "race")
        link = ui.app.library.start(plan) if plan else ui.app.library.resume(None)
        table = link._table
        table.clock.timer, table.policy.hosted = FakeTimer(), hosted
        ui.app.open_game(link)
        await ui.settle()
        if hosted:
            await ui.press("enter")
        yield Ring(ui, table, table.clock.timer)
