"""The words of a decision."""

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Names
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Turn
from cardgames_tui.games.kari_ta.rules.state import KariTaState

_TASKS = {"prepare": "play cards", "orders": "give orders", "pair": "pair defenders"}
_ENDINGS = {
    "prepare": "End your turn",
    "orders": "Confirm your orders",
    "pair": "Confirm the pairs",
}


def question(turn: Turn, names: Names) -> str:
    if turn.reaction:
        return f"{names[turn.asked]}, react to {names[turn.active]}?"
    task = "answer the reaction?" if turn.window else f"{_TASKS[turn.stage]}."
    return f"{names[turn.asked]}, {task}"


class Labeller:
    """Calls players by name, and numbers the units on one field that share a name."""

    def __init__(self, state: KariTaState, turn: Turn, names: Names, *, secret: bool) -> None:
        self._state, self._turn, self._names, self._secret = state, turn, names, secret

    def label(self, move: Move) -> str:
        name = self._name
        match move:
            case moves.Equip(unit=Ref() as unit):
                instead = f" in place of {move.replacing}" if move.replacing else ""
                return f"Equip {name(unit)} with {move.card}{instead}"
            case moves.Cast(target=Ref() as target):
                return f"Use {move.card} at once on {name(target)}"
            case moves.Attach():
                return f"Chain {move.card} to {name(move.chain)}"
            case moves.Scrap():
                return f"Discard {name(move.effect)} from the field"
            case moves.Order(target=int() as seat):
                return f"Attack {self._names[seat]} with {name(move.unit)}"
            case moves.Activate(target=Ref() as target):
                return f"Activate {name(move.chain)} on {name(target)}"
            case moves.Divert():
                return f"Divert {name(move.attacker)} with {name(move.defender)}"
            case moves.Done():
                return self._ending()
        return str(move)

    def _ending(self) -> str:
        turn = self._turn
        if turn.window:
            return "Pass"
        units = self._state.sides[turn.asked].units
        idle = turn.stage == "orders" and any(unit.ready and not unit.order for unit in units)
        return _ENDINGS[turn.stage] + "; the rest hold" * idle

    def _name(self, ref: Ref) -> str:
        own = ref.seat == self._turn.asked
        if ref.kind == "player":
            return "yourself" if own else self._names[ref.seat]
        text = ref.name if own else ref.told(self._names)
        if ref.kind == "unit":
            twins = [unit.id for unit in self._state.sides[ref.seat].units if unit.card == ref.name]
            return f"{text} {twins.index(ref.id) + 1}" if len(twins) > 1 else text
        if ref.kind == "equipment" and (bearer := self._state.unit(ref)):
            return f"{text} (on {bearer.card})"
        if own and self._secret and (chain := self._state.chain(ref)):
            return " + ".join([link.card for link in chain.links if ref.id in (chain.id, link.id)])
        return text
