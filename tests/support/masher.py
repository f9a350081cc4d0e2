"""Somebody who hammers all six keys without looking."""

from itertools import count
from random import Random

from cardgames_tui.engine.real_time import Press
from cardgames_tui.games.kata.rules.zones import PLAYS
from cardgames_tui.table.race import Race
from cardgames_tui.table.referee import Referee
from tests.support.matches import dealt


def masher_wins(seed, style, keys_a_second, bot="easy"):
    """In one fight, going round the keys or at random. Two hands only refuses, to be generous."""
    model, rng = dealt("showdown", rules={"two_hands": "refuse"}), Random(seed)
    referee = Referee(model.info, model.setup, seed)
    referee.start(timed=True)
    seat = seed % 2
    race, levels = Race(referee), [None, bot] if seat == 0 else [bot, None]
    for number in count():
        now = number * 1000 // keys_a_second
        race.run_until(now, levels)
        if referee.outcome:
            return referee.outcome.winners == (seat,)
        key = PLAYS[number % len(PLAYS)] if style == "cycle" else rng.choice(PLAYS)
        referee.tap(seat, key, Press(now))
        race.look(levels)
    return None
