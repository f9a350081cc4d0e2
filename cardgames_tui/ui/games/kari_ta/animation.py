"""How each event is shown: for how long, what lights up, and what travels between the two."""

from dataclasses import dataclass

from cardgames_tui.engine.events import Event, Resigned
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta import steps
from cardgames_tui.games.kari_ta.pieces import Ref
from cardgames_tui.games.kari_ta.wording import signed
from cardgames_tui.ui.drawing.lines import Span
from cardgames_tui.ui.widgets.motion import token

LANDS_AT = 0.4
"""How far into a step its blow lands, and the numbers change."""

_CHOICES: dict[type, float] = {
    steps.Summoned: 1.1,
    steps.Equipped: 1.1,
    steps.Prepared: 0.9,
    steps.Hid: 0.9,
    steps.Scrapped: 0.6,
    steps.Activated: 1.4,
    steps.Sprung: 1.6,
    steps.Ordered: 0.5,
    steps.Diverted: 0.7,
}
_RESULTS: dict[type, float] = {
    steps.Rolled: 1.1,
    steps.MissedDraw: 0.8,
    steps.Worked: 1.3,
    steps.EffectChanged: 0.8,
    steps.Fought: 1.5,
    steps.Struck: 1.3,
    steps.Died: 0.8,
    steps.Exhausted: 1.0,
    steps.Eliminated: 1.4,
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
        case steps.Summoned(unit=unit):
            return _from_hand(unit, unit.name)
        case steps.Equipped(unit=unit):
            return _from_hand(unit, event.card)
        case steps.Prepared(chain=chain) | steps.Scrapped(chain=chain):
            return Spotlight((chain,), card=(chain.seat, event.card) if event.card else None)
        case steps.Activated(chain=chain):
            first = (chain.seat, chain.name.split(" + ")[0])
            return Spotlight((chain,), (event.target,), token(chain.name, "violet"), card=first)
        case steps.Ordered(unit=unit, target=int() as seat):
            return Spotlight((unit,), (Ref("player", seat),))
        case steps.Ordered(unit=unit):
            return Spotlight((unit,))
    assert isinstance(event, steps.Diverted)
    return Spotlight((event.defender,), (event.attacker,) if event.attacker else ())


def _from_hand(unit: Ref, card: str) -> Spotlight:
    owner = Ref("player", unit.seat)
    return Spotlight((owner, unit), (unit,), token(card, "accent"), card=(unit.seat, card))


def _result(event: Event | None) -> Spotlight:
    match event:
        case steps.Worked(source=source):
            text, hue = _TOKENS.get(event.verb, (event.verb, "violet"))
            blow = token(text.format(amount=event.amount, signed=signed(event.amount)), hue)
            return Spotlight((source,), event.targets, blow, card=(source.seat, source.name))
        case steps.EffectChanged(effect=effect):
            return Spotlight((effect,), card=(effect.seat, effect.name))
        case steps.Fought():
            blow, answer = (token(f"−{size}", "bad") for size in (event.dealt, event.returned))
            return Spotlight((event.attacker,), (event.defender,), blow, answer)
        case steps.Struck():
            player = Ref("player", event.seat)
            return Spotlight(event.attackers, (player,), token(f"−{event.damage}", "bad"))
        case steps.Died():
            return Spotlight(targets=event.units)
        case steps.Exhausted(seat=seat) | steps.MissedDraw(seat=seat):
            return Spotlight(targets=(Ref("player", seat),))
        case steps.Eliminated():
            return Spotlight(targets=tuple(Ref("player", seat) for seat in event.seats))
    return Spotlight()
