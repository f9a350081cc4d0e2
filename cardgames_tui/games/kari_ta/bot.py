from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kari_ta.advice import advise
from cardgames_tui.games.kari_ta.controller import KariTaController
from cardgames_tui.games.kari_ta.view import KariTaView
from cardgames_tui.games.kari_ta.worlds import known_world
from cardgames_tui.games.kari_ta.worth import Appraiser


def normal(rules: KariTaController, view: KariTaView, moves: Sequence[Move], rng: Random) -> Move:
    """Weighs each move by rules of thumb, and looks no further than this round."""
    return advise(Appraiser(rules.catalogue, rules.rules, known_world(view)), moves)
