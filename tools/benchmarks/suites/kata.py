"""Showdown under two fighters' keys, its fairness, and Basic's turns."""

import json
import os
import re
import time
from contextlib import closing
from pathlib import Path
from random import Random

from cardgames_tui import simulate
from cardgames_tui.games.kata.rules.timing import COUNTDOWN
from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import Saves
from cardgames_tui.table.referee import Referee
from cardgames_tui.ui.games.kata.controls import KEY_ORDER, Controls
from tests.support.masher import masher_wins
from tests.support.matches import dealt
from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import (
    KEY_LIMIT_MS,
    PLAY_LIMIT_MB,
    SIZES,
    p95,
    peak_resident_mb,
    peer_in_use,
    play_figures,
    sized,
)

SEED, KEYS_EACH, KEY_GAP, DEALT = 1, 140, 0.1, 150
FIGHTS, MASHED = sized(2000, 20), sized(200, 4)
FRAME_GAP = 0.001
"""Output with no longer a silence than this in it is one frame."""

# Long enough for 14 seconds at this pace, and with enough CHAOS for every key to be a play.
MARATHON = {
    "game": "kata",
    "format": 1,
    "name": "Marathon",
    "cards": [
        {"kind": "punch", "element": "fire", "count": 90},
        {"kind": "kick", "element": "water", "count": 70},
        {"kind": "jump", "element": "wind", "count": 20},
        {"kind": "block", "count": 20},
        {"kind": "chaos", "count": 50},
        {"kind": "chaos", "count": 50},
    ],
}


def legal_keys(deck):
    """(seat, play) for the fighters in turn, each legal, and never one key twice running."""
    model = dealt("showdown", decks=deck)
    referee = Referee(model.info, model.setup, SEED)
    referee.start(timed=True)
    referee.advance(COUNTDOWN)
    trails, seen = [(referee.state, [])], set()
    while True:
        state, keys = trails.pop()
        if len(keys) == 2 * KEYS_EACH:
            return keys
        seat = len(keys) % 2
        referee.restore(state)
        for play in referee.legal(seat):
            referee.restore(state.copy())
            referee.play(seat, play)
            view, trail = referee.view(None), [*keys, (seat, play)]
            position = (view.fighters, view.zones, *trail[-2:])
            if (seat, play) not in keys[-2:] and position not in seen:
                seen.add(position)
                trails.append((referee.state, trail))


def hammer(terminal, keys):
    """Send the keys on time. Returns when each was sent, and (time, bytes so far) of each read."""
    rng, layout, sent, reads = Random(SEED), Controls().keys, [], []
    began = time.perf_counter()

    def listen(until):
        while (left := until - time.perf_counter()) > 0:
            if terminal.read(left):
                reads.append((time.perf_counter(), len(terminal.output)))

    for number, (seat, play) in enumerate(keys):
        # The second fighter is out of step with the first, so some keys all but collide.
        listen(began + KEY_GAP * (number // 2 + seat * rng.random()))
        sent.append(time.perf_counter())
        terminal.send(layout[KEY_ORDER.index((seat, play))])
    listen(time.perf_counter() + 1)
    return sent, reads


def shown_at(terminal, reads):
    """By seat, when the last byte came of the frame that first counted each play."""
    output, times = terminal.output, ([], [])
    for (now, length), (then, _) in zip(reads, [*reads[1:], (float("inf"), 0)], strict=True):
        if then - now > FRAME_GAP:
            terminal.output = output[:length]
            for seat, left in enumerate(re.findall(r"(\d+) left", terminal.text)):
                times[seat].extend([now] * (DEALT - 1 - int(left) - len(times[seat])))
    return times


def saved_plays(home):
    with closing(Database(home)) as database:
        saves = Saves(database)
        slot, record = saves.open(saves.unfinished()[0].id)
        slot.release()
    events = (json.loads(step)["public"]["event"] for step in record.steps)
    return [(one["seat"], one["slot"], one["zone"]) for one in events if one["type"] == "played"]


def fight_figures(home):
    deck = home / "marathon.json"
    deck.write_text(json.dumps(MARATHON))
    keys = legal_keys(deck)
    play = ["play", "showdown", "--players", "Ana,Bo", "--seed", str(SEED), "--deck", str(deck)]
    for size in SIZES:
        with Terminal([*CARDGAMES, *play], size) as terminal:
            if terminal.until("FIGHT!", "space resume") != "FIGHT!":
                terminal.send("space")
                terminal.until("FIGHT!")
            sent, reads = hammer(terminal, keys)
            memory = peak_resident_mb(terminal)
            terminal.kill()
            shown = shown_at(terminal, reads)
        wanted, got = [(seat, one.slot, one.zone) for seat, one in keys], saved_plays(home)
        wrong = sum(a != b for a, b in zip(wanted, got, strict=False)) + abs(len(wanted) - len(got))
        where = f"Showdown, {size[0]}×{size[1]}"
        if wrong:
            raise SystemExit(f"{where}: {wrong} of {len(keys)} keys were lost or out of order.")
        delays = [1000 * (shown[at % 2][at // 2] - moment) for at, moment in enumerate(sent)]
        peer_keys, peer_memory = peer_in_use(size)
        yield Figure(f"{where}: key to screen, p95", p95(delays), "ms", peer_keys, KEY_LIMIT_MS)
        yield Figure(f"{where}: peak memory", memory, "MB", peer_memory, PLAY_LIMIT_MB)


def untimed():
    report = simulate("showdown", games=FIGHTS, seed=SEED)
    share = 100 * report.wins_by_seat[0] / sum(report.wins_by_seat)
    yield Figure(f"Showdown, {FIGHTS:,} fights: unfinished", report.unfinished, "")
    yield Figure(f"Showdown, {FIGHTS:,} fights: seat one wins", share, "%")
    yield Figure(f"Showdown, {FIGHTS:,} fights: away from even", abs(share - 50), "%", limit=3)
    for style in ("cycle", "random"):
        wins = sum(masher_wins(seed, style, 10) for seed in range(MASHED))
        yield Figure(f"Showdown: mashing ({style}) beats the easy bot", 100 * wins / MASHED, "%")


def run():
    yield from play_figures(
        "Basic, five players",
        ["play", "kata-basic", "--players", "Ana,bot,bot,bot,bot", "--seed", "1"],
    )
    yield from fight_figures(Path(os.environ["CARDGAMES_HOME"]))
