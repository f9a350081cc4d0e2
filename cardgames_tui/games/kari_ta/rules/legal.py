"""Every move that a player might try now, each with the rule that forbids it, if one does."""

from collections.abc import Iterator, Sequence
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
)
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.targets import choices, too_late
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS, Aim
from cardgames_tui.games.kari_ta.text import refusals

Offers = Iterator[tuple[KariTaMove, str]]
_DONE, _KEEP_QUIET = (moves.Done(), ""), (moves.KeepQuiet(), "")
_summon, _prepare = lru_cache(REMEMBERED)(moves.Summon), lru_cache(REMEMBERED)(moves.Prepare)
_equip = lru_cache(REMEMBERED)(moves.Equip)


def offers(
    catalogue: Catalogue, state: KariTaState, *, idle: bool = True
) -> list[tuple[KariTaMove, str]]:
    """Without `idle`, it skips the units and effects that have no legal move, which is quicker."""
    turn = state.turn
    assert turn is not None
    if turn.stage == "prepare":
        return [*_plays(catalogue, state, turn), _DONE]
    own, side = _orders if turn.stage == "orders" else _pairs, state.sides[turn.asked]
    found = [] if turn.window else list(own(state, turn.asked, idle))
    if side.chains and (idle or not side.effect_spent):
        for chain, ref in _unactivated(state, turn.asked):
            found += _activations(catalogue, state, turn, chain, ref)
    return [*found, _DONE, _KEEP_QUIET] if turn.window else [*found, _DONE]


def may_play(catalogue: Catalogue, state: KariTaState, turn: Turn) -> bool:
    """Whether, for all that the others can tell, the asked player could play or discard a card."""
    side = state.sides[turn.asked]
    if state.played_support and (state.played_unit or len(side.units) >= MOST_UNITS):
        return False
    if len(side.hand) > len(side.known):
        return True
    return not all(refusal for _, refusal in _plays(catalogue, state, turn))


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
    opponents = [turn.active] if turn.reaction else state.opponents(turn.asked)
    return [
        (ref, refusals.TOO_LATE if too_late(catalogue, state, turn.asked, ref) else "")
        for ref in numbered(choices(state, turn.asked, aims, opponents))
    ]


def _units(state: KariTaState, seat: Seat) -> list[tuple[Unit, Ref]]:
    units = state.sides[seat].units
    return list(zip(units, numbered([unit.ref for unit in units]), strict=True))


def _unactivated(state: KariTaState, seat: Seat) -> list[tuple[Chain, Ref]]:
    chains = [chain for chain in state.sides[seat].chains if chain.unactivated]
    return list(zip(chains, numbered([chain.ref for chain in chains]), strict=True))


def _plays(catalogue: Catalogue, state: KariTaState, turn: Turn) -> Offers:
    seat = turn.asked
    side, entries = state.sides[seat], catalogue.entries[seat]
    for name in dict.fromkeys(side.hand):
        kind = entries[name].card.kind
        if kind in UNIT_KINDS:
            yield _summon(name), _summon_refusal(catalogue, state, seat, name)
        elif kind == "equipment":
            yield from _equippings(state, seat, name)
        elif state.played_support:
            yield _prepare(name), refusals.ONE_SUPPORT
        else:
            yield from _effect_plays(catalogue, state, turn, name)
    spent = refusals.SCRAP_INSTEAD if state.played_support else ""
    cards = [
        chain.link_ref(link) if len(chain.links) > 1 else chain.ref
        for chain in side.chains
        for link in chain.links
    ]
    for ref in numbered(cards):
        yield moves.Scrap(ref), spent


def _summon_refusal(catalogue: Catalogue, state: KariTaState, seat: Seat, name: str) -> str:
    if state.played_unit:
        return refusals.ONE_UNIT
    if len(state.sides[seat].units) >= MOST_UNITS:
        return refusals.FIVE_UNITS
    if catalogue.card(seat, name).kind == "figure":
        for unit in state.units():
            same = unit.card.casefold() == name.casefold()
            if same and catalogue.card(unit.seat, unit.card).kind == "figure":
                return refusals.UNIQUE_FIGURE.format(name=name)
    return ""


