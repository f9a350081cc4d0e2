"""A sensible move by rules of thumb: the normal bot's choice, and every prompt's default.

Outside Preparation it reads no card that is not among the moves, so a public prompt stays public.
"""

from collections.abc import Sequence

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.bots.values import WIN, Values
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove, Order
from cardgames_tui.games.kari_ta.rules.pairing import fight_worth, life_worth, match_up
from cardgames_tui.games.kari_ta.rules.pieces import MOST_PREPARED, Chain, Ref, Unit
from cardgames_tui.games.kari_ta.rules.state import KariTaState

WORTH_ACTIVATING = 2.3
WORTH_CASTING = 6.0
KEEPS_HIDING = 1.5
LONG_CHAIN = 3
_ANSWERS = ("counter", "shield", "redirect", "stun")
LIKELY_TO_ATTACK = 0.65
"""The chance that an enemy unit which has no orders yet will attack."""


def advise(values: Values, options: Sequence[KariTaMove]) -> KariTaMove:
    turn = values.state.turn
    assert turn is not None
    if len(options) == 1:
        return options[0]
    if turn.stage == "prepare":
        summons = [move for move in options if isinstance(move, moves.Summon)]
        if summons:
            return max(summons, key=lambda move: _summon_appeal(values, turn.asked, move.card))
        return max(options, key=lambda move: _support_appeal(values, turn.asked, move))
    if turn.stage == "orders" and not turn.window and (order := best_order(values, turn.asked)):
        return order
    activations = [move for move in options if isinstance(move, moves.Activate)]
    return max([moves.Done(), *activations], key=lambda move: _activation_appeal(values, move))


def _summon_appeal(values: Values, seat: int, name: str) -> float:
    card = values.catalogue.card(seat, name)
    unit = Unit(0, seat, name, card.attack, card.kariqo)
    haste = 0.5 * card.attack * ("swift" in card.keywords)
    later = sum([ability.trigger != "on_play" for ability in card.abilities])
    at_once = values.triggered(unit, "on_play") + values.welcome(unit)
    return card.attack + 0.6 * card.kariqo + haste + later + at_once


def _support_appeal(values: Values, seat: int, move: KariTaMove) -> float:
    """Done scores 0."""
    match move:
        case moves.Equip(card=name, unit=Ref() as bearer):
            return _equip_appeal(values, values.catalogue.card(seat, name), bearer, move.replacing)
        case moves.Cast(card=name, target=Ref() as target):
            worth = values.effect(seat, [name], target)
            crowded = values.state.prepared_cards() >= MOST_PREPARED
            unhurried = target == Ref("player", seat) or crowded
            return worth if worth >= (WORTH_ACTIVATING if unhurried else WORTH_CASTING) else -1
        case moves.Prepare(card=name):
            waiting = sum([chain.unactivated for chain in values.state.sides[seat].chains])
            secretive = _is_answer(values.catalogue.card(seat, name)) or _likes_hiding(values, seat)
            fitting = move.hidden == secretive
            return (2.6 if fitting else 1.0) - 0.9 * waiting
        case moves.Attach(card=name):
            chain = values.state.chain(move.chain)
            assert chain is not None
            cards = [values.catalogue.card(seat, one) for one in (name, chain.links[0].card)]
            if any(map(_counts_its_chain, cards)):
                return WORTH_CASTING + 2
            return 3.0 if all(map(_stacks, cards)) and len(chain.links) < LONG_CHAIN else 0.5
    return 0 if isinstance(move, moves.Done) else -1


def _is_answer(card: Card) -> bool:
    """Whether it is at its best as a surprise, once the others have committed themselves."""
    first = card.abilities[0]
    passing_boost = first.verb == "modify_attack" and not (first.duration or card.rounds)
    return first.verb in _ANSWERS or passing_boost


def _likes_hiding(values: Values, seat: Seat) -> bool:
    """Whether a unit of the seat's does more while it has a hidden effect."""
    entries = values.catalogue.entries[seat]
    return any("hiding" in entries[unit.card].conditions for unit in values.state.sides[seat].units)


def _stacks(card: Card) -> bool:
    return card.abilities[0].verb in ("damage", "heal", "shield", "modify_attack", "modify_kariqo")


def _counts_its_chain(card: Card) -> bool:
    return any(one.per == "chain_card" or one.only_if == "chained" for one in card.abilities)


