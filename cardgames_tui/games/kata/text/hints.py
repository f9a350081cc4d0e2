"""Why a move is a good one, in facts that the player can check on the table."""

from cardgames_tui.engine.text import counted
from cardgames_tui.games.kata.rules.cards import Card, element_of, is_attack, is_blow
from cardgames_tui.games.kata.rules.field import (
    TURN_LIMIT,
    cards_to_draw,
    draws_again,
    lays_on,
    next_in_play,
)
from cardgames_tui.games.kata.rules.moves import Call, KataMove, Lay, Pass, Play, Steer
from cardgames_tui.games.kata.rules.view import BasicView, FightView
from cardgames_tui.games.kata.rules.zones import Zone, open_plays

_LOCKS = {
    "counter": "clears the field, and the lead is yours",
    "block": "sheds a card that could never take you out, and clears the field",
    "dodge": "sheds a card that could never take you out",
}


def reason(rules: object, view: BasicView | FightView, move: KataMove) -> str:
    if isinstance(view, FightView):
        return _in_a_fight(view, move)
    if view.fight is not None:
        return _in_a_fight(view.fight, move)
    last_card = isinstance(move, Lay) and len(view.hand) == 1
    if view.turns >= TURN_LIMIT and view.phase in ("play", "steer") and not last_card:
        return "this is the last turn: fewer cards then rank higher"
    match move:
        case Lay():
            return _laying(view, move.card)
        case Steer():
            seat = next_in_play(view.me, move.direction, len(view.hand_sizes), view.in_play)
            return f"the next to play that way holds {counted(view.hand_sizes[seat], 'card')}"
        case Call():
            return "your win is safe either way; this only settles the order of the last two"
        case Pass():
            fits = any(card in lays_on(view.field) for card in view.hand)
            return (
                "your cards keep for a field that suits them" if fits else "no card of yours fits"
            )
    return "the fight begins once both decks are ready"


def _laying(view: BasicView, card: Card) -> str:
    rest = list(view.hand)
    rest.remove(card)
    if not rest:
        if is_blow(card):
            return "takes you out"
        return "only a blow takes you out" + ", so you will draw" * draws_again(view, card)
    if card == "chaos":
        short = cards_to_draw(view, card) < len(view.in_play) - 1
        return "clears the field, and everybody else draws" + " while the cards last" * short
    if not is_attack(card):
        return _LOCKS[card]
    element = str(element_of(card)).upper()
    followers = sum(element_of(other) == element_of(card) for other in rest)
    if followers:
        deed = f"{'follows' if view.field else 'leads'} {element}, where you have {followers} more"
    else:
        deed = f"sheds your only {element} card"
    if not is_blow(card):
        return f"{deed}, and no defense answers a jump"
    return deed + (", and keeps a blow to go out on" if any(map(is_blow, rest)) else "")


def _in_a_fight(view: FightView, move: KataMove) -> str:
    me = view.fighter(view.seat)
    if not isinstance(move, Play):
        if all(play.slot == me.flip_slot for play in view.plays(me)):
            return "the flip will play your lock for you"
        return "keeps your lock for after the flip"
    card = me.slots[move.slot]
    assert card is not None
    if me.left == 1:
        return "it is your last card"
    zones = list(view.zones)
    zones[move.zone] = Zone.topped_by(card, me.seat)
    rival = next(one for one in view.fighters if one is not me)
    mine, theirs = (
        {play.slot for play in open_plays(one.slots, one.seat, zones)} for one in (me, rival)
    )
    left = len(mine - {move.slot})
    return f"leaves {left} of your other cards playable, and {len(theirs)} of theirs"
