"""What an Effect may be aimed at, and what an ability reaches."""

from collections.abc import Callable, Iterable
from operator import attrgetter

from msgspec import Struct

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.cards import Ability
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Unit
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.vocabulary import Aim, Target

_EFFECT_AIMS = {
    "hidden": "hidden_effect",
    "prepared": "prepared_effect",
    "activated": "activated_effect",
    "ongoing": "activated_effect",
}


class Origin(Struct):
    """Where an ability comes from."""

    seat: Seat
    unit: Unit | None = None
    chosen: Ref | None = None
    """An Effect's target, or the unit whose playing set the ability off."""
    chain_length: int = 1


def choices(
    state: KariTaState, seat: Seat, aims: frozenset[Aim], opponents: Iterable[Seat]
) -> list[Ref]:
    """The targets of these kinds on the seat's own side and on those opponents'."""
    found = [Ref("player", seat)] if "you" in aims else []
    if "your_unit" in aims:
        found += [unit.ref for unit in state.sides[seat].units]
    for other in opponents:
        side = state.sides[other]
        if "opponent" in aims:
            found.append(Ref("player", other))
        if "enemy_unit" in aims:
            found += [unit.ref for unit in side.units]
        if "equipment" in aims:
            found += [unit.gear_ref(gear) for unit in side.units for gear in unit.equipment]
        for chain in side.chains:
            if _EFFECT_AIMS[chain.status] in aims:
                found.append(chain.ref)
                if len(chain.links) > 1:
                    found += [chain.link_ref(link) for link in chain.links]
    return found


def too_late(catalogue: Catalogue, state: KariTaState, seat: Seat, target: Ref) -> bool:
    """Whether that is an effect that will have done all its work before the seat's tier 2."""
    chain = state.chain(target) if target.kind in ("effect", "chain") else None
    if chain is None or chain.unactivated:
        return False
    if (catalogue.chain_tier(chain), state.order.index(chain.seat)) > (2, state.order.index(seat)):
        return False
    for link in chain.links:
        entry = catalogue.entries[chain.seat][link.card]
        rounds = link.rounds or entry.card.rounds or 0
        if target.id in (chain.id, link.id) and (rounds > 1 or "ongoing" in entry.on):
            return False
    return True


def foes(state: KariTaState, unit: Unit) -> list[Unit]:
    """The units that this one is paired with."""
    if unit.stunned:
        return []
    if unit.target is not None:
        defenders = state.sides[unit.target].units
        return [other for other in defenders if unit.id in other.diverts and not other.stunned]
    if not unit.diverts:
        return []
    return [other for other in state.attackers_of(unit.seat) if other.id in unit.diverts]


def amount_of(catalogue: Catalogue, state: KariTaState, ability: Ability, origin: Origin) -> int:
    side = state.sides[origin.seat]
    match ability.per:
        case None:
            return ability.amount
        case "chain_card":
            count = origin.chain_length
        case "your_unit":
            count = len(catalogue.of_tribe(side.units, ability.tribe))
        case "your_equipment":
            count = sum([len(unit.equipment) for unit in side.units])
        case "enemy_unit":
            count = len(_enemies(state, origin))
        case "discarded_unit":
            count = len(catalogue.fitting(origin.seat, side.discards, "unit", ability.tribe))
    return ability.amount * count


def applies(catalogue: Catalogue, state: KariTaState, ability: Ability, origin: Origin) -> bool:
    """Whether its condition holds. Every condition is a public fact."""
    side, unit = state.sides[origin.seat], origin.unit
    match ability.only_if:
        case "alone":
            return not _others(side.units, origin)
        case "friend":
            return bool(catalogue.of_tribe(_others(side.units, origin), ability.tribe))
        case "outnumbered":
            return any(len(other.units) > len(side.units) for other in state.sides)
        case "equipped":
            return bool(unit and unit.equipment)
        case "hurt":
            return bool(unit and unit.damage)
        case "behind":
            return any(state.sides[s].kariqo > side.kariqo for s in state.opponents(origin.seat))
        case "hiding":
            return any(chain.status == "hidden" for chain in side.chains)
        case "empty_hand":
            return not side.hand
    return ability.only_if is None or origin.chain_length > 1


def reach(catalogue: Catalogue, state: KariTaState, ability: Ability, origin: Origin) -> list[Ref]:
    """Everything that an ability would act on now: nothing, if its condition fails."""
    if ability.only_if and not applies(catalogue, state, ability, origin):
        return []
    target = ability.target
    if target in _AMONG_FRIENDS:
        friends = catalogue.of_tribe(state.sides[origin.seat].units, ability.tribe)
        return [unit.ref for unit in _AMONG_FRIENDS[target](friends, origin)]
    if target in _UNIT_FINDERS:
        return [unit.ref for unit in _UNIT_FINDERS[target](state, origin)]
    if target == "you":
        return [Ref("player", origin.seat)]
    if target == "opponents":
        return [Ref("player", other) for other in state.opponents(origin.seat)]
    if target == "attacked_player":
        attacked = origin.unit.target if origin.unit else None
        return [] if attacked is None else [Ref("player", attacked)]
    if target == "hidden_effects":
        sides = (state.sides[other] for other in state.opponents(origin.seat))
        return [chain.ref for side in sides for chain in side.chains if chain.status == "hidden"]
    chosen = origin.unit.ref if origin.unit and target == "self" else origin.chosen
    return [chosen] if chosen and state.holds(chosen) else []


def _enemies(state: KariTaState, origin: Origin) -> list[Unit]:
    return [unit for unit in state.units() if unit.seat != origin.seat]


def _others(units: list[Unit], origin: Origin) -> list[Unit]:
    return [unit for unit in units if not origin.unit or unit.id != origin.unit.id]


def _most(units: list[Unit], rank: Callable[[Unit], int]) -> list[Unit]:
    return [max(units, key=rank)] if units else []


_ATTACK, _DAMAGE, _LEFT = attrgetter("attack"), attrgetter("damage"), attrgetter("left")
_AMONG_FRIENDS: dict[Target, Callable[[list[Unit], Origin], list[Unit]]] = {
    "your_units": lambda units, origin: units,
    "your_other_units": _others,
    "most_hurt_friend": lambda units, origin: _most(list(filter(_DAMAGE, units)), _DAMAGE),
}
_UNIT_FINDERS: dict[Target, Callable[[KariTaState, Origin], list[Unit]]] = {
    "foe": lambda state, origin: foes(state, origin.unit) if origin.unit else [],
    "enemy_units": _enemies,
    "strongest_enemy": lambda state, origin: _most(_enemies(state, origin), _ATTACK),
    "weakest_enemy": lambda state, origin: sorted(_enemies(state, origin), key=_LEFT)[:1],
    "opponent_units": lambda state, origin: (
        state.sides[origin.chosen.seat].units if origin.chosen else []
    ),
}
