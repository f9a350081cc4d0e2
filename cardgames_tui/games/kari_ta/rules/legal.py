"""Every move that a player might try now, each with the rule that forbids it, if one does."""

from collections.abc import Sequence
from functools import lru_cache

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove
from cardgames_tui.games.kari_ta.rules.pieces import (
    MOST_EQUIPMENT,
    MOST_PREPARED,
    MOST_UNITS,
    REMEMBERED,
    Chain,
    Ref,
    Turn,
    Unit,
    numbered,
    ref_to,
)
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.targets import choices, too_late
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS, Aim
from cardgames_tui.games.kari_ta.text import refusals

Offers = list[tuple[KariTaMove, str]]
_DONE, _KEEP_QUIET = (moves.Done(), ""), (moves.KeepQuiet(), "")
_summon, _prepare = lru_cache(REMEMBERED)(moves.Summon), lru_cache(REMEMBERED)(moves.Prepare)
_equip = lru_cache(REMEMBERED)(moves.Equip)


def offers(catalogue: Catalogue, state: KariTaState, *, idle: bool = True) -> Offers:
    """Without `idle`, it may skip the cards that have no legal move, which is quicker."""
    turn = state.turn
    assert turn is not None
    stage, _, seat, window = turn
    if stage == "prepare":
        return [*_plays(catalogue, state, turn, idle), _DONE]
    found = [] if window else (_orders if stage == "orders" else _pairs)(state, seat, idle)
    side = state.sides[seat]
    if side.chains and (idle or not side.effect_spent):
        for chain, ref in _unactivated(state, seat):
            found += _activations(catalogue, state, turn, chain, ref)
    return [*found, _DONE, _KEEP_QUIET] if window else [*found, _DONE]


def may_play(catalogue: Catalogue, state: KariTaState, turn: Turn) -> bool:
    """Whether, for all that the others can tell, the asked player could play or discard a card."""
    side = state.sides[turn.asked]
    if state.played_support and (state.played_unit or len(side.units) >= MOST_UNITS):
        return False
    if len(side.hand) > len(side.known):
        return True
    return not all(refusal for _, refusal in _plays(catalogue, state, turn, idle=False))


def may_activate(catalogue: Catalogue, state: KariTaState, turn: Turn) -> bool:
    """The same for activating an effect."""
    side = state.sides[turn.asked]
    if side.effect_spent or not side.chains:
        return False
    return any(
        chain.status == "hidden"
        or not all(
            rule for _, rule in _targets(catalogue, state, turn, catalogue.chain_aims(chain))
        )
        for chain in side.chains
        if chain.unactivated and not chain.delayed
    )


def needs_secret(state: KariTaState) -> bool:
    assert state.turn is not None
    side = state.sides[state.turn.asked]
    if state.turn.stage == "prepare":
        return True
    usable = (chain.status == "hidden" and not chain.delayed for chain in side.chains)
    return not side.effect_spent and any(usable)


def _targets(
    catalogue: Catalogue, state: KariTaState, turn: Turn, aims: frozenset[Aim]
) -> list[tuple[Ref, str]]:
    seat = turn.asked
    opponents = state.opponents(seat) if seat == turn.active else [turn.active]
    return [
        (ref, refusals.TOO_LATE if too_late(catalogue, state, seat, ref) else "")
        for ref in numbered(choices(state, seat, aims, opponents))
    ]


def _units(state: KariTaState, seat: Seat) -> list[tuple[Unit, Ref]]:
    units = state.sides[seat].units
    return [(unit, ref_to("unit", seat, unit.id, unit.card, _twin(unit, units))) for unit in units]


def _twin(unit: Unit, units: list[Unit]) -> int:
    """Its number among the units of its name, as `numbered` gives it."""
    number = namesakes = 0
    for other in units:
        if other.card == unit.card:
            namesakes += 1
            if other is unit:
                number = namesakes
    return number if namesakes > 1 else 0


def _unactivated(state: KariTaState, seat: Seat) -> list[tuple[Chain, Ref]]:
    chains = [chain for chain in state.sides[seat].chains if chain.target is None]
    if not chains:
        return []
    return list(zip(chains, numbered([chain.ref for chain in chains]), strict=True))


def _plays(catalogue: Catalogue, state: KariTaState, turn: Turn, idle: bool) -> Offers:
    seat, found = turn.asked, Offers()
    side, entries = state.sides[seat], catalogue.entries[seat]
    units_wanted, support_wanted = idle or not state.played_unit, idle or not state.played_support
    for name in dict.fromkeys(side.hand):
        kind = entries[name].kind
        if kind in UNIT_KINDS:
            if units_wanted:
                found.append((_summon(name), _summon_refusal(catalogue, state, seat, name)))
        elif not support_wanted:
            continue
        elif kind == "equipment":
            found += _equippings(state, seat, name)
        elif state.played_support:
            found.append((_prepare(name), refusals.ONE_SUPPORT))
        else:
            found += _effect_plays(catalogue, state, turn, name)
    if support_wanted and side.chains:
        found += _scrappings(state, seat)
    return found


