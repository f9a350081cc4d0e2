"""Does once, before any session is forked, the work that every session would repeat."""

import asyncio
import socket
from importlib import import_module
from pkgutil import walk_packages

from textual.css.stylesheet import Stylesheet

from cardgames_tui.engine.codec import encode
from cardgames_tui.games import GAMES
from cardgames_tui.link.lobby import OpenTable, Welcome
from cardgames_tui.link.plan import Plan
from cardgames_tui.link.remote import HubLine, release
from cardgames_tui.link.wire import prepare
from cardgames_tui.ui import canvas, games
from cardgames_tui.ui.hosted.app import HostedApp


def preload() -> Stylesheet:
    """Returns Textual's parsed styles, which are a quarter of the cost of starting an app."""
    for package in (games, canvas):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    import_module("cardgames_tui.ui.screens.settings")
    import_module("textual.drivers.linux_driver")
    import_module("textual.scrollbar")
    import_module("cardgames_tui.ui.screens.play.race_screen")
    for info in GAMES.values():
        prepare(info.id)
        info.load().house_rules.options()
    # Pydantic builds a converter on first use.
    for remembered in (Plan("", ()), OpenTable(Plan("", ()))):
        encode(remembered)
    release()
    return asyncio.run(_rehearse())


async def _rehearse() -> Stylesheet:
    """Textual imports modules and parses its styles on an app's first run."""
    ours, theirs = socket.socketpair()
    with ours, theirs:
        async with HostedApp(HubLine(ours), Welcome("", "", {}, {})).run_test() as pilot:
            await pilot.pause()
            return pilot.app.stylesheet
