"""How each event is shown: for how long, what lights up, and what travels between the two."""

from dataclasses import dataclass

from cardgames_tui.engine.events import Event, Resigned
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules import events
from cardgames_tui.games.kari_ta.rules.pieces import Ref
from cardgames_tui.games.kari_ta.text.wording import signed
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.motion import token

LANDS_AT = 0.4
"""How far into a step its blow lands, and the numbers change."""

_CHOICES: dict[type, float] = {
    events.Summoned: 1.1,
    events.Equipped: 1.1,
    events.Prepared: 0.9,
    events.Hid: 0.9,
    events.Scrapped: 0.6,
    events.Activated: 1.4,
    events.Sprung: 1.6,
    events.Ordered: 0.5,
    events.Diverted: 0.7,
}
_RESULTS: dict[type, float] = {
    events.Rolled: 1.1,
    events.MissedDraw: 0.8,
    events.Worked: 1.3,
    events.EffectChanged: 0.8,
    events.Fought: 1.5,
    events.Struck: 1.3,
    events.Died: 0.8,
    events.Exhausted: 1.0,
    events.Eliminated: 1.4,
    Resigned: 1.0,
}
_TOKENS = {
    "damage": ("−{amount}", "bad"),
    "heal": ("+{amount}", "good"),
    "shield": ("◊{amount}", "ice"),
    "draw": ("draw {amount}", "good"),
    "modify_attack": ("{signed} atk", "accent"),
    "modify_kariqo": ("{signed} ♥", "accent"),
    "return_to_hand": ("return", "violet"),
}


@dataclass(frozen=True, slots=True)
class Spotlight:
    sources: tuple[Ref, ...] = ()
    targets: tuple[Ref, ...] = ()
    token: Span | None = None
    answer: Span | None = None
    """Travels the other way."""
    card: tuple[Seat, str] | None = None
    """The card whose text explains the step."""


def seconds(event: Event, at_keyboard: tuple[Seat, ...]) -> float:
    """A player's own choices take no time, so that they never swallow the next key."""
    if type(event) not in _CHOICES:
        return _RESULTS.get(type(event), 0)
    return 0 if spotlight(event).sources[0].seat in at_keyboard else _CHOICES[type(event)]


def spotlight(event: Event | None) -> Spotlight:
    return _choice(event) if type(event) in _CHOICES else _result(event)


def _choice(event: Event | None) -> Spotlight:
    match event:
        case events.Summoned(unit=unit):
            return _from_hand(unit, unit.name)
        case events.Equipped(unit=unit):
            return _from_hand(unit, event.card)
        case events.Prepared(chain=chain) | events.Scrapped(chain=chain):
            return Spotlight((chain,), card=(chain.seat, event.card) if event.card else None)
        case events.Activated(chain=chain):
            first = (chain.seat, chain.name.split(" + ")[0])
            return Spotlight((chain,), (event.target,), token(chain.name, "violet"), card=first)
        case events.Ordered(unit=unit, target=int() as seat):
            return Spotlight((unit,), (Ref("player", seat),))
        case events.Ordered(unit=unit):
            return Spotlight((unit,))
    assert isinstance(event, events.Diverted)
    return Spotlight((event.defender,), (event.attacker,) if event.attacker else ())


def _from_hand(unit: Ref, card: str) -> Spotlight:
    owner = Ref("player", unit.seat)
    return Spotlight((owner, unit), (unit,), token(card, "accent"), card=(unit.seat, card))


def _result(event: Event | None) -> Spotlight:
    match event:
        case events.Worked(source=source):
            text, hue = _TOKENS.get(event.verb, (event.verb, "violet"))
            blow = token(text.format(amount=event.amount, signed=signed(event.amount)), hue)
            return Spotlight((source,), event.targets, blow, card=(source.seat, source.name))
        case events.EffectChanged(effect=effect):
            return Spotlight((effect,), card=(effect.seat, effect.name))
        case events.Fought():
            blow, answer = (token(f"−{size}", "bad") for size in (event.dealt, event.returned))
            return Spotlight((event.attacker,), (event.defender,), blow, answer)
        case events.Struck():
            player = Ref("player", event.seat)
            return Spotlight(event.attackers, (player,), token(f"−{event.damage}", "bad"))
        case events.Died():
            return Spotlight(targets=event.units)
        case events.Exhausted(seat=seat) | events.MissedDraw(seat=seat):
            return Spotlight(targets=(Ref("player", seat),))
        case events.Eliminated():
            return Spotlight(targets=tuple(Ref("player", seat) for seat in event.seats))
    return Spotlight()