def _scrappings(state: KariTaState, seat: Seat) -> Offers:
    spent = refusals.SCRAP_INSTEAD if state.played_support else ""
    cards = [
        chain.link_ref(link) if len(chain.links) > 1 else chain.ref
        for chain in state.sides[seat].chains
        for link in chain.links
    ]
    return [(moves.Scrap(ref), spent) for ref in numbered(cards)]


def _summon_refusal(catalogue: Catalogue, state: KariTaState, seat: Seat, name: str) -> str:
    if state.played_unit:
        return refusals.ONE_UNIT
    if len(state.sides[seat].units) >= MOST_UNITS:
        return refusals.FIVE_UNITS
    if catalogue.entries[seat][name].kind == "figure":
        for unit in state.units():
            same = unit.card.casefold() == name.casefold()
            if same and catalogue.card(unit.seat, unit.card).kind == "figure":
                return refusals.UNIQUE_FIGURE.format(name=name)
    return ""


def _equippings(state: KariTaState, seat: Seat, name: str) -> Offers:
    if state.played_support:
        return [(_equip(name, None), refusals.ONE_SUPPORT)]
    added, swapped = Offers(), Offers()
    for unit, ref in _units(state, seat):
        full = len(unit.equipment) >= MOST_EQUIPMENT
        added.append((moves.Equip(name, ref), refusals.THREE_EQUIPMENTS if full else ""))
        if unit.equipment:
            worn = numbered([unit.gear_ref(gear) for gear in unit.equipment])
            swapped += [(moves.Equip(name, ref, gear), "") for gear in worn]
    return added + swapped or [(_equip(name, None), refusals.OWN_BEARER)]


def _effect_plays(catalogue: Catalogue, state: KariTaState, turn: Turn, name: str) -> Offers:
    aims = catalogue.entries[turn.asked][name].aims
    targets = _targets(catalogue, state, turn, aims)
    found: Offers = [(moves.Cast(name, target), refusal) for target, refusal in targets]
    crowded = refusals.FIVE_EFFECTS if state.prepared_cards() >= MOST_PREPARED else ""
    found += (_prepare(name), crowded), (_prepare(name, hidden=True), crowded)
    for chain, ref in _unactivated(state, turn.asked):
        unsuited = "" if aims & catalogue.chain_aims(chain) else refusals.CHAIN_TARGET
        found.append((moves.Attach(name, ref), crowded or unsuited))
    if not targets:
        found.append((moves.Cast(name, None), refusals.NO_TARGET))
    return found


def _activations(
    catalogue: Catalogue, state: KariTaState, turn: Turn, chain: Chain, ref: Ref
) -> Offers:
    if state.sides[chain.seat].effect_spent:
        refusal = refusals.ONE_EFFECT_ACTION
    elif chain.delayed:
        refusal = refusals.HIDDEN_WAITS
    elif targets := _targets(catalogue, state, turn, catalogue.chain_aims(chain)):
        return [(moves.Activate(ref, target), rule) for target, rule in targets]
    else:
        refusal = refusals.REACTION if turn.reaction else refusals.NO_TARGET
    return [(moves.Activate(ref, None), refusal)]


def _orders(state: KariTaState, seat: Seat, idle: bool) -> Offers:
    opponents, units, found = tuple(state.opponents(seat)), state.sides[seat].units, Offers()
    for unit in units:
        if not unit.order and unit.ready:
            found += _open_orders(seat, unit.id, unit.card, _twin(unit, units), opponents)
        elif idle:
            ref = ref_to("unit", seat, unit.id, unit.card, _twin(unit, units))
            if unit.order:
                found.append((moves.Order(ref, unit.order, unit.target), refusals.ONE_ACTION))
            else:
                refusal = refusals.STUNNED if unit.stunned else refusals.NEW_UNIT
                found.append((moves.Order(ref, "attack", opponents[0]), refusal))
    return found


@lru_cache(REMEMBERED)
def _open_orders(
    seat: Seat, unit_id: int, card: str, twin: int, opponents: tuple[Seat, ...]
) -> Sequence[tuple[KariTaMove, str]]:
    ref = Ref("unit", seat, unit_id, card, twin)
    attacks = [moves.Order(ref, "attack", other) for other in opponents]
    return [(move, "") for move in (*attacks, moves.Order(ref, "defend"), moves.Order(ref, "hold"))]


def _pairs(state: KariTaState, seat: Seat, idle: bool) -> Offers:
    free, found = [attacker.id for attacker in state.undiverted(seat)], Offers()
    attackers = numbered([attacker.ref for attacker in state.attackers_of(seat)])
    for unit, ref in _units(state, seat):
        if unit.room:
            for attacker in attackers:
                refusal = "" if attacker.id in free else refusals.ONE_DEFENDER
                found.append((moves.Divert(ref, attacker), refusal))
            found.append((moves.StandDown(ref), ""))
        elif idle:
            refusal = refusals.ONE_ATTACKER if unit.diverts else refusals.NOT_DEFENDING
            found.append((moves.StandDown(ref), refusal))
    return found
