"""A player in one line: rocks, the sum of their hp, and their zones when those are folded away."""

from collections.abc import Iterator

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules.cards import face
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.view import RakaView, Side
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, called, width_of
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.raka.art import back_chip, chip
from cardgames_tui.ui.look.palette import SEAT_HUES

NAME_WIDTH, PILES_WIDTH = 12, 20
MOST_ROCKS_DRAWN = 5
ROOM_FOR_HP = 48
"""What a line keeps for its rocks, hp and hand before any card is named."""
_GAP: Span = (" ", "")


def counter_bonus(view: RakaView, seat: Seat) -> int:
    return view.fight.counter if view.fight and view.fight.attacker == seat else 0


def rocks_place(line: Area, catalogue: Catalogue) -> Area:
    return line.part(_name_width(catalogue) + len("  rocks "), 0, MOST_ROCKS_DRAWN)


def _name_width(catalogue: Catalogue) -> int:
    is_duel = len(catalogue.names) == 2
    return min(NAME_WIDTH * (1 + is_duel), max(map(width_of, catalogue.names)))


@stamped
def paint_line(
    area: Area, catalogue: Catalogue, view: RakaView, seat: Seat, *, folded: bool
) -> None:
    """The wordiest form that fits."""
    side = view.sides[seat]
    name_width = _name_width(catalogue)
    area.text(0, 0, "▸" if seat == view.turn.seat else "", "bold accent")
    area.text(1, 0, called(catalogue.names, seat, name_width), f"bold {SEAT_HUES[seat]}")
    area = area.part(name_width + 2, 0)
    if side.resigned:
        area.text(0, 0, "has resigned", "dim")
        return
    zones = _zones(catalogue, view, seat, named=True) if folded else []
    if folded and width_of(zones) > area.width - ROOM_FOR_HP:
        zones = _zones(catalogue, view, seat, named=False)
    for left, right in _forms(catalogue, view, seat, zones):
        if width_of(left) + width_of(right) < area.width:
            break
    area.part(0, 0, area.right(0, right) - 1).text(0, 0, left)


def _forms(
    catalogue: Catalogue, view: RakaView, seat: Seat, zones: list[Span]
) -> Iterator[tuple[list[Span], list[Span]]]:
    side = view.sides[seat]
    terms = catalogue.hp_terms(side, counter_bonus(view, seat))
    rocks = _rocks(side.rocks, catalogue.rocks_to_win)
    hp: list[Span] = [(f"  {sum(amount for _, amount in terms)} hp", "bold")]
    hand: Span = (f"hand {view.hand_sizes[seat]}", "dim")
    deck = f" · deck {view.piles[seat]}" if len(view.piles) > 1 else ""
    piles = [*zones, hand, (f"{deck} · discards {len(side.discards)}", "dim")]
    full = " + ".join(f"{amount} {word}" for word, amount in terms)
    bare = "+".join(str(amount) for _, amount in terms)
    state = _state(side) if zones else []
    if side.warrior is None:
        yield [("rocks ", "dim"), *rocks], piles
        return
    named = [("rocks ", "dim"), *rocks]
    brief = [*zones, hand]
    forms = [(named, full, piles), (named, full, brief), (rocks, full, brief), (named, bare, piles)]
    for start, working, end in (*forms, (named, bare, brief), (rocks, bare, brief)):
        yield [*start, *hp, (f" = {working}", "dim"), *state], end
    yield [*rocks, *hp, *state], brief


def _rocks(won: int, goal: int) -> list[Span]:
    if goal > MOST_ROCKS_DRAWN:
        return [(f"◆{won}", "bold accent"), (f"/{goal}", "dim")]
    return [("◆" * won, "bold accent"), ("◇" * (goal - won), "dim")]


def _state(side: Side) -> list[Span]:
    return [(" HIT" if side.standing else " OUT", "bold bad")] if side.hits else []


def _zones(catalogue: Catalogue, view: RakaView, seat: Seat, *, named: bool) -> list[Span]:
    """Warrior, armaments, support and back row, as chips."""
    side, spans = view.sides[seat], list[Span]()
    if side.warrior:
        tapped = bool(side.hits)
        spans += [chip(face(side.warrior), tapped=tapped) if side.standing else back_chip(2), _GAP]
    worn = [(card, card in side.blocks) for card in side.armaments]
    for card, tapped in [*worn, *((one.card, one.uses > 0) for one in side.supports)]:
        name = f" {catalogue[card].name}" if named else ""
        spans += [chip(face(card), tapped=tapped), (name, "text"), _GAP]
    if traps := view.back_row_sizes[seat]:
        spans += [back_chip(1), (f"×{traps}", "text"), _GAP]
    return [*spans, _GAP]
