"""What a trial runs inside."""

import asyncio
import os
import sys
from contextlib import ExitStack, chdir, contextmanager, nullcontext
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from cardgames_tui import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.roster.fault import BotFault
from cardgames_tui.server.lobby.limits import Allowance
from cardgames_tui.simulation.bot_game import BotFailure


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


@contextmanager
def or_refused(refusals=None):
    try:
        yield
    except CardGamesError as error:
        assert str(error) and all(printable(line) == line for line in str(error).split("\n"))
        if refusals is not None:
            refusals[str(error)] += 1


@contextmanager
def no_stray_failure(*, limits=False):
    """A hub, a table and a job survive faults by logging them. Here they count.

    Those of a user's bot do not. Unless `limits`, nobody is too fast for a hub.
    """
    strays = []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: strays.append(context))

    def logged(logger, *words, exc_info=None):
        error = sys.exception() if exc_info is True else exc_info
        if error and not isinstance(error, BotFault | BotFailure):
            raise error

    with (
        patch("logging.Logger.error", logged),
        patch("logging.lastResort.emit"),
        nullcontext() if limits else patch.object(Allowance, "spend", lambda *_: True),
    ):
        yield
    for context in strays:
        raise context.get("exception") or AssertionError(context)
