"""Runs any part of plain mode on the standard streams."""

import asyncio
import errno
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import closing
from typing import NoReturn

import click

from cardgames_tui.cli.hang_up import HUNG_UP
from cardgames_tui.cli.output import say
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.competition import played_for
from cardgames_tui.link.library import Library
from cardgames_tui.link.link import Link
from cardgames_tui.ui.plain import streams
from cardgames_tui.ui.plain.game import PlainGame
from cardgames_tui.ui.plain.streams import ReadLine, Say

Activity = Callable[[LocalLibrary, ReadLine, Say], Coroutine[None, None, object]]


def run_plain(activity: Activity) -> None:
    # asyncio's own handler would leave the first Ctrl+C waiting for a line.
    usual = signal.signal(signal.SIGINT, _interrupt)
    with closing(LocalLibrary(bot_pause=0, timed=False)) as library:
        try:
            asyncio.run(activity(library, read_line, streams.line_writer(library, say)))
        except OSError as error:
            if error.errno == errno.EIO:
                # The terminal has closed, so nothing more can be written or flushed.
                os._exit(HUNG_UP)
            raise
        finally:
            signal.signal(signal.SIGINT, usual)
            for notice in library.notices():
                click.echo(notice, err=True)


async def play_game(link: Link, library: Library, read_line: ReadLine, say: Say) -> None:
    """And then the rest of its competition, if it has one."""
    with closing(link):
        game = PlainGame(link, library, read_line, say)
        finished = await game.play()
    if finished and (competition := played_for(game.occasion)[0]):
        from cardgames_tui.ui.plain.competition import play_through

        await play_through(library, competition, read_line, say)
    # Not a question, and not among the game's lines: a program may be reading those to their end.
    if game.to_review is not None and sys.stderr and sys.stderr.isatty():
        click.echo(f"To see what mattered: cardgames review {game.to_review} --plain", err=True)


def _interrupt(number: int, frame: object) -> NoReturn:
    raise KeyboardInterrupt


async def read_line() -> str | None:
    """It blocks, since nothing else need happen while a person decides."""
    if not sys.stdin:
        return None
    line = rest = sys.stdin.buffer.readline(streams.LONGEST_LINE)
    # The end of a line that is too long must not answer the next prompt.
    while len(rest) == streams.LONGEST_LINE and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(streams.LONGEST_LINE)
    return streams.decoded(line) if line else None
