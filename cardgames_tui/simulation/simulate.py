"""Many games between bots."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import combinations, islice
from multiprocessing import Pool
from pathlib import Path
from time import perf_counter
from typing import Any

from cardgames_tui.api import Choose
from cardgames_tui.decks.fairness import is_custom, title_of
from cardgames_tui.decks.loading import load_deck
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.persona import Persona
from cardgames_tui.engine.text import printable, quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.simulation.bot_game import GameResult, Series
from cardgames_tui.simulation.players import entrants
from cardgames_tui.simulation.report import Report, Tally
from cardgames_tui.table.setup import Decks, deck_sources, referee_for

BATCH_SECONDS = 0.1
"""Quick games go to a process in batches of about this long, since each trip has a cost."""
BATCHES_A_JOB = 4


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the report of the games that were finished."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report


def simulate(
    game: str,
    players: Sequence[str | Persona | Choose] = ("normal", "normal"),
    games: int = 100,
    *,
    seed: int | None = None,
    decks: Decks = None,
    rules: Mapping[str, Any] | None = None,
    swap_seats: bool = False,
    jobs: int = 1,
    log: str | os.PathLike[str] | None = None,
    matrix: bool = False,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play bots against each other. A player is a bot's name, such as "normal", or a function."""
    info = find_game(game)
    for name, count in (("games", games), ("jobs", jobs)):
        if not isinstance(count, int) or count < 1:
            raise SetupError(f"The number of {name} must be at least 1, not {quoted(count)}.")
    bots = entrants(info, players, jobs)
    rivals = _rivals(info, len(bots), decks) if matrix else ()
    plan = Plan(
        info.id,
        tuple(Player("", bot.level) for bot in bots),
        (),
        {} if rules is None else rules,
        seed,
    )
    first = referee_for(plan, rivals[:2] or decks)
    series = Series(info, first.setup, bots, first.stream.seed, swap_seats, log is not None, rivals)
    tally = _tally_for(series)  # Refuses a bad set-up before the log file is touched.

    heading = (info.id, [f"bot:{bot.name}" for bot in bots], series.seed)
    unit = f"{info.load().length_unit}s"
    try:
        with _log_writer(log) as write, closing(_results(series, games, jobs)) as results:
            for done, result in enumerate(results, start=1):
                with _uninterrupted():
                    write(result.log)
                    tally.add(result)
                if progress is not None:
                    progress(done)
    except KeyboardInterrupt:
        raise Interrupted(tally.report(*heading, unit, interrupted=True)) from None
    return tally.report(*heading, unit)


def _rivals(info: GameInfo, players: int, given: Decks) -> tuple[Deck, ...]:
    game = info.load()
    if not game.deck_per_seat:
        raise SetupError(f"In {info.title} all the players share one deck, so there is no matrix.")
    if players != 2:
        raise SetupError(f"A matrix is of games between 2 players, not {players}.")
    sources = deck_sources(given)
    decks = [load_deck(source, info.id) for source in sources or game.default_decks]
    if len(decks) < 2 or any(one == other for one, other in combinations(decks, 2)):
        raise SetupError("A matrix needs two or more decks, each given once.")
    return tuple(decks)


def _tally_for(series: Series) -> Tally:
    game, cards = series.info.load(), list[str]()
    for decks in list(combinations(series.matrix, 2)) or [series.setup.decks]:
        controller = game.controller(replace(series.setup, decks=decks))
        cards += game.card_use.names(controller) if game.card_use else ()
    custom = [deck.name for deck in series.decks() if is_custom(deck)]
    return Tally(len(series.levels), [title_of(deck) for deck in series.decks()], cards, custom)


def _results(series: Series, games: int, jobs: int) -> Generator[GameResult, None, None]:
    """In order. Only a few batches are ever waiting, however slowly they are taken."""
    numbers = iter(range(1, games + 1))
    jobs = min(jobs, games, os.cpu_count() or 1)
    if jobs == 1:
        yield from map(series.play, numbers)
        return
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        first = islice(numbers, BATCHES_A_JOB * jobs)
        waiting = deque(pool.apply_async(_play_batch, (series, [number])) for number in first)
        while waiting:
            results, seconds = waiting.popleft().get()
            size = max(1, int(len(results) * BATCH_SECONDS / seconds))
            if batch := list(islice(numbers, size)):
                waiting.append(pool.apply_async(_play_batch, (series, batch)))
            yield from results


def _play_batch(series: Series, numbers: list[int]) -> tuple[list[GameResult], float]:
    began = perf_counter()
    return [series.play(number) for number in numbers], perf_counter() - began


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back, so that a game is counted whole or not at all."""
    usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not usual or threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt


@contextmanager
def _log_writer(log: str | os.PathLike[str] | None) -> Iterator[Callable[[str], object]]:
    if log is None:
        yield lambda _: None
        return
    try:
        with Path(log).open("w", encoding="utf-8") as file:
            yield file.write
    except OSError as error:
        raise SetupError(f"Cannot write {printable(str(log))} ({error.strerror}).") from None
