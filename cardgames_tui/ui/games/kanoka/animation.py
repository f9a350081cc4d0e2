"""Stages a pick and a blow over the painted table, with the motions that all the games share."""

from functools import partial
from typing import NamedTuple

from cardgames_tui.engine.events import Event, Reshuffle
from cardgames_tui.engine.seats import Names
from cardgames_tui.games.kanoka.rules.events import Clash, CoinFlip, Draw, Duel, Pick
from cardgames_tui.games.kanoka.rules.view import KanokaView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts import motion
from cardgames_tui.ui.canvas.parts.motion import stage
from cardgames_tui.ui.games.kanoka.art import paint_disc
from cardgames_tui.ui.games.scene import Scene

THROWN_DISC = (11, 5)
PICK_LANDS_AT = 0.5
# The parts of a blow, in seconds.
LUNGE, DRAIN, FALL, LAST_BLOW = (0, 0.4), (0.2, 1), (1.4, 1.75), (1.75, 3.5)
_SECONDS: dict[type, float] = {CoinFlip: 0.7, Clash: 1.8, Reshuffle: 0.6}


class Places(NamedTuple):
    board: Area
    attack: Area
    defense: Area
    """The discs, or their whole panels where there is no room to draw them."""
    life: Area
    """The defender's."""


def seconds(event: Event | None, view: KanokaView) -> float:
    match event:
        case Pick():
            # In a blind duel the other's pick must not interrupt a choice.
            return 0 if event.disc is None else 0.5 if event.seat == view.seat else 0.7
        case Draw():
            return 0.25 if event.seat == view.seat else 0
        case Duel():
            return (LAST_BLOW if min(view.life) <= 0 else FALL)[1]
        case _:
            return _SECONDS.get(type(event), 0)


def elapsed(scene: Scene[KanokaView]) -> float:
    return scene.progress * seconds(scene.event, scene.view)


def in_flight(scene: Scene[KanokaView]) -> Pick | None:
    """Until it lands, the table is shown as it was before."""
    event = scene.event
    return event if isinstance(event, Pick) and scene.progress < PICK_LANDS_AT else None


def throw(board: Area, disc: str, source: Area, target: Area, progress: float) -> None:
    way = stage(progress, 0, PICK_LANDS_AT)
    motion.travel(board, partial(paint_disc, disc=disc), source, target.middle(*THROWN_DISC), way)


def strike(places: Places, duel: Duel, scene: Scene[KanokaView], names: Names) -> None:
    board, now = places.board, elapsed(scene)
    struck, mark, hue = (
        (places.life, f"−{duel.damage}", "bad")
        if duel.damage
        else (places.defense.row(places.defense.height - 1), "HOLDS", "good")
    )
    if now < FALL[0] or scene.progress == 1 or duel.damage:
        motion.land(board, struck, mark, hue, stage(now, LUNGE[1] * motion.IMPACT, FALL[0]))
    motion.lunge(board, places.attack, places.defense, stage(now, *LUNGE))
    # A still picture keeps the beaten disc, so that its sum can be read.
    if duel.attack_value != duel.defense_value and scene.progress < 1:
        motion.break_up(board, places.defense if duel.damage else places.attack, stage(now, *FALL))
    if min(scene.view.life) <= 0:
        line = f"{names[1 - duel.attacker]} has no life left."
        motion.last_blow(board, places.life, "LAST BLOW", line, stage(now, *LAST_BLOW))
