from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.raka.controller import RakaController
from cardgames_tui.games.raka.judgement import best_move
from cardgames_tui.games.raka.view import RakaView


def normal(rules: RakaController, view: RakaView, moves: Sequence[Move], rng: Random) -> Move:
    """Grow, disarm the others and lay traps; attack when it would tell, and answer when hurt."""
    return best_move(rules.codex, view, moves)
