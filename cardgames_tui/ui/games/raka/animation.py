"""How each step is animated: how long it takes, and what travels from where to where."""

from dataclasses import dataclass

from cardgames_tui.engine.events import Event, Reshuffle
from cardgames_tui.engine.seats import Eyes
from cardgames_tui.games.raka import battle_steps as battle
from cardgames_tui.games.raka import steps
from cardgames_tui.games.raka.cards import face
from cardgames_tui.games.raka.view import RakaView
from cardgames_tui.ui.drawing.lines import Span
from cardgames_tui.ui.games.raka.art import back_chip, chip
from cardgames_tui.ui.games.raka.spots import ARMAMENT, BACK_ROW, HAND, LINE, SUPPORT, WARRIOR, Spot
from cardgames_tui.ui.widgets.motion import token

CHAIN_IS_READ_AT = 0.35
"""How far into the end of an attack every link of its chain has been lit."""
_SECONDS: dict[type, float] = {
    steps.Mulligan: 0.9,
    steps.Search: 1.4,
    steps.Redeal: 0.9,
    steps.TurnBegan: 0.5,
    steps.StoodUp: 0.9,
    Reshuffle: 0.6,
    steps.SupportWorn: 0.45,
    steps.Struck: 1.3,
    steps.Disarmed: 1.3,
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
    if isinstance(event, steps.Draw):
        return 0.5 if event.seat == view.seat else 0
    if isinstance(event, battle.TurnEnded):
        return 0.5 if event.boosts_lost or not (event.attacks or event.seat == view.seat) else 0
    if type(event) not in _SECONDS and isinstance(
        event, steps.Played | steps.CardSet | steps.WarriorChosen
    ):
        return 0.4 if event.seat == view.seat else 0.9
    return _SECONDS.get(type(event), 0)


def flight(event: Event | None, eyes: Eyes) -> Flight | None:
    match event:
        case battle.Resolved():
            blow = token(str(event.attack_hp), "accent")
            ends = (event.attacker, WARRIOR), (event.target, WARRIOR)
            return Flight(blow, *ends, CHAIN_IS_READ_AT, 0.55)
        case steps.Draw() if event.cards:
            return Flight(back_chip(len(event.cards)), (event.seat, LINE), (event.seat, HAND))
        case steps.CardSet():
            card = chip(face(event.card)) if event.card and event.seat == eyes else back_chip(3)
            return Flight(card, (event.seat, HAND), (event.seat, BACK_ROW))
        case steps.WarriorChosen():
            return Flight(chip(face(event.card)), (event.seat, event.card), (event.seat, WARRIOR))
        case steps.Played() if not isinstance(event, steps.SupportWorn):
            _, style = chip(face(event.card))
            return Flight((f" {event.title} ", style), (event.seat, event.card), _landing(event))
        case _:
            return None


def _landing(event: steps.Played) -> Spot:
    match event:
        case steps.Struck():
            return event.target, BACK_ROW
        case steps.Disarmed():
            return event.target, event.lost
        case steps.Healed() | battle.Redirected() | battle.Countered():
            return event.target, WARRIOR
        case steps.Equipped() | steps.SupportPlayed():
            return event.seat, event.replaced or (
                ARMAMENT if isinstance(event, steps.Equipped) else SUPPORT
            )
        case steps.Salvaged() | steps.Discarded():
            return event.seat, LINE
        case _:
            return event.seat, WARRIOR
