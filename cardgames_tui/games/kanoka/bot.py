from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kanoka.controller import KanokaController
from cardgames_tui.games.kanoka.forecast import forecast
from cardgames_tui.games.kanoka.moves import Attack, Defend
from cardgames_tui.games.kanoka.scoring import total
from cardgames_tui.games.kanoka.view import KanokaView


def normal(rules: KanokaController, view: KanokaView, moves: Sequence[Move], rng: Random) -> Move:
    """Attack with the highest value; defend with the disc that loses least.

    Between equals it spends the disc that is worth less in the other role.
    """

    def appeal(move: Move) -> tuple[float, int]:
        assert isinstance(move, Attack | Defend)
        worth_later = rules.tables.terms(
            move.disc, "defense" if isinstance(move, Attack) else "offense", None
        )
        return forecast(rules.tables, view, move.disc).merit(), -total(worth_later)

    return max(moves, key=appeal)
