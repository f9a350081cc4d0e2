"""Every span of time in a fight, in milliseconds."""

from math import ceil
from random import Random

from cardgames_tui.engine.real_time import Millis

COUNTDOWN = 3000
STALL = 5000
STUN = 700
GRACE = 400
"""A tap that was legal this long ago costs nothing."""
HELD_KEY = 700
"""The same key again this soon may be the keyboard repeating it."""
QUICKEST_REPLAY = 120
TWO_HANDS = 80
ONE_READ = 5

PACES = {"random": 2200, "easy": 1500, "normal": 900, "hard": 600}
JITTER = 0.4


def reaction(level: str, rng: Random) -> Millis:
    return round(PACES[level] * rng.uniform(1 - JITTER, 1 + JITTER))


def seconds_fought(now: Millis) -> int:
    """From the first "FIGHT!", rounded up."""
    return ceil(max(0, now - COUNTDOWN) / 1000)
