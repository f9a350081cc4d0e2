"""The bots that a game offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from cardgames_tui.bots.search import Search
from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.game import Bot, Game
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.text import unknown


def at_random(rules: object, view: object, moves: Sequence[Move], rng: Random) -> Move:
    return rng.choice(moves)


def levels(game: Game) -> dict[str, Bot]:
    """Weakest first."""
    searching = {"hard": Search(game.lookahead)} if game.lookahead else {}
    return {"random": at_random, **game.bots, **searching}


def find_bot(game: Game, level: str) -> Bot:
    bots = levels(game)
    if level not in bots:
        raise SetupError(unknown("bot", level, bots))
    return bots[level]


@dataclass(frozen=True, slots=True)
class BotTurn:
    """All that a bot is given. It shares nothing mutable with the match, so it can run anywhere."""

    bot: Bot
    controller: GameController[Any, Any]
    view: Any
    moves: Sequence[Move]
    rng: Random

    def decide(self) -> Move:
        return self.bot(self.controller, self.view, self.moves, self.rng)
