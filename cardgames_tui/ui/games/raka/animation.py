"""How each step is animated: how long it takes, and what travels from where to where."""

from dataclasses import dataclass

from cardgames_tui.engine.events import Event, Reshuffle
from cardgames_tui.engine.seats import Eyes
from cardgames_tui.games.raka.rules import battle_events as battle
from cardgames_tui.games.raka.rules import events
from cardgames_tui.games.raka.rules.cards import face
from cardgames_tui.games.raka.rules.view import RakaView
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.motion import token
from cardgames_tui.ui.games.raka.art import back_chip, chip
from cardgames_tui.ui.games.raka.spots import ARMAMENT, BACK_ROW, HAND, LINE, SUPPORT, WARRIOR, Spot

CHAIN_IS_READ_AT = 0.35
"""How far into the end of an attack every link of its chain has been lit."""
_SECONDS: dict[type, float] = {
    events.Mulligan: 0.9,
    events.Search: 1.4,
    events.Redeal: 0.9,
    events.TurnBegan: 0.5,
    events.StoodUp: 0.9,
    Reshuffle: 0.6,
    events.SupportWorn: 0.45,
    events.Struck: 1.3,
    events.Disarmed: 1.3,
    battle.Attacked: 0.8,
    battle.Passed: 0.35,
    battle.Stopped: 1.3,
    battle.Redirected: 1.3,
    battle.Countered: 1.3,
    battle.AttackCalledOff: 0.8,
}


@dataclass(frozen=True, slots=True)
class Flight:
    """Until it lands, the table is shown as it was before the step."""

    token: Span
    source: Spot
    target: Spot
    leaves: float = 0
    lands: float = 0.45


def seconds(event: Event, view: RakaView) -> float:
    if isinstance(event, battle.Resolved):
        return 1.4 + 0.3 * len(view.fight.chain if view.fight else ())
    if isinstance(event, events.Draw):
        return 0.5 if event.seat == view.seat else 0
    if isinstance(event, battle.TurnEnded):
        return 0.5 if event.boosts_lost or not (event.attacks or event.seat == view.seat) else 0
    if type(event) not in _SECONDS and isinstance(
        event, events.Played | events.CardSet | events.WarriorChosen
    ):
        return 0.4 if event.seat == view.seat else 0.9
    return _SECONDS.get(type(event), 0)


def flight(event: Event | None, eyes: Eyes) -> Flight | None:
    match event:
        case battle.Resolved():
            blow = token(str(event.attack_hp), "accent")
            ends = (event.attacker, WARRIOR), (event.target, WARRIOR)
            return Flight(blow, *ends, CHAIN_IS_READ_AT, 0.55)
        case events.Draw() if event.cards:
            return Flight(back_chip(len(event.cards)), (event.seat, LINE), (event.seat, HAND))
        case events.CardSet():
            card = chip(face(event.card)) if event.card and event.seat == eyes else back_chip(3)
            return Flight(card, (event.seat, HAND), (event.seat, BACK_ROW))
        case events.WarriorChosen():
            return Flight(chip(face(event.card)), (event.seat, event.card), (event.seat, WARRIOR))
        case events.Played() if not isinstance(event, events.SupportWorn):
            _, style = chip(face(event.card))
            return Flight((f" {event.title} ", style), (event.seat, event.card), _landing(event))
        case _:
            return None


def _landing(event: events.Played) -> Spot:
    match event:
        case events.Struck():
            return event.target, BACK_ROW
        case events.Disarmed():
            return event.target, event.lost
        case events.Healed() | battle.Redirected() | battle.Countered():
            return event.target, WARRIOR
        case events.Equipped() | events.SupportPlayed():
            return event.seat, event.replaced or (
                ARMAMENT if isinstance(event, events.Equipped) else SUPPORT
            )
        case events.Salvaged() | events.Discarded():
            return event.seat, LINE
        case _:
            return event.seat, WARRIOR
