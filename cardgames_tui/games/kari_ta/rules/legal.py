"""Every move that a player might try now, each with the rule that forbids it, if one does."""

from collections.abc import Iterable, Sequence

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove
from cardgames_tui.games.kari_ta.rules.pieces import (
    MOST_EQUIPMENT,
    MOST_PREPARED,
    MOST_UNITS,
    Chain,
    Ref,
    Turn,
    Unit,
    numbered,
)
from cardgames_tui.games.kari_ta.rules.state import KariTaState, Side
from cardgames_tui.games.kari_ta.rules.targets import choices, too_late
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS, Aim
from cardgames_tui.games.kari_ta.text import refusals

_DONE, _KEEP_QUIET = moves.Done(), moves.KeepQuiet()


class _Found(list[KariTaMove]):
    """Collects the legal moves. Most of the others need not even be made."""

    __slots__ = ()
    keeps_refused = False

    def offer(self, move: KariTaMove, refusal: str) -> None:
        if not refusal:
            self.append(move)


class _Explained(_Found):
    """Collects the refused moves too, and by their places the rules that forbid them."""

    keeps_refused = True

    def __init__(self) -> None:
        self.refusals: dict[int, str] = {}

    def offer(self, move: KariTaMove, refusal: str) -> None:
        self.refusals[len(self)] = refusal
        self.append(move)


def legal_moves(catalogue: Catalogue, state: KariTaState) -> Sequence[KariTaMove]:
    found = _Found()
    _collect(found, catalogue, state)
    return found


def offers(catalogue: Catalogue, state: KariTaState) -> list[tuple[KariTaMove, str]]:
    found = _Explained()
    _collect(found, catalogue, state)
    return [(move, found.refusals.get(at, "")) for at, move in enumerate(found)]


def may_play(catalogue: Catalogue, state: KariTaState, turn: Turn) -> bool:
    """Whether, for all that the others can tell, the asked player could play or discard a card."""
    side = state.sides[turn.asked]
    if state.played_support and (state.played_unit or len(side.units) >= MOST_UNITS):
        return False
    if len(side.hand) > len(side.known):
        return True
    found = _Found()
    _plays(found, catalogue, state, turn)
    return bool(found)


def may_activate(catalogue: Catalogue, state: KariTaState, turn: Turn) -> bool:
    """The same for activating an effect."""
    side = state.sides[turn.asked]
    if side.effect_spent:
        return False
    for chain in side.chains:
        if chain.target is None and not chain.delayed:
            if chain.status == "hidden":
                return True
            for target in _targets(state, turn, catalogue.chain_aims(chain)):
                if not too_late(catalogue, state, turn.asked, target):
                    return True
    return False


def needs_secret(state: KariTaState) -> bool:
    assert state.turn is not None
    side = state.sides[state.turn.asked]
    if state.turn.stage == "prepare":
        return True
    usable = (chain.status == "hidden" and not chain.delayed for chain in side.chains)
    return not side.effect_spent and any(usable)


def _collect(found: _Found, catalogue: Catalogue, state: KariTaState) -> None:
    turn = state.turn
    assert turn is not None
    stage, seat, window = turn.stage, turn.asked, turn.window
    if stage == "prepare":
        _plays(found, catalogue, state, turn)
    else:
        if not window:
            (_orders if stage == "orders" else _pairs)(found, state, seat)
        side = state.sides[seat]
        if side.chains and (not side.effect_spent or found.keeps_refused):
            _activations(found, catalogue, state, turn)
    found += (_DONE, _KEEP_QUIET) if window else (_DONE,)


def _targets(state: KariTaState, turn: Turn, aims: frozenset[Aim]) -> list[Ref]:
    seat = turn.asked
    opponents = state.opponents(seat) if seat == turn.active else (turn.active,)
    return choices(state, seat, aims, opponents)


def _unactivated(side: Side) -> Iterable[tuple[Chain, Ref]]:
    chains = [chain for chain in side.chains if chain.target is None]
    return zip(chains, numbered([chain.ref for chain in chains]), strict=True) if chains else ()


def _numbered_units(side: Side) -> Iterable[tuple[Unit, Ref]]:
    return zip(side.units, numbered([unit.ref for unit in side.units]), strict=True)


def _plays(found: _Found, catalogue: Catalogue, state: KariTaState, turn: Turn) -> None:
    seat = turn.asked
    side, entries = state.sides[seat], catalogue.entries[seat]
    no_unit = _unit_refusal(state, side)
    units_wanted = not no_unit or found.keeps_refused
    support_wanted = not state.played_support or found.keeps_refused
    for name in dict.fromkeys(side.hand):
        kind = entries[name].kind
        if kind in UNIT_KINDS:
            if units_wanted:
                taken = _figure_refusal(catalogue, state, name) if kind == "figure" else ""
                found.offer(moves.Summon(name), no_unit or taken)
        elif not support_wanted:
            continue
        elif state.played_support:
            move = moves.Equip(name, None) if kind == "equipment" else moves.Prepare(name)
            found.offer(move, refusals.ONE_SUPPORT)
        elif kind == "equipment":
            _equippings(found, side, name)
        else:
            _effect_plays(found, catalogue, state, turn, name)
    if support_wanted and side.chains:
        _scrappings(found, state, side)


