"""The levels that a game offers, and a bot's turn."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardgames_tui.bots.search import Search
from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.game import Bot, Game
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.text import unknown
from cardgames_tui.engine.value import Value

SEARCH_EFFORT = {"easy": 1 / 16, "normal": 1 / 4, "hard": 1}


def at_random(rules: object, view: object, moves: Sequence[Move], rng: Random) -> Move:
    return rng.choice(moves)


def levels(game: Game) -> dict[str, Bot]:
    """Weakest first."""
    return {level: find_level(game, level) for level in ("random", *SEARCH_EFFORT, *game.bots)}


def find_level(game: Game, level: str) -> Bot:
    if level in game.bots:
        return game.bots[level]
    if level in SEARCH_EFFORT:
        return Search(game.lookahead, SEARCH_EFFORT[level])
    if level == "random":
        return at_random
    raise SetupError(unknown("bot", level, levels(game)))


class BotTurn(Value):
    """All that a bot is given. It shares nothing mutable with the match, so it can run anywhere."""

    bot: Bot
    controller: GameController
    view: Any
    moves: Sequence[Move]
    rng: Random
    is_quick: bool = False
    """It is of a level below `hard`."""

    def decide(self) -> Move:
        move: Move = self.bot(self.controller, self.view, self.moves, self.rng)
        return move
