"""The words of a decision."""

from collections.abc import Sequence

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Names
from cardgames_tui.engine.text import listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Ref, Turn, numbered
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


def open_question(turn: Turn, names: Names) -> str:
    """To a player whose hidden effects are out of sight."""
    if not turn.window:
        return question(turn, names)
    cause = f"react to {names[turn.active]}" if turn.reaction else "answer the reaction"
    return f"{names[turn.asked]}, {cause}: pass, or look at your cards?"


def pairs_to_come(pairs: Sequence[tuple[Ref, Ref]], names: Names) -> str:
    """What confirming adds: it pairs the defenders that are still free."""
    told = [f"{defender} diverts {attacker.told(names)}" for defender, attacker in pairs]
    return f"Then {listed(told)}." if told else ""


class Labeller:
    """Calls players by name, and numbers the things on one field that share a name."""

    def __init__(
        self, catalogue: Catalogue, state: KariTaState, turn: Turn, names: Names, *, secret: bool
    ) -> None:
        self._catalogue = catalogue
        self._state, self._turn, self._names, self._secret = state, turn, names, secret

    def label(self, move: Move) -> str:
        name = self._name
        match move:
            case moves.Equip(unit=Ref() as unit):
                instead = f" in place of {move.replacing}" if move.replacing else ""
                return f"Equip {name(unit)} with {move.card}{instead}"
            case moves.Cast(target=Ref() as target):
                return f"Use {move.card} at once on {self._aim([move.card], target)}"
            case moves.Attach():
                return f"Chain {move.card} to {name(move.chain)}"
            case moves.Scrap():
                return f"Discard {name(move.effect)} from the field"
            case moves.Order(target=int() as seat):
                return f"Attack {self._names[seat]} with {name(move.unit)}"
            case moves.Activate(target=Ref() as target):
                cards = [link.card for link in self._chain(move.chain).links]
                return f"Activate {name(move.chain)} on {self._aim(cards, target)}"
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

    def _aim(self, cards: list[str], target: Ref) -> str:
        seat = self._turn.asked
        if target != Ref("player", seat):
            return self._name(target)
        return "yourself" if self._catalogue.tier(seat, cards, target) == 1 else "your side"

    def _name(self, ref: Ref) -> str:
        if ref.kind == "player":
            return self._names[ref.seat]
        owner = "" if ref.seat == self._turn.asked else f"{self._names[ref.seat]}'s "
        return owner + self._on_its_field(ref)

    def _on_its_field(self, ref: Ref) -> str:
        side = self._state.sides[ref.seat]
        if ref.kind == "unit":
            return _among([unit.ref for unit in side.units], ref)
        if ref.kind == "chain":
            return _among([self._shown(one, one.ref) for one in side.chains], ref)
        if bearer := self._state.unit(ref):
            gear = [bearer.gear_ref(one) for one in bearer.equipment]
            return f"{_among(gear, ref)} (on {self._on_its_field(bearer.ref)})"
        chain = self._chain(ref)
        links = [self._shown(chain, chain.link_ref(link)) for link in chain.links]
        return f"{_among(links, ref)} (in {self._on_its_field(chain.ref)})"

    def _shown(self, chain: Chain, ref: Ref) -> Ref:
        """A private prompt calls the player's own hidden cards by name."""
        if not (self._secret and chain.seat == self._turn.asked):
            return ref
        cards = [link.card for link in chain.links if ref.id in (chain.id, link.id)]
        return replace(ref, name=" + ".join(cards))

    def _chain(self, ref: Ref) -> Chain:
        chain = self._state.chain(ref)
        assert chain is not None
        return chain


def _among(refs: list[Ref], wanted: Ref) -> str:
    return next(str(ref) for ref in numbered(refs) if ref.id == wanted.id)
