"""How long each step is shown, and when in it the table changes."""

from cardgames_tui.engine.events import Event, Reshuffle
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules import battle_events as battle
from cardgames_tui.games.raka.rules import events
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.view import RakaView

Placed = events.WarriorChosen | events.Equipped | events.SupportPlayed | events.CardSet
"""A card goes from a hand to a place of its own."""
Answer = battle.Stopped | battle.Redirected | battle.Countered

# The parts of a step, each from one share of its time to another.
ARRIVAL = (0, 0.5)
TO_THE_MIDDLE, TO_THE_TARGET = (0, 0.2), (0.5, 0.65)
BREAKING = (0.7, 0.95)
# The parts of the end of an attack, in seconds after its chain has been read out.
LUNGE, FALL, ROCK, LAST_BLOW = (0, 0.7), (0.8, 1.4), (1.4, 1.9), (1.9, 3.6)
BLOW_SECONDS, LINK_SECONDS = 1.3, 0.3

_SECONDS: dict[type, float] = {
    events.Mulligan: 0.9,
    events.Search: 1.4,
    events.Redeal: 0.9,
    events.TurnBegan: 0.5,
    events.StoodUp: 0.9,
    Reshuffle: 0.6,
    events.Struck: 2,
    events.Disarmed: 1.8,
    events.Healed: 1.6,
    events.Salvaged: 1.6,
    events.Discarded: 1,
    events.Ascended: 1.1,
    battle.Boosted: 1.6,
    battle.Attacked: 0.8,
    battle.Passed: 0.35,
    battle.AttackCalledOff: 0.8,
}


def seconds(catalogue: Catalogue, event: Event | None, view: RakaView) -> float:
    match event:
        case battle.Resolved():
            if event.result != "knock_out":
                return chain_seconds(view) + BLOW_SECONDS
            return chain_seconds(view) + (LAST_BLOW if wins(catalogue, event, view) else ROCK)[1]
        case events.Draw():
            return 0.5 if event.seat == view.seat else 0
        case battle.TurnEnded():
            idle = not (event.attacks or event.seat == view.seat)
            return 0.5 if event.boosts_lost or idle else 0
        case events.SupportWorn():
            return 0.45 if event.uses_left else 0.9
    if isinstance(event, Placed):
        return 0.7 if event.seat == view.seat else 1
    return 1.8 if isinstance(event, Answer) else _SECONDS.get(type(event), 0)


def chain_seconds(view: RakaView) -> float:
    return LINK_SECONDS * len(view.fight.chain if view.fight else ())


def wins(catalogue: Catalogue, event: battle.Resolved, view: RakaView) -> bool:
    return view.sides[event.attacker].rocks >= catalogue.rocks_to_win


def seats_in(event: Event | None) -> list[Seat]:
    """Whose cards a step touches, with those that it changes first."""
    match event:
        case battle.Resolved():
            return [event.target, event.attacker]
        case events.Removal() | events.Healed() | battle.Redirected() | battle.Countered():
            return [event.target, event.seat]
        case events.Played() | events.WarriorChosen() | events.CardSet():
            return [event.seat]
        case _:
            return []
