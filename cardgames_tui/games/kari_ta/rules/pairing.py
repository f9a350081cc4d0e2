"""Rough values of units, kariqo and fights, and the pairs that they preselect."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.pieces import Unit
from cardgames_tui.games.kari_ta.rules.state import KariTaState

DESPERATE = 6.0
"""The worth of a point of kariqo to a player who is about to lose."""


def life_worth(kariqo: int) -> float:
    """Of one point, to a player who will have this many left."""
    return DESPERATE if kariqo <= 0 else 0.5 + 6 / (kariqo + 3)


def unit_worth(unit: Unit) -> float:
    return 1 + unit.attack + 0.55 * unit.left + 0.4 * len(unit.equipment)


def harm(unit: Unit, damage: int) -> float:
    damage -= unit.shield
    if damage <= 0:
        return 0
    return unit_worth(unit) * (1 if damage >= unit.left else 0.45 * damage / unit.left)


def fight_worth(defender: Unit, attacker: Unit, life: float) -> float:
    """What the defender's owner gains by this pairing, with kariqo worth `life` a point."""
    stopped = min(attacker.attack, max(0, defender.left) + defender.shield)
    return stopped * life + harm(attacker, defender.attack) - harm(defender, attacker.attack)


def match_up(defenders: list[Unit], attackers: list[Unit], kariqo: int) -> list[tuple[Unit, Unit]]:
    """Take the best remaining pair for as long as it gains anything."""
    pairs, attackers = [], attackers.copy()
    kariqo -= sum([attacker.attack for attacker in attackers])
    while defenders and attackers:
        life = life_worth(kariqo)
        options = [(one, other) for one in defenders for other in attackers]
        defender, attacker = max(options, key=lambda pair: fight_worth(pair[0], pair[1], life))
        if fight_worth(defender, attacker, life) < 0:
            break
        pairs.append((defender, attacker))
        attackers.remove(attacker)
        kariqo += min(attacker.attack, max(0, defender.left) + defender.shield)
        defenders = [unit for unit in defenders if unit is not defender]
        if defender.room > 1:
            damage = defender.damage + attacker.attack
            defenders.append(replace(defender, damage=damage, diverts=(attacker.id,)))
    return pairs


def sensible_pairs(state: KariTaState, coming: KariTaState, seat: Seat) -> list[tuple[Unit, Unit]]:
    """(defender, attacker), among those that are free in `state`, valued as they are in `coming`.

    What is coming may yet be countered, so it never frees a unit that is already paired.
    """
    free = [unit.id for unit in state.undiverted(seat)]
    free += [unit.id for unit in state.sides[seat].units if unit.room]
    side = coming.sides[seat]
    defenders = [unit for unit in side.units if unit.room and unit.id in free]
    attackers = [unit for unit in coming.attackers_of(seat) if unit.id in free]
    return match_up(defenders, attackers, side.kariqo + side.shield - side.owed)
