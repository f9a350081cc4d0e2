"""The marks that a step leaves. They come from the numbers themselves, so none goes unexplained."""

from collections.abc import Iterator

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.text import counted
from cardgames_tui.games.kari_ta.rules import events
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Unit
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.games.kari_ta.text.wording import signed
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.games.kari_ta.steps import cast_of

_OUTCOMES = {
    "damage": ("shielded", "ice"),
    "shield": ("shield {amount}", "ice"),
    "draw": ("draws {cards}", "good"),
    "discard": ("discards {shown}", "bad"),
    "destroy": ("destroyed", "bad"),
    "counter": ("cancelled", "bad"),
    "stun": ("stunned", "violet"),
    "return_to_hand": ("to hand", "violet"),
    "reveal": ("revealed", "violet"),
    "summon": ("summoned", "good"),
    "search": ("searches the deck", "good"),
    "recall": ("takes back {shown}", "good"),
    "redirect": ("turned", "violet"),
}
_CHANGES = {
    "begins": ("takes hold", "violet"),
    "ends": ("ends", "dim"),
    "fizzles": ("no target", "dim"),
}


def marks_of(event: Event, before: KariTaView, after: KariTaView) -> dict[Ref, Span]:
    """For each thing, a few words and their hue."""
    word = _word(event)
    marks = dict.fromkeys(cast_of(event).targets, word) if word else {}
    marks |= dict(_changes(before, after))
    for gear in [ref for ref in marks if ref.kind == "equipment"]:
        # It shows on its bearer, whose own mark then gives way.
        marks[gear] = (f"disarmed, loses {gear.name}", marks.pop(gear)[1])
    if isinstance(event, events.Fought):
        for unit, blow in ((event.defender, event.dealt), (event.attacker, event.returned)):
            marks.setdefault(unit, ("shielded" if blow else "no damage", "ice"))
    if isinstance(event, events.Fought | events.Exhausted):
        why = "got through" if isinstance(event, events.Fought) else "for an empty deck"
        marks |= {r: (f"{t} {why}", hue) for r, (t, hue) in marks.items() if r.kind == "player"}
    return marks


def _word(event: Event) -> Span | None:
    """For a target whose numbers do not change."""
    match event:
        case events.Worked(amount=amount) if event.verb in _OUTCOMES:
            text, hue = _OUTCOMES[event.verb]
            cards, shown = counted(amount, "card"), counted(len(event.shown), "card")
            return text.format(amount=amount, cards=cards, shown=shown), hue
        case events.EffectChanged():
            return _CHANGES[event.change]
        case events.Struck():
            return "shielded" if event.damage else "no damage", "ice"
        case events.Died():
            return "falls", "dim"
        case events.MissedDraw():
            return "no card to draw", "bad"
        case events.Activated() if not isinstance(event, events.Sprung):
            return "target", "violet"
    return None


def _changes(before: KariTaView, after: KariTaView) -> Iterator[tuple[Ref, Span]]:
    for seat, (old, new) in enumerate(zip(before.sides, after.sides, strict=True)):
        if change := new.kariqo - old.kariqo:
            yield Ref("player", seat), (signed(change), _hue(change))
        earlier = {unit.id: unit for unit in old.units}
        for unit in new.units:
            if unit.id in earlier and (mark := _unit_change(earlier[unit.id], unit)):
                yield unit.ref, mark


def _unit_change(old: Unit, new: Unit) -> Span | None:
    attack, kariqo = new.attack - old.attack, new.left - old.left
    parts = [f"{signed(attack)} attack"] * bool(attack) + [f"{signed(kariqo)} ♥"] * bool(kariqo)
    if kariqo < 0 and (stopped := old.shield - new.shield) > 0:
        parts.append(f"shield stops {stopped}")
    return (", ".join(parts), _hue(kariqo or attack)) if parts else None


def _hue(change: int) -> str:
    return "bad" if change < 0 else "good"
