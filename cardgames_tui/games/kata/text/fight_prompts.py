"""The prompt of an untimed fight, its refusals, and how any fight ended."""

from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.seats import Names
from cardgames_tui.games.kata.rules.cards import is_attack, title
from cardgames_tui.games.kata.rules.moves import ZONE_NAMES, Play, Wait
from cardgames_tui.games.kata.rules.state import FightState
from cardgames_tui.games.kata.rules.view import FightView, Verdict
from cardgames_tui.games.kata.rules.zones import PLAYS, refusal


def prompt(view: FightView, names: Names) -> Prompt:
    me = view.fighter(view.seat)
    choices = [
        Choice(
            move,
            f"Play {title(card)} on the {ZONE_NAMES[move.zone]} zone"
            + f" (card {move.slot + 1})" * (me.slots.count(card) > 1),
            refusal=why_not(view, move, names),
        )
        for move in PLAYS
        if (card := me.slots[move.slot])
    ]
    if not why_not(view, Wait(), names):
        choices.append(Choice(Wait(), str(Wait())))
    default = next(at for at, choice in enumerate(choices) if not choice.refusal)
    return Prompt(f"{names[me.seat]}, play a card.", tuple(choices), default, needs_secret=False)


def why_not(view: FightView, move: Move, names: Names) -> str:
    """Empty for a legal move."""
    me = view.fighter(view.seat)
    if isinstance(move, Wait):
        attacks = (one.slots[play.slot] for one in view.fighters for play in view.plays(one))
        may_wait = not view.timed and not any(map(is_attack, attacks))
        return "" if may_wait else "You can pass only when a flip is waiting for you."
    if not isinstance(move, Play) or move not in PLAYS:
        return "In a Showdown you play one of your three cards on one of the two zones."
    return refusal(me.slots[move.slot], me.seat, view.zones[move.zone], move.zone, names)


def told(fight: FightState, verdict: Verdict, names: Names) -> str:
    """How the fight was decided."""
    if verdict.winner is None:
        return "Both fighters ran out of cards in the same flip."
    loser = next(one for one in fight.fighters if one.seat != verdict.winner)
    winner, dog = names[verdict.winner], names[loser.seat]
    return {
        "cards": f"{winner} ran out of cards first. {dog}, with {loser.left} left, is",
        "two_hands": f"{dog} used two hands with an empty deck: disqualified, and",
        "resignation": f"{dog} resigned, and is",
    }[verdict.by] + " the Wretched Dog."
