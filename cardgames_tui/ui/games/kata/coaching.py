"""The words that teach a fight: one line during it, and a page while it is paused."""

from collections.abc import Sequence
from math import ceil

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.games.kata.rules.moves import ZONE_NAMES
from cardgames_tui.games.kata.rules.timing import STALL
from cardgames_tui.games.kata.rules.view import FightView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, called
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.games.kata.art import token
from cardgames_tui.ui.games.kata.controls import Controls
from cardgames_tui.ui.look.palette import SEAT_HUES

STALL_WARNING = 2000


def advice(view: FightView, now: Millis, names: Names, mine: Sequence[Seat]) -> str:
    fighters = [fighter for fighter in view.fighters if fighter.seat in mine]
    if not view.opened:
        return "Match a zone's element; first out of cards wins. Space shows the rules again."
    if view.flip_at is not None:
        if any(not fighter.deck and fighter.left > 1 for fighter in fighters):
            return "Nobody can attack. With an empty deck, tap the card that you want to flip."
        return "Nobody can attack, so both fighters flip a card. Locks still play."
    if (idle_for := view.last_play + STALL - now) <= STALL_WARNING:
        return f"Nobody is moving: an attack plays itself in {max(1, ceil(idle_for / 1000))}."
    locks = [(number, zone.locker) for number, zone in enumerate(view.zones)]
    for number, locker in sorted(locks, key=lambda lock: lock[1] not in mine):
        if locker is not None:
            name, zone = called(names, locker, 12), ZONE_NAMES[number]
            return f"The {zone} zone takes only {name}'s attack, of any element, or CHAOS."
    if not fighters:
        return "The first fighter with no cards wins."
    return "No turns: play any card that matches a zone, as fast as you can."


def paint_pause(
    area: Area, controls: Controls, hands: Sequence[tuple[int, Seat]], names: Names, word: str
) -> None:
    """`hands` pairs each side of the keyboard in use with its seat."""
    roomy = area.height >= 26
    step = 2 if roomy else 1
    inside = box(area.middle(78, 26 if roomy else 18), "accent").inset(2, int(roomy))
    big_text(inside.part(0, 0, None, 3), word, ["accent"])
    inside.centred(3, "There are no turns. The first fighter with no cards wins.", "bold")
    lessons: list[tuple[Line, str]] = [
        ([*token("fire"), *token("water"), *token("wind")], "go on a zone of the same element."),
        ([*token("dodge"), *token("counter"), *token("block")], "lock any open zone for you."),
        ("Your attack, of any element,", "opens a zone that you locked."),
        (token("chaos"), "locks any zone, even a locked one."),
        ("A wrong key", "stuns you, so mashing loses."),
        ("With an empty deck,", "play one card at a time."),
    ]
    for at, (subject, rule) in enumerate(lessons):
        inside.part(0, 0, 33).right(5 + at * step, subject, "bold")
        inside.text(34, 5 + at * step, rule)
    y = 5 + len(lessons) * step + (not roomy)
    columns = inside.middle(36 * len(hands))
    for at, (hand, seat) in enumerate(hands):
        column = columns.part(36 * at, y, 36)
        column.centred(0, f"{names[seat]}'s keys", f"bold {SEAT_HUES[seat]}")
        for zone, name in enumerate(ZONE_NAMES):
            keys = (f" {controls.row(hand, zone)} ", "bold on raised")
            column.centred(1 + zone, [keys, (f" play on the {name} zone", "dim")])
