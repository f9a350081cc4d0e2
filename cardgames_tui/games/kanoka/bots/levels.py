from collections.abc import Sequence
from random import Random

from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.forecast import forecast
from cardgames_tui.games.kanoka.rules.moves import Attack, KanokaMove
from cardgames_tui.games.kanoka.rules.view import KanokaView

JUNK = 3
"""A disc worth no more than this in either role would otherwise clog the hand for good."""
PRICE_OF_RIDDANCE = 2
LIFE_TO_SPARE = 14


def easy(
    rules: KanokaController, view: KanokaView, moves: Sequence[KanokaMove], rng: Random
) -> KanokaMove:
    """Play the highest level, forgetting the bonuses and wasting strong discs on weak attacks."""

    def appeal(move: KanokaMove) -> tuple[str, float]:
        return move.disc[2], rng.random()

    return max(moves, key=appeal)


def normal(
    rules: KanokaController, view: KanokaView, moves: Sequence[KanokaMove], rng: Random
) -> KanokaMove:
    """Attack with the highest value; defend with the disc that loses least.

    Between equals it spends the disc that is worth less in the other role. With life to spare it
    will pay a little to be rid of junk.
    """

    def appeal(move: KanokaMove) -> tuple[float, int]:
        offense = rules.tables.value(move.disc, "offense")
        defense = rules.tables.value(move.disc, "defense")
        merit = forecast(rules.tables, view, move.disc).merit()
        if isinstance(move, Attack):
            return merit, -defense
        if max(offense, defense) <= JUNK and view.life[view.me] >= LIFE_TO_SPARE:
            merit += PRICE_OF_RIDDANCE
        return merit, -offense

    return max(moves, key=appeal)
