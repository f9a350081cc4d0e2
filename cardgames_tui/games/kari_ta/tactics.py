"""Chooses a unit's order by weighing the fights that each would lead to."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.moves import Order
from cardgames_tui.games.kari_ta.pairing import fight_worth, life_worth, match_up
from cardgames_tui.games.kari_ta.pieces import Unit
from cardgames_tui.games.kari_ta.state import KariTaState
from cardgames_tui.games.kari_ta.worth import WIN, Appraiser

LIKELY_TO_ATTACK = 0.65
"""The chance that an enemy unit which has no orders yet will attack."""


def best_order(judge: Appraiser, seat: Seat) -> Order | None:
    """For the leftmost unit that still needs one."""
    unit = next(iter(_waiting(judge.state, seat)), None)
    if unit is None:
        return None
    judge = judge.before_combat()
    state = judge.state
    waiting = _waiting(state, seat)
    if not waiting or waiting[0].id != unit.id:
        # It is about to be killed or stunned, unless that effect is countered.
        weakest = min(state.opponents(seat), key=lambda other: state.sides[other].kariqo)
        return Order(unit.ref, "attack", weakest)
    unit = waiting[0]
    options = [
        (_attack_worth(judge, unit, waiting, other), Order(unit.ref, "attack", other))
        for other in state.opponents(seat)
    ]
    options.append((_defence_worth(judge, unit, waiting), Order(unit.ref, "defend")))
    options.append((judge.triggered(unit, "on_hold"), Order(unit.ref, "hold")))
    return max(options, key=lambda option: option[0])[1]


def _waiting(state: KariTaState, seat: Seat) -> list[Unit]:
    return [unit for unit in state.sides[seat].units if unit.ready and not unit.order]


def _attack_worth(judge: Appraiser, unit: Unit, waiting: list[Unit], other: Seat) -> float:
    state = judge.state
    side = state.sides[other]
    kariqo = side.kariqo + side.shield - side.owed
    declared = state.attackers_of(other)
    defenders = [one for one in side.units if one.room]
    undecided = [one for one in side.units if one.ready and not one.order]
    all_out = sum([one.attack for one in declared + waiting])
    to_finish = kariqo + sum([one.left for one in defenders + undecided])
    if sum([one.attack for one in declared]) >= to_finish:
        return 0.4 * unit.attack
    if unit.attack and all_out >= to_finish and not _must_defend(state, unit.seat, waiting):
        return WIN
    life = life_worth(max(4, kariqo - all_out))
    risk = 0.0
    if defenders:
        busy = [defender.id for defender, _ in match_up(defenders, declared, kariqo)]
        free = [one for one in defenders if busy.count(one.id) < one.room]
        risk = max([0, *(fight_worth(one, unit, life) for one in free)])
    elif undecided:
        gains = [fight_worth(one, unit, life) - 0.6 * one.attack for one in undecided]
        risk = 0.6 * max(0, *gains) * min(1, len(undecided) / (1 + len(declared)))
    bonus = judge.triggered(unit._replace(target=other), "on_attack")
    return unit.attack * life + bonus - risk


def _must_defend(state: KariTaState, seat: Seat, waiting: list[Unit]) -> bool:
    """Whether the waiting units are needed, and enough, to survive this round's attacks."""
    side, attackers = state.sides[seat], _threats(state, seat)
    kariqo = side.kariqo + side.shield - side.owed

    def survives(defenders: list[Unit]) -> bool:
        pairs = match_up(defenders, attackers, kariqo)
        stopped = sum([min(attacker.attack, max(0, one.left)) for one, attacker in pairs])
        return sum([attacker.attack for attacker in attackers]) - stopped < kariqo

    posted = [unit for unit in side.units if unit.room]
    reserves = [unit._replace(order="defend") for unit in waiting]
    return not survives(posted) and survives(posted + reserves)


def _threats(state: KariTaState, seat: Seat) -> list[Unit]:
    """The attacks declared on a seat, and its share of those that may yet be."""
    undecided = [u for u in state.units() if u.seat != seat and u.ready and not u.order]
    return state.attackers_of(seat) + undecided[:: len(state.opponents(seat))]


def _defence_worth(judge: Appraiser, unit: Unit, waiting: list[Unit]) -> float:
    side = judge.state.sides[unit.seat]
    threats = _threats(judge.state, unit.seat)
    kariqo = side.kariqo + side.shield - side.owed
    for defender, attacker in match_up([one for one in side.units if one.room], threats, kariqo):
        threats.remove(attacker)
        kariqo += min(attacker.attack, max(0, defender.left)) - attacker.attack
    if not threats:
        return -1
    life = life_worth(kariqo - sum([threat.attack for threat in threats]))
    gains = sorted(
        [fight_worth(unit, one, life) * (1 if one.order else LIKELY_TO_ATTACK) for one in threats]
    )
    gain = gains[-1] + (0.5 * max(0, gains[-2]) if "guardian" in unit.keywords and gains[1:] else 0)
    # Leave a lone threat to a later unit that is better suited to it.
    if len(threats) == 1 and life < 2:
        edge = [fight_worth(one, threats[0], life) - 0.7 * one.attack for one in waiting]
        gain -= max(edge) - edge[0]
    strongest = max(threats, key=lambda threat: threat.attack)
    paired = unit._replace(diverts=(strongest.id,))
    return gain + judge.triggered(paired, "on_defend")
