"""The show at normal speed: how long a round takes, how smoothly it runs, and what it sends."""

import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.games import GAMES
from tests.server.real import Server, open_table
from tests.support.matches import dealt
from tests.support.staged import board_for, bots_moves, during, shots_of
from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import sized
from tools.benchmarks.suites.hosting import END_OF_FRAME, MARK_FRAMES

STAGED = ("kari-ta", "raka", "kanoka")
SEEDS, SECONDS = sized(40, 2), sized(12, 6)
SIZE, LARGE = (120, 40), (200, 55)
ROUND_LIMIT, KB_LIMIT = 6, 60
THINKING = 0.3


def round_figures(game):
    """From the steps' own seconds, in games between normal bots."""
    whole, resolving = Counter(), Counter()
    decks = sorted(path.stem for path in (shipped_decks() / game).glob("*.json"))
    for seed in range(SEEDS):
        # Kari-Ta's decks differ most in how much they set off, so its games use them all.
        chosen = Random(seed).choices(decks, k=2) if game == "kari-ta" else None
        referee = dealt(game, seed=seed, decks=chosen)
        board = board_for(referee)
        for seat, move in bots_moves(referee):
            for shot in shots_of(referee, seat, move):
                number, phase = board.heading(during(shot, 1))
                whole[seed, number] += board.step_seconds(shot)
                if game == "kari-ta" and phase == "Resolution":
                    resolving[seed, number] += board.step_seconds(shot)
    for what, seconds in (("a round's steps", whole), ("Resolution", resolving)):
        if seconds:
            name = f"{GAMES[game].title}: {what}"
            limit = ROUND_LIMIT if seconds is resolving else None
            yield Figure(f"{name}, median", median(seconds.values()), "s", limit=limit)
            yield Figure(f"{name}, p90", quantiles(seconds.values(), n=10)[-1], "s")


@dataclass
class Watched:
    """Only the time in which a step is being shown counts."""

    moves: int = 0
    seconds: float = 0
    sent: int = 0
    frame_gaps: list[float] = field(default_factory=list)


def is_staging(terminal):
    """By the keys line, in the raw output: interpreting all of it would hold the program up."""
    return terminal.output.rfind(b" skip") > terminal.output.rfind(b"rules")


def watch(terminal):
    """Take the highlighted move at every prompt, and skip nothing."""
    watched, end = Watched(), time.perf_counter() + SECONDS
    terminal.send(MARK_FRAMES)
    while time.perf_counter() < end:
        if not is_staging(terminal):
            if not terminal.read(THINKING):
                # The first key keeps the Enter from being taken for a held one.
                terminal.send("~", "r" if b"rematch" in terminal.output[-2000:] else "enter")
                watched.moves += 1
            continue
        began, mark, frames = time.perf_counter(), len(terminal.output), []
        while is_staging(terminal) and time.perf_counter() < end:
            if END_OF_FRAME in terminal.read(0.1):
                frames.append(time.perf_counter())
        watched.seconds += time.perf_counter() - began
        watched.sent += len(terminal.output) - mark
        watched.frame_gaps += [later - earlier for earlier, later in pairwise(frames)]
    return watched


def stream_figures(name, watched, limit=None):
    # A card that lies still sends no frames, so the usual gap says more than their number.
    yield Figure(f"{name}: frames a second, by the median gap", 1 / median(watched.frame_gaps), "")
    yield Figure(f"{name}: sent a second", watched.sent / watched.seconds / 1000, "KB", limit=limit)


def at_home(game):
    command = [*CARDGAMES, "play", game, "--players", "Ana,bot", "--seed", "1"]
    with Terminal([*command, "--speed", "normal"], SIZE) as terminal:
        terminal.until("esc")
        return watch(terminal)


def over_ssh(server, game, size):
    with server.ssh(f"{game[:4]}{size[0]}", size=size) as terminal:
        open_table(terminal, list(GAMES).index(game) + 1)
        terminal.send("b")
        terminal.until("hint")
        return watch(terminal)


def untimed():
    for game in STAGED:
        yield from round_figures(game)


def run():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for game in STAGED:
            title = GAMES[game].title
            yield from stream_figures(f"{title}, 120×40, at home", at_home(game))
            remote = over_ssh(server, game, SIZE)
            yield from stream_figures(f"{title}, 120×40, SSH", remote, KB_LIMIT)
        large = over_ssh(server, "kanoka", LARGE)
        yield Figure("Kanoka, 200×55, SSH: a move", large.sent / large.moves / 1000, "KB")
