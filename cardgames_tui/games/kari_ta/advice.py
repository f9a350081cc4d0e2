"""A sensible move by rules of thumb: the normal bot's choice, and every prompt's default.

Outside Preparation it reads no card that is not among the moves, so a public prompt stays public.
"""

from collections.abc import Sequence

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kari_ta import moves
from cardgames_tui.games.kari_ta.cards import Card
from cardgames_tui.games.kari_ta.pieces import MOST_PREPARED, Chain, Ref, Unit
from cardgames_tui.games.kari_ta.tactics import best_order
from cardgames_tui.games.kari_ta.worth import Appraiser

WORTH_ACTIVATING = 2.3
WORTH_CASTING = 6.0
LONG_CHAIN = 3
_ANSWERS = ("counter", "shield", "redirect", "stun")


def advise(judge: Appraiser, options: Sequence[Move]) -> Move:
    turn = judge.state.turn
    assert turn is not None
    if len(options) == 1:
        return options[0]
    if turn.stage == "prepare":
        summons = [move for move in options if isinstance(move, moves.Summon)]
        if summons:
            return max(summons, key=lambda move: _summon_appeal(judge, turn.asked, move.card))
        return max(options, key=lambda move: _support_appeal(judge, turn.asked, move))
    if turn.stage == "orders" and not turn.window and (order := best_order(judge, turn.asked)):
        return order
    activations = [move for move in options if isinstance(move, moves.Activate)]
    return max([moves.Done(), *activations], key=lambda move: _activation_appeal(judge, move))


def _summon_appeal(judge: Appraiser, seat: int, name: str) -> float:
    card = judge.catalogue.card(seat, name)
    unit = Unit(0, seat, name, card.attack, card.kariqo)
    haste = 0.5 * card.attack * ("swift" in card.keywords)
    later = sum([ability.trigger != "on_play" for ability in card.abilities])
    return card.attack + 0.6 * card.kariqo + haste + later + judge.triggered(unit, "on_play")


def _support_appeal(judge: Appraiser, seat: int, move: Move) -> float:
    """Done scores 0."""
    match move:
        case moves.Equip(card=name, unit=Ref() as bearer):
            return _equip_appeal(judge, judge.catalogue.card(seat, name), bearer, move.replacing)
        case moves.Cast(card=name, target=Ref() as target):
            worth = judge.effect(seat, [name], target)
            crowded = judge.state.prepared_cards() >= MOST_PREPARED
            unhurried = target == Ref("player", seat) or crowded
            return worth if worth >= (WORTH_ACTIVATING if unhurried else WORTH_CASTING) else -1
        case moves.Prepare(card=name):
            waiting = sum([chain.unactivated for chain in judge.state.sides[seat].chains])
            fitting = move.hidden == _is_answer(judge.catalogue.card(seat, name))
            return (2.6 if fitting else 1.0) - 0.9 * waiting
        case moves.Attach(card=name):
            chain = judge.state.chain(move.chain)
            assert chain is not None
            cards = [judge.catalogue.card(seat, one) for one in (name, chain.links[0].card)]
            if any(map(_counts_its_chain, cards)):
                return WORTH_CASTING + 2
            return 3.0 if all(map(_stacks, cards)) and len(chain.links) < LONG_CHAIN else 0.5
    return 0 if isinstance(move, moves.Done) else -1


def _is_answer(card: Card) -> bool:
    """Whether it is at its best as a surprise, once the others have committed themselves."""
    first = card.abilities[0]
    passing_boost = first.verb == "modify_attack" and not (first.duration or card.rounds)
    return first.verb in _ANSWERS or passing_boost


def _stacks(card: Card) -> bool:
    return card.abilities[0].verb in ("damage", "heal", "shield", "modify_attack", "modify_kariqo")


def _counts_its_chain(card: Card) -> bool:
    return any(ability.per == "chain_card" for ability in card.abilities)


def _gear_worth(card: Card) -> float:
    return 1 + card.attack + 0.55 * card.kariqo + len(card.abilities) + 0.5 * len(card.keywords)


def _equip_appeal(judge: Appraiser, card: Card, bearer: Ref, replacing: Ref | None) -> float:
    unit = judge.state.unit(bearer)
    assert unit is not None
    if replacing:
        old = judge.catalogue.card(unit.seat, replacing.name)
        survives = unit.left + card.kariqo > old.kariqo
        return _gear_worth(card) - _gear_worth(old) - 1 if survives else -1
    defensive = card.kariqo > card.attack or "guardian" in card.keywords
    fit = 0.12 * (unit.attack if defensive else unit.left) + 0.05 * unit.left
    hastened = "swift" in card.keywords and unit.fresh and not unit.ready
    return 0.7 * _gear_worth(card) + fit + 0.3 * unit.ready + 0.6 * unit.attack * hastened


def _may_grow(judge: Appraiser, chain: Chain) -> bool:
    """Whether a card that counts its chain, and would fit this one, has yet to be played."""
    side, aims = judge.state.sides[chain.seat], judge.catalogue.chain_aims(chain)
    played = side.discards + [link.card for link in chain.links]
    return len(side.deck) > LONG_CHAIN and any(
        entry.aims == aims
        and _counts_its_chain(entry.card)
        and played.count(name) < entry.card.copies
        for name, entry in judge.catalogue.entries[chain.seat].items()
    )


def _activation_appeal(judge: Appraiser, move: Move) -> float:
    if not isinstance(move, moves.Activate):
        return 0
    chain = judge.state.chain(move.chain)
    assert chain is not None
    assert move.target is not None
    cards = [link.card for link in chain.links]
    patience = WORTH_ACTIVATING + 0.9 * (len(cards) - 1)
    if judge.state.prepared_cards() >= MOST_PREPARED:
        patience /= 2
    elif len(cards) < LONG_CHAIN and _may_grow(judge, chain):
        patience += 3 * len(cards)
    return judge.effect(chain.seat, cards, move.target) - patience
