"""Who acts on whom in each event, and for how long it is shown."""

from cardgames_tui.engine.events import Event, Resigned
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.games.kari_ta.rules import events
from cardgames_tui.games.kari_ta.rules.pieces import Ref
from cardgames_tui.games.kari_ta.rules.view import KariTaView

LUNGE_SECONDS, STAGGER_SECONDS = 0.5, 0.25
"""For an attacker to go and come back, and between one attacker and the next."""
_LAST_BLOW_SLOWS = 1.8
_GENTLE_VERBS = ("heal", "shield", "draw", "search", "modify_attack", "modify_kariqo")
_GENTLE_SECONDS = 0.65

_CHOICES: dict[type, float] = {
    events.Summoned: 1.0,
    events.Equipped: 1.1,
    events.Prepared: 0.9,
    events.Hid: 0.8,
    events.Scrapped: 0.6,
    events.Activated: 1.2,
    events.Sprung: 2.0,
    events.Ordered: 0.4,
    events.Diverted: 0.6,
}
_OWN_CHOICES: dict[type, float] = {
    events.Summoned: 0.5,
    events.Equipped: 0.6,
    events.Prepared: 0.5,
    events.Hid: 0.5,
    events.Scrapped: 0.4,
    events.Sprung: 1.6,
}
_RESULTS: dict[type, float] = {
    events.Rolled: 1.1,
    events.MissedDraw: 0.8,
    events.Worked: 0.85,
    events.EffectChanged: 0.55,
    events.Fought: 1.0,
    events.Struck: 0.9,
    events.Died: 0.55,
    events.Exhausted: 0.9,
    events.Eliminated: 2.2,
    Resigned: 1.0,
}


class Cast(Value):
    actors: tuple[Ref, ...] = ()
    targets: tuple[Ref, ...] = ()
    card: tuple[Seat, str] | None = None
    """The card whose text explains the step."""


def chooser(event: Event) -> Seat | None:
    """Whose choice the event is, if it is anybody's."""
    return cast_of(event).actors[0].seat if type(event) in _CHOICES else None


def seconds(event: Event, after: KariTaView, at_keyboard: tuple[Seat, ...]) -> float:
    if (seat := chooser(event)) is None:
        usual = _RESULTS.get(type(event), 0)
        if isinstance(event, events.Struck):
            usual += STAGGER_SECONDS * (len(event.attackers) - 1)
        if isinstance(event, events.Worked) and event.verb in _GENTLE_VERBS:
            usual = _GENTLE_SECONDS
        return usual * (_LAST_BLOW_SLOWS if _is_lethal(event, after) else 1)
    return (_OWN_CHOICES if seat in at_keyboard else _CHOICES).get(type(event), 0)


def _is_lethal(event: Event, after: KariTaView) -> bool:
    hit = [ref.seat for ref in cast_of(event).targets if ref.kind == "player"]
    if isinstance(event, events.Fought) and event.excess:
        hit.append(event.defender.seat)
    blow = isinstance(event, events.Fought | events.Struck | events.Worked)
    return blow and any(after.sides[seat].kariqo <= 0 for seat in hit)


def cast_of(event: Event | None) -> Cast:
    return _choice(event) if type(event) in _CHOICES else _result(event)


def _choice(event: Event | None) -> Cast:
    match event:
        case events.Summoned(unit=unit):
            return Cast((unit,), card=(unit.seat, unit.name))
        case events.Equipped(unit=unit):
            return Cast((unit,), card=(unit.seat, event.card))
        case events.Prepared(chain=chain) | events.Scrapped(chain=chain):
            return Cast((chain,), card=(chain.seat, event.card) if event.card else None)
        case events.Sprung(chain=chain):
            return Cast((chain,), (event.target,))
        case events.Activated(chain=chain):
            return Cast((chain,), (event.target,), (chain.seat, chain.name.split(" + ")[0]))
        case events.Ordered(unit=unit, target=seat):
            return Cast((unit,), () if seat is None else (Ref("player", seat),))
    assert isinstance(event, events.Diverted)
    return Cast((event.defender,), (event.attacker,) if event.attacker else ())


def _result(event: Event | None) -> Cast:
    match event:
        case events.Worked(source=source):
            return Cast((source,), event.targets, (source.seat, source.name))
        case events.EffectChanged(effect=effect):
            return Cast((), (effect,), (effect.seat, effect.name))
        case events.Fought():
            return Cast((event.attacker,), (event.defender,))
        case events.Struck():
            return Cast(event.attackers, (Ref("player", event.seat),))
        case events.Died():
            return Cast((), event.units)
        case events.Exhausted(seat=seat) | events.MissedDraw(seat=seat):
            return Cast((), (Ref("player", seat),))
        case events.Eliminated():
            return Cast((), tuple(Ref("player", seat) for seat in event.seats))
    return Cast()
