from collections.abc import Sequence
from random import Random

from cardgames_tui.games.kanoka.bots.heuristics import best_move
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.moves import KanokaMove
from cardgames_tui.games.kanoka.rules.view import KanokaView


def hard(
    rules: KanokaController, view: KanokaView, moves: Sequence[KanokaMove], rng: Random
) -> KanokaMove:
    return best_move(rules.tables, view, moves)
