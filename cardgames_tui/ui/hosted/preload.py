"""Does once, before any session is forked, the work that every session would repeat."""

import asyncio
import socket
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from textual.css.stylesheet import Stylesheet
from textual.widgets import Button, TextArea

from cardgames_tui import ui
from cardgames_tui.decks.offers import whole_pool
from cardgames_tui.engine.codec import decode
from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import OpenTable, Welcome
from cardgames_tui.link.hosted.remote import HubLine, release
from cardgames_tui.link.hosted.wire import prepare
from cardgames_tui.link.plan import Plan
from cardgames_tui.link.replay import outline_of
from cardgames_tui.link.review import Review
from cardgames_tui.link.trial import TrialGame
from cardgames_tui.puzzles.catalogue import puzzles_of
from cardgames_tui.ui.hosted.app import HostedApp


def preload() -> Stylesheet:
    """Returns every screen's styles, parsed. A session would parse them all again for each."""
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    for late in ("textual.drivers.linux_driver", "cardgames_tui.decks.lists"):
        import_module(late)
    for info in GAMES.values():
        prepare(info.id)
        whole_pool(info.id)
        info.load().house_rules.options()
        if info.has_puzzles:
            puzzles_of(info.id)
    _build_converters()
    release()
    return asyncio.run(_rehearse())


def _build_converters() -> None:
    """Those that are not the wire's. Pydantic builds each on first use, even a use that fails."""
    views = [info.load().view for info in GAMES.values()]
    for kind in (tuple, object, Plan, OpenTable, Review, TrialGame, *views):
        with suppress(ValueError):
            decode(kind, None)
    with suppress(ValueError):
        outline_of(None)


async def _rehearse() -> Stylesheet:
    """Textual imports modules, and parses a widget's styles, when it first shows one."""
    ours, theirs = socket.socketpair()
    app, game = HostedApp(HubLine(ours), Welcome("", "", {})), next(iter(GAMES.values()))
    # Shared styles first, since a later file wins a tie.
    app.stylesheet.read_all([*app.css_path, *sorted(Path(ui.__file__).parent.glob("*/**/*.tcss"))])
    with ours, theirs:
        async with app.run_test(tooltips=True, notifications=True) as pilot:
            await app.screen.mount(Button(), TextArea())
            for show in (
                app.open_menu,
                app.action_chat,
                app.action_mute,
                app.show_settings,
                partial(app.show_rules, game),
            ):
                show()
                await pilot.pause()
    return app.stylesheet
