"""The hosted app with no terminal, on a line to a hub in this process."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from cardgames_tui.link.hosted.lobby import Hello
from cardgames_tui.link.hosted.remote import release
from cardgames_tui.server.lobby.hub import Hub
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.ui.hosted.app import HostedApp
from tests.server.rig import Client, DirectLine, think
from tests.support.app import Driver
from tests.support.assist import ask_for

PATIENCE = 30
SEED = 1
"""With it the first seat moves first in Kanoka."""


class Guest(Driver):
    _table = None

    def __init__(self, app, pilot, hub, visitor):
        super().__init__(app, pilot)
        self.hub, self.visitor, self.client = hub, visitor, app.client

    @property
    def room(self):
        return self.hub.visitors[self.visitor]

    def friend(self, name, game="kanoka", *, keyless=False):
        """Somebody else on the server, who has no screen."""
        friend = Client(self.hub, None if keyless else f"key:{name}", "127.0.0.1")
        friend.send(Hello(release(), name))
        friend.game = game
        return friend

    async def settle(self):
        # An app that has crashed never comes to rest.
        async with asyncio.timeout(PATIENCE):
            await super().settle()

    async def until(self, wanted):
        """Some text is on the screen, or a condition holds."""
        holds = wanted if callable(wanted) else lambda: wanted in self.text
        give_up = asyncio.get_running_loop().time() + PATIENCE
        await self.settle()
        while not holds():
            assert self.app.is_running, "the session has ended"
            assert asyncio.get_running_loop().time() < give_up, f"{wanted}?\n{self.text}"
            await asyncio.sleep(0.005)
            await self.settle()

    async def press(self, *keys, until=""):
        await super().press(*keys)
        await self.until(until)

    async def choose(self, row, until=""):
        """A row of a numbered menu, by its key."""
        await self.until(f"  {row}")
        await self.press(self.text.partition(f"  {row}")[0][-1], until=until)


@asynccontextmanager
async def hosted(home, name="Ana", size=(80, 24), assist="guide", before=None):
    """`before(hub)` may prepare the server, and give the name and the key to connect with."""
    home.mkdir()
    hub = Hub(home, Limits(), think)
    line = DirectLine(hub, *(before(hub) if before else [name]))
    app = HostedApp(line, line.welcome)
    app.speed = "instant"
    ask_for(app.library, assist)
    with patch("secrets.randbits", return_value=SEED):
        async with app.run_test(size=size, notifications=True) as pilot:
            guest = Guest(app, pilot, hub, line.client.visitor)
            await guest.until("Here: ")
            yield guest
    hub.close("")
