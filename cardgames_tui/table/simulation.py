"""Many games between bots."""

import os
import signal
from collections.abc import Iterator, Mapping, Sequence
from multiprocessing import Pool
from pathlib import Path

from cardgames_tui.bots.levels import find_bot
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.text import printable, quoted
from cardgames_tui.games import find_game
from cardgames_tui.link.plan import Player, named, parse_player
from cardgames_tui.table.bot_game import GameResult, Series
from cardgames_tui.table.report import Report, Tally
from cardgames_tui.table.setup import Decks, chosen_seed, make_setup


def simulate(
    game: str,
    players: Sequence[str] = ("normal", "normal"),
    games: int = 100,
    *,
    seed: int | None = None,
    decks: Decks = None,
    rules: Mapping[str, object] | None = None,
    swap_seats: bool = False,
    jobs: int = 1,
    log: str | os.PathLike[str] | None = None,
) -> Report:
    """Play bots against each other. A player is a level, such as "normal" or "bot:normal"."""
    info = find_game(game)
    words = players.split(",") if isinstance(players, str) else players
    if not isinstance(words, Sequence):
        raise SetupError(f"players must be a list of bots, not {quoted(players)}.")
    levels = tuple(_level(word) for word in words)
    for level in levels:
        find_bot(info.load(), level)
    for name, count in (("games", games), ("jobs", jobs)):
        if not isinstance(count, int) or count < 1:
            raise SetupError(f"The number of {name} must be at least 1, not {quoted(count)}.")
    names = [player.name for player in named([Player("", level) for level in levels])]
    setup = make_setup(info, names, decks, rules)
    info.load().controller(setup)  # Refuses a bad set-up before the log file is touched.
    series = Series(info, setup, levels, chosen_seed(seed), swap_seats, log is not None)

    tally = Tally(len(levels))
    for result in _logged(_results(series, games, jobs), log):
        tally.add(result)
    bots = [f"bot:{level}" for level in levels]
    return tally.report(info.id, bots, series.seed, f"{info.load().length_unit}s")


def _level(word: str) -> str:
    level = parse_player(word).bot
    return word.strip() if level is None else level


def _results(series: Series, games: int, jobs: int) -> Iterator[GameResult]:
    numbers = range(1, games + 1)
    jobs = min(jobs, games, os.cpu_count() or 1)
    if jobs == 1:
        yield from map(series.play, numbers)
        return
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(series.play, numbers, chunksize=min(50, 1 + games // (4 * jobs)))


def _logged(
    results: Iterator[GameResult], log: str | os.PathLike[str] | None
) -> Iterator[GameResult]:
    if log is None:
        yield from results
        return
    try:
        with Path(log).open("w", encoding="utf-8") as file:
            for result in results:
                file.write(result.log)
                yield result
    except OSError as error:
        raise SetupError(f"Cannot write {printable(str(log))} ({error.strerror}).") from None
