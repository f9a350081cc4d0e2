"""Numbered sessions at a screen, which go round the places and the games."""

import gc
from random import Random

from cardgames_tui.games import GAMES
from tests.support.timer import FakeTimer
from tools.soak.surroundings import set_apart


def each_session(numbers, places, tally, play):
    for number in numbers:
        place, game = places[number % len(places)], list(GAMES)[number % len(GAMES)]
        rng, timer = Random(number), FakeTimer()
        # The hosted app collects at every page, and need not walk what was there before it.
        gc.collect()
        gc.freeze()
        with tally.trial(f"session {number} ({place}, {game})"), set_apart(rng, timer):
            play(place, game, rng, timer)
