"""Ways to get a match going in a test."""

from random import Random

from cardgames_tui.games import find_game
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import make_setup

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed")


def dealt(game, players=2, seed=1, decks=None, rules=None):
    info = find_game(game)
    referee = Referee(info, make_setup(info, NAMES[:players], decks, rules), seed)
    referee.start()
    return referee


def random_decisions(referee, seed):
    """Yield (seat, move) before each move of a random game, then play it."""
    rng = Random(seed)
    for _ in range(20_000):
        if referee.outcome is not None:
            return
        seat = rng.choice(referee.to_act)
        move = rng.choice(referee.legal(seat))
        yield seat, move
        referee.play(seat, move)
    raise AssertionError("the game did not end")
