"""The hosted screens, with no terminal, on a real socket to a hub in this process."""

import asyncio
import socket
from contextlib import asynccontextmanager

from textual import events

from cardgames_tui.link.lobby import Enter, Hello
from cardgames_tui.link.remote import HubLine, greet, release
from cardgames_tui.server.lobby.hub import Hub
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.server.lobby.visitor import Origin, Visitor
from cardgames_tui.ui.enter_guard import EnterGuard
from cardgames_tui.ui.screens.lobby.app import HostedApp
from tests.server.rig import Client, think
from tests.support.app import Driver


class Guest:
    def __init__(self, hub, app):
        self.hub, self.app = hub, app

    @property
    def screen(self):
        return self.app.screen

    @property
    def text(self):
        if self.app.screen is not self.app.page:
            return "\n".join(strip.text for strip in Driver.strips.fget(self))
        self.app.page.repaint()
        return self.app.page.surface.canvas.text()

    async def press(self, *keys, until=""):
        for key in keys:
            while not self.app.page.is_mounted:
                await asyncio.sleep(0)
            self.app.input.enter_guard = EnterGuard()
            await self.app.on_event(events.Key(key, key if len(key) == 1 else None))
            await self.app.input.join()
            await asyncio.sleep(0.001)
        async with asyncio.timeout(60):
            while until not in self.text:
                await asyncio.sleep(0.005)


@asynccontextmanager
async def hosted(home):
    home.mkdir()
    hub, (ours, theirs) = Hub(home, Limits(), think), socket.socketpair()
    visitor = Visitor(hub, Origin("key", "127.0.0.1"), lambda _: None)
    await asyncio.get_running_loop().connect_accepted_socket(lambda: visitor, ours)
    app = HostedApp(HubLine(theirs), await asyncio.to_thread(greet, theirs, "Ana"))
    app.speed = "instant"
    with theirs:
        async with app.run_test(size=(80, 24)):
            yield Guest(hub, app)
    hub.close("")


async def test_a_visitor_has_no_tool_that_touches_the_hosts_files(home):
    async with hosted(home) as ana:
        assert not ana.app.ENABLE_COMMAND_PALETTE


async def test_a_bot_takes_an_away_seat_from_the_menu_and_the_lobby_keeps_ones_own(home):
    async with hosted(home) as ana:
        await ana.press("n", "1", "enter", until="Waiting for 1 more player")
        bo = Client(ana.hub, "bo", "127.0.0.1")
        bo.send(Hello(release(), "Bo"))
        bo.send(Enter(1))
        bo.abort()
        await ana.press(until="Bo is away: wait, or esc for a bot")
        await ana.press("escape", until="Let a bot play for Bo")
        await ana.press(ana.text.partition("  Let a bot")[0][-1], until="A bot plays for Bo")
        await ana.press("escape", until="Lobby")
        await ana.press(ana.text.partition("  Lobby")[0][-1], until="your seat")
        await ana.press("down", "enter", until="Ana, choose a disc")


async def test_pass_and_play_on_one_connection_opens_behind_the_curtain(home):
    async with hosted(home) as ana:
        await ana.press("n", "1", "left", *"gran", until="At this keyboard")
        await ana.press("enter", until="Pass to ")


async def test_the_form_is_remembered_and_shows_the_hubs_refusal(home):
    async with hosted(home) as ana:
        await ana.press("n", "1", "left", *"ana", "down", "right", "down", "right", "enter")
        await ana.press(until="Two players are called 'ana'")
        await ana.press("escape", "n", "1", until="By code only")
        assert "30 seconds" in ana.text
        await ana.press("backspace", "enter", until="Pass to ")


async def test_a_timer_may_fall_between_a_rematch_and_its_first_update(home):
    async with hosted(home) as ana:
        await ana.press("n", "1", "enter", until="Waiting for 1 more player")
        await ana.press("b", until="Ana, choose a disc")
        ana.app.client.receive(ana.app.page.seated)
        ana.app.page.advance()
        assert "Ana, choose a disc" in ana.text