def _unit_refusal(state: KariTaState, side: Side) -> str:
    if state.played_unit:
        return refusals.ONE_UNIT
    return refusals.FIVE_UNITS if len(side.units) >= MOST_UNITS else ""


def _figure_refusal(catalogue: Catalogue, state: KariTaState, figure: str) -> str:
    for unit in state.units():
        is_figure = catalogue.entries[unit.seat][unit.card].kind == "figure"
        if is_figure and unit.card.casefold() == figure.casefold():
            return refusals.UNIQUE_FIGURE.format(name=figure)
    return ""


def _scrappings(found: _Found, state: KariTaState, side: Side) -> None:
    spent = refusals.SCRAP_INSTEAD if state.played_support else ""
    cards = [
        chain.link_ref(link) if len(chain.links) > 1 else chain.ref
        for chain in side.chains
        for link in chain.links
    ]
    for ref in numbered(cards):
        found.offer(moves.Scrap(ref), spent)


def _equippings(found: _Found, side: Side, name: str) -> None:
    if not side.units:
        found.offer(moves.Equip(name, None), refusals.OWN_BEARER)
    swaps = []
    for unit, ref in _numbered_units(side):
        full = len(unit.equipment) >= MOST_EQUIPMENT
        found.offer(moves.Equip(name, ref), refusals.THREE_EQUIPMENTS if full else "")
        if unit.equipment:
            worn = numbered([unit.gear_ref(gear) for gear in unit.equipment])
            swaps += [moves.Equip(name, ref, gear) for gear in worn]
    found += swaps


def _effect_plays(
    found: _Found, catalogue: Catalogue, state: KariTaState, turn: Turn, name: str
) -> None:
    seat = turn.asked
    side, aims = state.sides[seat], catalogue.entries[seat][name].aims
    targets = _targets(state, turn, aims)
    for target in numbered(targets):
        late = too_late(catalogue, state, seat, target)
        found.offer(moves.Cast(name, target), refusals.TOO_LATE if late else "")
    crowded = refusals.FIVE_EFFECTS if state.prepared_cards() >= MOST_PREPARED else ""
    found.offer(moves.Prepare(name), crowded)
    found.offer(moves.Prepare(name, hidden=True), crowded)
    for chain, ref in _unactivated(side):
        unsuited = refusals.CHAIN_TARGET if aims.isdisjoint(catalogue.chain_aims(chain)) else ""
        found.offer(moves.Attach(name, ref), crowded or unsuited)
    if not targets and found.keeps_refused:
        found.offer(moves.Cast(name, None), refusals.NO_TARGET)


def _activations(found: _Found, catalogue: Catalogue, state: KariTaState, turn: Turn) -> None:
    side = state.sides[turn.asked]
    for chain, ref in _unactivated(side):
        if side.effect_spent:
            refusal = refusals.ONE_EFFECT_ACTION
        elif chain.delayed:
            refusal = refusals.HIDDEN_WAITS
        elif targets := _targets(state, turn, catalogue.chain_aims(chain)):
            for target in numbered(targets):
                late = too_late(catalogue, state, turn.asked, target)
                found.offer(moves.Activate(ref, target), refusals.TOO_LATE if late else "")
            continue
        else:
            refusal = refusals.REACTION if turn.reaction else refusals.NO_TARGET
        if found.keeps_refused:
            found.offer(moves.Activate(ref, None), refusal)


def _orders(found: _Found, state: KariTaState, seat: Seat) -> None:
    opponents = state.opponents(seat)
    for unit, ref in _numbered_units(state.sides[seat]):
        if unit.order:
            found.offer(moves.Order(ref, unit.order, unit.target), refusals.ONE_ACTION)
        elif unit.ready:
            for other in opponents:
                found.append(moves.Order(ref, "attack", other))
            found += moves.Order(ref, "defend"), moves.Order(ref, "hold")
        else:
            refusal = refusals.STUNNED if unit.stunned else refusals.NEW_UNIT
            found.offer(moves.Order(ref, "attack", opponents[0]), refusal)


def _pairs(found: _Found, state: KariTaState, seat: Seat) -> None:
    taken = state.sides[seat].diverted()
    attackers = numbered([attacker.ref for attacker in state.attackers_of(seat)])
    for unit, ref in _numbered_units(state.sides[seat]):
        if unit.room:
            for attacker in attackers:
                refusal = refusals.ONE_DEFENDER if attacker.id in taken else ""
                found.offer(moves.Divert(ref, attacker), refusal)
            found.append(moves.StandDown(ref))
        elif found.keeps_refused:
            refusal = refusals.ONE_ATTACKER if unit.diverts else refusals.NOT_DEFENDING
            found.offer(moves.StandDown(ref), refusal)
