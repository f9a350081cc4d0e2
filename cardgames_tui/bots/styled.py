"""A style, played by the game's own levels. Like them, it has only a view to go on."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from cardgames_tui.bots.levels import find_level
from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.value import Value
from cardgames_tui.games import GameInfo

if TYPE_CHECKING:
    from cardgames_tui.engine.persona import Leaning, Style

LEVEL_BELOW = {"easy": "random", "normal": "easy", "hard": "normal"}


class Styled(Value):
    info: GameInfo
    style: "Style"

    def __call__(
        self, rules: GameController, view: Any, moves: Sequence[Move], rng: Random
    ) -> Move:
        for leaning in self.style.leanings:
            if len(moves) > 1 and rng.random() < abs(leaning.weight):
                moves = self.allowed(leaning, rules, view, moves) or moves
        if len(moves) == 1:
            return moves[0]
        choice: Move = find_level(self.info.load(), self.level(rng))(rules, view, moves, rng)
        if choice in moves:
            return choice
        # A level may work its move out from the view, and so name one that was not offered.
        return max(moves, key=lambda move: _likeness(move, choice))

    def level(self, rng: Random) -> str:
        style = self.style
        return LEVEL_BELOW[style.level] if rng.random() < style.slips else style.level

    def hesitates(
        self, rules: GameController, view: Any, moves: Sequence[Move], rng: Random
    ) -> bool:
        """In a race: whether it has only moves that it dislikes."""
        return any(
            rng.random() < -leaning.weight and not self.allowed(leaning, rules, view, moves)
            for leaning in self.style.leanings
        )

    def allowed(
        self, leaning: "Leaning", rules: GameController, view: Any, moves: Sequence[Move]
    ) -> Sequence[Move]:
        game, liked = self.info.load(), leaning.weight > 0
        kept = [
            move
            for move in moves
            if _fits(leaning, {**_facts(move), **game.traits(rules, view, move)}) == liked
        ]
        if leaning.when == "always" or len(kept) == len(moves):
            return kept
        # Scores are public, so any world that fits the view has the true ones.
        lead = game.lead(rules.scores(rules.sample(view, Random(0))), view.seat)
        return kept if (lead > 0 if leaning.when == "ahead" else lead < 0) else moves


def _fits(leaning: "Leaning", facts: dict[str, object]) -> bool:
    return all(
        name in facts
        and any(fnmatchcase(str(facts[name]), pattern) for pattern in str(wanted).split("|"))
        for name, wanted in leaning.move.items()
    )


def _facts(move: Move) -> dict[str, object]:
    return {"type": move.type, **asdict(move)}


def _likeness(move: Move, other: Move) -> int:
    facts = _facts(other)
    return sum(one is not None and one == facts.get(name) for name, one in _facts(move).items())