def _equippings(state: KariTaState, seat: Seat, name: str) -> Offers:
    units = _units(state, seat)
    if state.played_support or not units:
        refusal = refusals.ONE_SUPPORT if state.played_support else refusals.OWN_BEARER
        yield _equip(name, None), refusal
        return
    for unit, ref in units:
        full = len(unit.equipment) >= MOST_EQUIPMENT
        yield moves.Equip(name, ref), refusals.THREE_EQUIPMENTS if full else ""
    for unit, ref in units:
        for gear in numbered([unit.gear_ref(gear) for gear in unit.equipment]):
            yield moves.Equip(name, ref, gear), ""


def _effect_plays(catalogue: Catalogue, state: KariTaState, turn: Turn, name: str) -> Offers:
    aims = catalogue.entries[turn.asked][name].aims
    targets = _targets(catalogue, state, turn, aims)
    for target, refusal in targets:
        yield moves.Cast(name, target), refusal
    crowded = refusals.FIVE_EFFECTS if state.prepared_cards() >= MOST_PREPARED else ""
    yield _prepare(name), crowded
    yield _prepare(name, hidden=True), crowded
    for chain, ref in _unactivated(state, turn.asked):
        unsuited = "" if aims & catalogue.chain_aims(chain) else refusals.CHAIN_TARGET
        yield moves.Attach(name, ref), crowded or unsuited
    if not targets:
        yield moves.Cast(name, None), refusals.NO_TARGET


def _activations(
    catalogue: Catalogue, state: KariTaState, turn: Turn, chain: Chain, ref: Ref
) -> Offers:
    if state.sides[chain.seat].effect_spent:
        yield moves.Activate(ref, None), refusals.ONE_EFFECT_ACTION
    elif chain.delayed:
        yield moves.Activate(ref, None), refusals.HIDDEN_WAITS
    elif targets := _targets(catalogue, state, turn, catalogue.chain_aims(chain)):
        for target, refusal in targets:
            yield moves.Activate(ref, target), refusal
    else:
        yield moves.Activate(ref, None), refusals.REACTION if turn.reaction else refusals.NO_TARGET


def _orders(state: KariTaState, seat: Seat, idle: bool) -> Offers:
    opponents = tuple(state.opponents(seat))
    for unit, ref in _units(state, seat):
        if not unit.order and unit.ready:
            yield from _open_orders(ref, ref.twin, opponents)
        elif idle and unit.order:
            yield moves.Order(ref, unit.order, unit.target), refusals.ONE_ACTION
        elif idle:
            refusal = refusals.STUNNED if unit.stunned else refusals.NEW_UNIT
            yield moves.Order(ref, "attack", opponents[0]), refusal


@lru_cache(REMEMBERED)
def _open_orders(
    ref: Ref, twin: int, opponents: tuple[Seat, ...]
) -> Sequence[tuple[KariTaMove, str]]:
    """`twin` is for the cache, since refs that differ only in that are equal."""
    attacks = [moves.Order(ref, "attack", other) for other in opponents]
    return [(move, "") for move in (*attacks, moves.Order(ref, "defend"), moves.Order(ref, "hold"))]


def _pairs(state: KariTaState, seat: Seat, idle: bool) -> Offers:
    free = [attacker.id for attacker in state.undiverted(seat)]
    attackers = numbered([attacker.ref for attacker in state.attackers_of(seat)])
    for unit, ref in _units(state, seat):
        if unit.room:
            for attacker in attackers:
                refusal = "" if attacker.id in free else refusals.ONE_DEFENDER
                yield moves.Divert(ref, attacker), refusal
            yield moves.StandDown(ref), ""
        elif idle:
            refusal = refusals.ONE_ATTACKER if unit.diverts else refusals.NOT_DEFENDING
            yield moves.StandDown(ref), refusal
