"""Basic's table: everybody in a row, the field, and the viewer's hand."""

from collections.abc import Callable
from functools import partial

from cardgames_tui.engine.moves import Prompt
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.text import capitalised, counted
from cardgames_tui.games.kata.rules.cards import Card, is_blow
from cardgames_tui.games.kata.rules.moves import Lay
from cardgames_tui.games.kata.rules.view import BasicView
from cardgames_tui.games.kata.text.listing import in_basic, when_in_basic
from cardgames_tui.ui.canvas.area import Area, CloseUp
from cardgames_tui.ui.canvas.lines import Span, called
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.cards import card as card_frame
from cardgames_tui.ui.canvas.parts.cards import card_back, card_row
from cardgames_tui.ui.canvas.parts.scrolling import first_shown
from cardgames_tui.ui.games.kata import art
from cardgames_tui.ui.look.palette import SEAT_HUES

_WORDS_WIDTH = 22
PLACES = ("MASTER", "second", "third", "fourth")
ROLES = {"dodge": "reverse", "counter": "lead", "block": "clear", "chaos": "wild"}
"""What each lock does in Basic, in a word."""


def paint_seats(area: Area, view: BasicView, names: Names, active: Seat | None) -> list[Area]:
    """Arrows between the seats show the direction of play."""
    count = len(names)
    width = min(26, (area.width - 2 * (count - 1)) // count)
    gap = min(5, (area.width - width * count) // (count - 1))
    area = area.middle(width * count + gap * (count - 1))
    places = [area.part(seat * (width + gap), 0, width) for seat in range(count)]
    for seat, place in enumerate(places):
        hue = SEAT_HUES[seat]
        title = [(f" {called(names, seat, width - 4)} ", f"bold {hue}")]
        note = " passed " if seat in view.passed else ""
        style, edges = (f"bold {hue}", HEAVY) if seat == active else ("faint", LIGHT)
        inside = box(place, style, title, edges, [(note, "dim")])
        inside.centred(0, _holding(view, seat, inside.width))
        if seat and count > 2 and view.phase in ("play", "steer"):
            between = area.part(seat * (width + gap) - gap, 1, gap, 1)
            between.centred(0, "▶" if view.direction == 1 else "◀", "accent")
    return places


def _holding(view: BasicView, seat: Seat, width: int) -> list[Span]:
    if seat in view.resigned:
        return [("resigned", "dim")]
    if seat in view.out:
        place = view.out.index(seat)
        return [(f"out, {PLACES[place]}", "dim") if place else (f"◉ {PLACES[0]}", "bold accent")]
    size = view.hand_sizes[seat]
    style = "bold bad" if size == 1 else "bold"
    if size + 3 > width:
        return [(counted(size, "card"), style)]
    return [("▮" * size, SEAT_HUES[seat]), (f" {size}", style)]


def paint_field(area: Area, view: BasicView, names: Names) -> tuple[Area, Area]:
    """Returns the places of the pile and of the latest card."""
    width = art.LARGE[0] if area.height >= art.LARGE[1] else art.SMALL[0]
    pile = area.part(0, 0, width)
    if view.pile:
        card_back(pile, [("pile", "dim")])
        pile.centred(area.height // 2, f" {view.pile} ", "bold on raised")
    else:
        art.paint_gap(pile, "no pile")
    latest = area.middle(width)
    left = latest.left - area.left
    earlier = view.field[:-1][-((left - width - 2) // width) :]
    for at, laid in enumerate(reversed(earlier), start=1):
        owner = [(_owner(names, laid.seat, width), SEAT_HUES[laid.seat])]
        place = area.part(left - at * width, 0, width)
        art.paint_card(place, laid.card, owner, lock_word=ROLES.get(laid.card, ""), lit=False)
        place.on_hover(partial(_close_up, laid.card))
    if view.field:
        laid = view.field[-1]
        owner = [(_owner(names, laid.seat, width), f"bold {SEAT_HUES[laid.seat]}")]
        art.paint_card(latest, laid.card, owner, lock_word=ROLES.get(laid.card, ""))
        latest.on_hover(partial(_close_up, laid.card))
    else:
        art.paint_gap(latest, "lead")
    _paint_wanted(area.part(left + width + 3, (area.height - 5) // 2), view)
    return pile, latest


def _close_up(card: Card) -> CloseUp:
    """The large card, and beside it when it can be laid and what it does."""
    (width, height), when, does = art.LARGE, when_in_basic(card), in_basic(card)

    def paint(area: Area) -> None:
        inside = box(area, "bold accent", edges=HEAVY)
        art.paint_card(inside.part(0, 0, width), card, lock_word=ROLES.get(card, ""))
        words = inside.part(width, 1).inset(1)
        words.paragraph(words.paragraph(0, when, "dim") + 1, f"{capitalised(does)}.")

    return CloseUp(paint, width + _WORDS_WIDTH, height + 2)


def _owner(names: Names, seat: Seat, card_width: int) -> str:
    """A name that would be cut is left to the log."""
    name = called(names, seat, card_width - 2)
    return name if name in names[seat] else ""


def _paint_wanted(area: Area, view: BasicView) -> None:
    area.text(0, 0, "The field takes", "dim")
    if view.element is None:
        area.text(0, 1, "an attack of any element", "bold")
    else:
        area.text(0, 1, [*art.token(view.element), " attacks"])
    if view.field and is_blow(view.field[-1].card):
        area.text(0, 2, ["any defense ", ("■", art.DEFENSE.hue), ", or CHAOS"])
    else:
        area.text(0, 2, "or CHAOS")
    area.text(0, 4, "Go out on a punch or kick.", "dim")


def paint_hand(
    area: Area, view: BasicView, prompt: Prompt | None, cursor: int, click: Callable[[int], None]
) -> None:
    """One card for each kind held. With the prompt of a turn, the last place is the pass."""
    kinds: list[Card] = list(dict.fromkeys(view.hand))
    count = len(kinds) + (view.phase == "play")
    widths = (13, 11, 9, 7) if area.height >= art.LARGE[1] else (9, 7)
    width = next((width for width in widths if width * count <= area.width), 7)
    gap = int((width + 1) * count <= area.width)
    for index, place in card_row(area, count, width, cursor, click if prompt else None, gap):
        key, focused = str(index + 1) if prompt and index < 9 else "", index == cursor
        if index < len(kinds):
            card, copies = kinds[index], view.hand.count(kinds[index])
            choice = prompt.find(Lay(card)) if prompt else None
            art.paint_card(
                place,
                card,
                [(key, "bold accent" if focused else "dim")],
                [(f"×{copies}", "bold text")] if copies > 1 else "",
                lock_word=ROLES.get(card, ""),
                lit=not (choice and choice.refusal),
                focused=focused and prompt is not None,
            )
            place.on_hover(partial(_close_up, card))
        elif prompt is not None:
            face = card_frame(place, "dim", "d", focused=focused)
            for y, word in enumerate(("draw", "and", "pass"), start=face.height // 2 - 1):
                face.centred(y, word, "bold" if focused else "dim")


def paint_buttons(area: Area, prompt: Prompt, cursor: int, click: Callable[[int], None]) -> None:
    """Two choices, side by side."""
    for index, place in card_row(area.middle(area.width, 7), 2, 36, cursor, click, 2):
        choice = prompt.choices[index]
        face = card_frame(place, "dim", str(index + 1), focused=index == cursor).inset(1)
        face.centred(0, choice.label, "bold accent" if index == cursor else "bold")
        face.paragraph(2, choice.preview, "dim", centred=True)


def paint_face_off(area: Area, view: BasicView, names: Names) -> None:
    """The last two, each behind their hand."""
    width = art.LARGE[0] if area.height >= art.LARGE[1] else art.SMALL[0]
    area = area.middle(2 * (width + 6) + 19)
    big_text(area.middle(13, 3), "VS", ["accent"])
    for seat, x in zip(view.in_play, (0, area.width - width - 6), strict=True):
        size = view.hand_sizes[seat]
        fanned = min(3, max(0, size - 1))
        for at in range(fanned + 1):
            card_back(place := area.part(x + 3 - fanned + 2 * at, 0, width))
        place.inset(1).centred(
            area.height // 2 - 1, called(names, seat, width - 2), f"bold {SEAT_HUES[seat]}"
        )
        place.centred(area.height // 2, counted(size, "card"), "bold")


def paint_stack(area: Area, view: BasicView, cursor: int, click: Callable[[int], None]) -> None:
    """The viewer's deck, edge on. Cursor 0 shuffles the hand in; 1 and up are the depths."""
    area = area.middle(area.width, 7)
    cards, placing = list(view.own_stack), cursor > 0
    if placing:
        cards.insert(cursor - 1, view.hand[0])
    pitch = 3 if 3 * (len(cards) + 1) <= area.width else 2
    shown = min(len(cards), area.width // pitch)
    first = first_shown(len(cards), shown, cursor)
    strip = area.middle(shown * pitch)
    for depth, card in enumerate(cards[first : first + shown], start=first):
        edge = strip.part((depth - first) * pitch, 1, pitch - 1, 3)
        emblem = art.emblem_of(card) if card else None
        edge.fill(f"on {emblem.hue}" if emblem else "faint", " " if emblem else "▒")
        edge.text(0, 1, emblem.symbol if emblem else "", "base")
        if view.hand:
            edge.on_click(partial(click, depth + 1))
        if depth == cursor - 1:
            strip.text((depth - first) * pitch, 0, "▼", "bold accent")
    ends = area.middle(max(30, strip.width))
    ends.text(0, 4, "◀ more" if first else "top", "dim")
    ends.right(4, "more ▶" if first + shown < len(cards) else "bottom", "dim")
    label = " s  Shuffle my hand in " if view.hand else " Ready "
    button = area.row(6).middle(len(label))
    button.text(0, 0, label, "on raised" if placing else "bold base on accent")
    button.on_click(partial(click, 0))
