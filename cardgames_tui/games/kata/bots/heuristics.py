"""How good a move looks from one view. The bots and the default choices share it."""

from collections.abc import Sequence

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kata.rules.cards import Card, element_of, is_attack, is_blow
from cardgames_tui.games.kata.rules.field import next_in_play
from cardgames_tui.games.kata.rules.moves import Call, KataMove, Lay, Play, ShuffleIn, Steer
from cardgames_tui.games.kata.rules.view import BasicView, FightView
from cardgames_tui.games.kata.rules.zones import Zone, open_plays


def fight_appeal(view: FightView, move: KataMove) -> float:
    """The cards that it leaves playable for this fighter, less those for the other."""
    if not isinstance(move, Play):
        return float("-inf")
    me = view.fighter(view.seat)
    card = me.slots[move.slot]
    assert card is not None
    zones = list(view.zones)
    zones[move.zone] = Zone.topped_by(card, me.seat)
    merit = 0
    for fighter in view.fighters:
        slots = {play.slot for play in open_plays(fighter.slots, fighter.seat, zones)}
        merit += len(slots - {move.slot}) if fighter is me else -len(slots)
    return merit


def appeal(view: BasicView, move: Move) -> float:
    match move:
        case Lay():
            return card_appeal(view.hand, move.card)
        case Steer():
            # The fullest hand gets the next chance to shed.
            seats = len(view.hand_sizes)
            return view.hand_sizes[next_in_play(view.me, move.direction, seats, view.in_play)]
        case Call():
            return move.showdown
    return 1 if isinstance(move, ShuffleIn) else -100


def card_appeal(hand: Sequence[Card], card: Card) -> float:
    """Shed what cannot take you out, keep a blow for last, and lead your longest element."""
    rest = list(hand)
    rest.remove(card)
    if is_attack(card):
        followers = sum(element_of(other) == element_of(card) for other in rest)
        spends_last_blow = is_blow(card) and rest and not any(map(is_blow, rest))
        return followers + (0 if is_blow(card) else 2) - (10 if spends_last_blow else 0)
    can_lead = any(map(is_attack, rest))
    if card == "chaos":
        # It fits anywhere, so it is kept until nothing else does, or the end is near.
        return 30 if can_lead and len(rest) <= 2 else -20
    return 22 if card == "counter" and can_lead else 20