def _gear_worth(card: Card) -> float:
    return 1 + card.attack + 0.55 * card.kariqo + len(card.abilities) + 0.5 * len(card.keywords)


def _equip_appeal(values: Values, card: Card, bearer: Ref, replacing: Ref | None) -> float:
    unit = values.state.unit(bearer)
    assert unit is not None
    if replacing:
        old = values.catalogue.card(unit.seat, replacing.name)
        survives = unit.left + card.kariqo > old.kariqo
        return _gear_worth(card) - _gear_worth(old) - 1 if survives else -1
    defensive = card.kariqo > card.attack or "guardian" in card.keywords
    fit = 0.12 * (unit.attack if defensive else unit.left) + 0.05 * unit.left
    hastened = "swift" in card.keywords and unit.fresh and not unit.ready
    wanted = "equipped" in values.catalogue.entries[unit.seat][unit.card].conditions
    fit += wanted and not unit.equipment
    return 0.7 * _gear_worth(card) + fit + 0.3 * unit.ready + 0.6 * unit.attack * hastened


def _may_grow(values: Values, chain: Chain) -> bool:
    """Whether a card that counts its chain, and would fit this one, has yet to be played."""
    side, aims = values.state.sides[chain.seat], values.catalogue.chain_aims(chain)
    played = side.discards + [link.card for link in chain.links]
    return len(side.deck) > LONG_CHAIN and any(
        entry.aims == aims
        and _counts_its_chain(entry.card)
        and played.count(name) < entry.card.copies
        for name, entry in values.catalogue.entries[chain.seat].items()
    )


def _activation_appeal(values: Values, move: KariTaMove) -> float:
    if not isinstance(move, moves.Activate):
        return 0
    chain = values.state.chain(move.chain)
    assert chain is not None
    assert move.target is not None
    cards = [link.card for link in chain.links]
    patience = WORTH_ACTIVATING + 0.9 * (len(cards) - 1)
    if values.state.prepared_cards() >= MOST_PREPARED:
        patience /= 2
    elif len(cards) < LONG_CHAIN and _may_grow(values, chain):
        patience += 3 * len(cards)
    if chain.status == "hidden" and _likes_hiding(values, chain.seat):
        patience += KEEPS_HIDING
    return values.effect(chain.seat, cards, move.target) - patience


def best_order(values: Values, seat: Seat) -> Order | None:
    """For the leftmost unit that still needs one."""
    unit = next(iter(_waiting(values.state, seat)), None)
    if unit is None:
        return None
    values = values.before_combat()
    state = values.state
    waiting = _waiting(state, seat)
    if not waiting or waiting[0].id != unit.id:
        # It is about to be killed or stunned, unless that effect is countered.
        weakest = min(state.opponents(seat), key=lambda other: state.sides[other].kariqo)
        return Order(unit.ref, "attack", weakest)
    unit = waiting[0]
    options = [
        (_attack_worth(values, unit, waiting, other), Order(unit.ref, "attack", other))
        for other in state.opponents(seat)
    ]
    options.append((_defence_worth(values, unit, waiting), Order(unit.ref, "defend")))
    options.append((values.triggered(unit, "on_hold"), Order(unit.ref, "hold")))
    return max(options, key=lambda option: option[0])[1]


def _waiting(state: KariTaState, seat: Seat) -> list[Unit]:
    return [unit for unit in state.sides[seat].units if unit.ready and not unit.order]


def _attack_worth(values: Values, unit: Unit, waiting: list[Unit], other: Seat) -> float:
    state = values.state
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
    bonus = values.triggered(replace(unit, target=other), "on_attack")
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
    reserves = [replace(unit, order="defend") for unit in waiting]
    return not survives(posted) and survives(posted + reserves)


def _threats(state: KariTaState, seat: Seat) -> list[Unit]:
    """The attacks declared on a seat, and its share of those that may yet be."""
    undecided = [u for u in state.units() if u.seat != seat and u.ready and not u.order]
    return state.attackers_of(seat) + undecided[:: len(state.opponents(seat))]


def _defence_worth(values: Values, unit: Unit, waiting: list[Unit]) -> float:
    side = values.state.sides[unit.seat]
    threats = _threats(values.state, unit.seat)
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
    paired = replace(unit, diverts=(strongest.id,))
    return gain + values.triggered(paired, "on_defend")
