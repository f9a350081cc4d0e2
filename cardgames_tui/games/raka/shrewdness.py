"""The hard bot's rules of thumb: normal's, with the changes that win more games against it."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka import moves
from cardgames_tui.games.raka.cards import Card
from cardgames_tui.games.raka.judgement import NEVER, Judge
from cardgames_tui.games.raka.view import Fight

_WORTH = {"heal": 3, "defend": 5, "disarm": 8, "salvage": 8.5, "armor": 8}
TELLING = 20


class ShrewdJudge(Judge):
    def _worth(self, card: Card) -> float:
        return _WORTH.get(self._codex[card].ability) or super()._worth(card)

    def _supporting(self, card: Card) -> float:
        """A card with no work to do is safer in the hand."""
        return NEVER if self._use_now(card) <= 1 else super()._supporting(card)

    def _disarming(self, target: Seat, card: Card) -> float:
        """First the armament that decides who can hit whom."""
        codex, view = self._codex, self._view
        lead, rule = codex.hp(view.mine) - codex.hp(view.sides[target]), codex[card]
        if rule.ability == "weapon":
            tells = -rule.amount <= lead <= 0
        else:
            tells = lead >= 0 if rule.ability == "armor" else lead <= 0
        return super()._disarming(target, card) + TELLING * tells

    def _answering(self, fight: Fight, move: Move) -> float:
        appeal = super()._answering(fight, move)
        if appeal <= 0 or fight.target != self._me:
            return appeal
        if isinstance(move, moves.Boost):
            # A stop is surer, since the attacker may boost in turn.
            return 2.2
        if isinstance(move, moves.CounterAttack):
            result, lands = self._codex.result(self._view.sides, fight), appeal >= 4
            return appeal if result == "knock_out" or (result == "hit" and lands) else NEVER
        return appeal
