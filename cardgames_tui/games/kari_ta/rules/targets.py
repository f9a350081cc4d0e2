"""What an Effect may be aimed at, and what an ability reaches."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.cards import Ability
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Unit, ref_to
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.vocabulary import Aim, Target

_EFFECT_AIMS = {
    "hidden": "hidden_effect",
    "prepared": "prepared_effect",
    "activated": "activated_effect",
    "ongoing": "activated_effect",
}


class Origin(NamedTuple):
    """Where an ability comes from."""

    seat: Seat
    unit: Unit | None = None
    chosen: Ref | None = None
    chain_length: int = 1


def choices(
    state: KariTaState, seat: Seat, aims: frozenset[Aim], opponents: Iterable[Seat]
) -> list[Ref]:
    """The targets of these kinds on the seat's own side and on those opponents'."""
    found = [ref_to("player", seat)] if "you" in aims else []
    if "your_unit" in aims:
        found += [unit.ref for unit in state.sides[seat].units]
    for other in opponents:
        side = state.sides[other]
        if "opponent" in aims:
            found.append(ref_to("player", other))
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


def amount_of(state: KariTaState, ability: Ability, origin: Origin) -> int:
    if ability.per is None:
        return ability.amount
    units = state.sides[origin.seat].units
    if ability.per == "your_equipment":
        return ability.amount * sum([len(unit.equipment) for unit in units])
    return ability.amount * (len(units) if ability.per == "your_unit" else origin.chain_length)


def reach(state: KariTaState, target: Target, origin: Origin) -> list[Ref]:
    """Everything that an ability with this target would act on now."""
    if target in _UNIT_FINDERS:
        return [unit.ref for unit in _UNIT_FINDERS[target](state, origin)]
    if target == "you":
        return [ref_to("player", origin.seat)]
    if target == "opponents":
        return [ref_to("player", other) for other in state.opponents(origin.seat)]
    if target == "attacked_player":
        attacked = origin.unit.target if origin.unit else None
        return [] if attacked is None else [ref_to("player", attacked)]
    if target == "hidden_effects":
        sides = (state.sides[other] for other in state.opponents(origin.seat))
        return [chain.ref for side in sides for chain in side.chains if chain.status == "hidden"]
    chosen = origin.unit.ref if origin.unit else origin.chosen
    return [chosen] if chosen and state.holds(chosen) else []


def _enemies(state: KariTaState, origin: Origin) -> list[Unit]:
    return [unit for unit in state.units() if unit.seat != origin.seat]


def _friends(state: KariTaState, origin: Origin) -> list[Unit]:
    return state.sides[origin.seat].units


def _first(units: list[Unit], rank: Callable[[Unit], int]) -> list[Unit]:
    return [max(units, key=rank)] if units else []


_UNIT_FINDERS: dict[Target, Callable[[KariTaState, Origin], list[Unit]]] = {
    "your_units": _friends,
    "your_other_units": lambda state, origin: [
        unit for unit in _friends(state, origin) if origin.unit and unit.id != origin.unit.id
    ],
    "most_hurt_friend": lambda state, origin: _first(
        [unit for unit in _friends(state, origin) if unit.damage], lambda unit: unit.damage
    ),
    "foe": lambda state, origin: foes(state, origin.unit) if origin.unit else [],
    "enemy_units": _enemies,
    "strongest_enemy": lambda state, origin: _first(
        _enemies(state, origin), lambda unit: unit.attack
    ),
    "weakest_enemy": lambda state, origin: _first(_enemies(state, origin), lambda unit: -unit.left),
    "opponent_units": lambda state, origin: (
        state.sides[origin.chosen.seat].units if origin.chosen else []
    ),
}
