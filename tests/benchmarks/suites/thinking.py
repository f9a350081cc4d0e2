"""Scrolling the rules while four hard bots think without a break."""

from itertools import cycle, islice

from tests.benchmarks.measure import (
    KEY_GAP,
    KEY_LIMIT_MS,
    KEYS_TIMED,
    SIZES,
    Figure,
    key_to_screen_ms,
    p95,
    peer_in_use,
)
from tests.support.terminal import CARDGAMES, Terminal


def run():
    play = ["play", "kari-ta", "--players", ",".join(["bot:hard"] * 4), "--rule", "kariqo=999"]
    with Terminal([*CARDGAMES, *play, "--seed", "1", "--speed", "instant"], SIZES[0]) as terminal:
        terminal.until("round 3")
        terminal.send("?")
        terminal.until("scroll")
        times = []
        for key in islice(cycle(["up", "down"]), KEYS_TIMED):
            terminal.pause(KEY_GAP)
            times.append(key_to_screen_ms(terminal, key))
        terminal.send("escape")
        terminal.until("round")
        assert "game over" not in terminal.text, "the bots stopped thinking too soon"
    name, (peer, _) = "While hard bots think: key to screen, p95", peer_in_use(SIZES[0])
    yield Figure(name, p95([time for time in times if time]), "ms", peer, KEY_LIMIT_MS)
