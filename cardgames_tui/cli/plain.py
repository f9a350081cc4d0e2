"""Runs a game, or the workshop, as lines of text on the standard streams."""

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
from cardgames_tui.link.replay import Replay
from cardgames_tui.ui.plain import streams, wording
from cardgames_tui.ui.plain.game import PlainGame
from cardgames_tui.ui.plain.replay import PlainReplay


def launch_plain(open_game: Callable[[LocalLibrary], Link]) -> None:
    run_plain(lambda library: _play(open_game(library), library))


def launch_plain_competition(open_it: Callable[[LocalLibrary], int]) -> None:
    run_plain(lambda library: _compete(library, open_it(library)))


def launch_plain_workshop() -> None:
    run_plain(_keep_decks)


def launch_plain_replay(replay: Replay) -> None:
    run_plain(
        lambda library: PlainReplay(replay, read_line, streams.line_writer(library, say)).play()
    )


def run_plain(work: Callable[[LocalLibrary], Coroutine[None, None, None]]) -> None:
    # asyncio's own handler would leave the first Ctrl+C waiting for a line.
    usual = signal.signal(signal.SIGINT, _interrupt)
    with closing(LocalLibrary(bot_pause=0, timed=False)) as library:
        try:
            asyncio.run(work(library))
        except OSError as error:
            if error.errno == errno.EIO:
                # The terminal has closed, so nothing more can be written or flushed.
                os._exit(HUNG_UP)
            raise
        finally:
            signal.signal(signal.SIGINT, usual)
            for notice in library.notices():
                click.echo(notice, err=True)


async def _play(link: Link, library: Library) -> None:
    with closing(link):
        game = PlainGame(link, library, read_line, streams.line_writer(library, say))
        finished = await game.play()
    if finished and (competition := played_for(game.occasion)[0]):
        await _compete(library, competition)
    # Not a question, and not among the game's lines: a program may be reading those to their end.
    if game.to_review is not None and sys.stderr and sys.stderr.isatty():
        click.echo(f"To see what mattered: cardgames review {game.to_review} --plain", err=True)


async def _compete(library: Library, number: int) -> None:
    from cardgames_tui.ui.plain.competition import play_through

    await play_through(library, number, streams.line_writer(library, say), read_line)


async def _keep_decks(library: Library) -> None:
    from cardgames_tui.ui.plain.decks import PlainDecks

    write = streams.line_writer(library, say)
    decks = PlainDecks(library, write)
    words = wording.help_lines(wording.DECK_WORDS | {"quit": "leave"})
    write("The deck workshop.", *words)
    while (line := await read_line()) is not None:
        if not decks.obey(line):
            if line.strip().lower() == "quit":
                return
            write(*words)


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
