"""Every card that the viewer may know of, in a list, with the chosen one in full."""

from dataclasses import dataclass
from functools import partial

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line
from cardgames_tui.ui.canvas.parts.scrolling import first_shown
from cardgames_tui.ui.games.kari_ta import art, words
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.tableau import KIND_HUES, Tableau
from cardgames_tui.ui.look.palette import SEAT_HUES

LIST_WIDTH = 28


@dataclass(frozen=True, slots=True)
class Item:
    seat: Seat
    heading: str
    card: Card | None
    """None for somebody else's hidden effect."""
    status: str = ""
    spot: Spot | None = None
    mark: str = ""


def _items(tableau: Tableau) -> list[Item]:
    view = tableau.view
    seats = sorted(range(len(view.sides)), key=lambda seat: seat != tableau.near)
    items = [
        item for seat in seats for item in (*_on_field(tableau, seat), *_in_hand(tableau, seat))
    ]
    for seat in seats:
        discards, heading = view.sides[seat].discards, f"{tableau.names[seat]}'s discards"
        for name in dict.fromkeys(reversed(discards)):
            status = f"{discards.count(name)} out of play."
            items.append(Item(seat, heading, tableau.catalogue.card(seat, name), status))
    return items


def _on_field(tableau: Tableau, seat: Seat) -> list[Item]:
    side, card = tableau.view.sides[seat], partial(tableau.catalogue.card, seat)
    item, items = partial(Item, seat, f"{tableau.names[seat]}'s field"), []
    for unit in side.units:
        status = words.unit_status(unit, tableau.names)
        items.append(item(card(unit.card), status, Spot("field", unit.id)))
        carried = f"Carried by {unit.card}."
        items += [item(card(gear.card), carried, mark=" ◆ ") for gear in unit.equipment]
    for chain in side.chains:
        status, spot = words.chain_status(chain, tableau.names), Spot("field", chain.id)
        for at, link in enumerate(chain.links):
            face = card(link.card) if link.card else None
            items.append(item(face, status, spot, " ═ " * (at > 0)))
    return items


def _in_hand(tableau: Tableau, seat: Seat) -> list[Item]:
    view, own = tableau.view, seat == tableau.view.seat
    item = partial(Item, seat, f"{tableau.names[seat]}'s hand")
    status = "" if own else "Everybody saw it go back to the hand."
    return [
        item(tableau.catalogue.card(seat, name), status, Spot("hand", at) if own else None)
        for at, name in enumerate(view.hand if own else view.sides[seat].known)
    ]


class Inspector:
    covers_screen = True

    def __init__(self, tableau: Tableau, start: Spot | None, close: Action) -> None:
        self._items, self._close = _items(tableau), close
        spots = [item.spot for item in self._items]
        self._cursor = spots.index(start) if start and start in spots else 0

    def commands(self) -> list[Command]:
        return [
            *arrows(self._step, "card", vertical=True),
            *arrows(self._jump, "group"),
            Command("escape", self._close, "back"),
            *(Command(key, self._close) for key in ("enter", "i", "q")),
        ]

    def _step(self, step: int) -> None:
        self._go_to(self._cursor + step)

    def _go_to(self, index: int) -> None:
        self._cursor = index % max(1, len(self._items))

    def _jump(self, step: int) -> None:
        headings = [item.heading for item in self._items]
        if groups := list(dict.fromkeys(headings)):
            group = (groups.index(headings[self._cursor]) + step) % len(groups)
            self._go_to(headings.index(groups[group]))

    def paint(self, area: Area) -> None:
        body, keys = sheet(area, "Kari-Ta Matilo · cards", 88)
        keys_line(keys, self.commands())
        if not self._items:
            body.centred(body.height // 2, "No card has been played yet.", "dim")
            return
        body = body.middle(88, 30)
        self._paint_list(body.part(0, 0, LIST_WIDTH))
        _paint_card(body.part(LIST_WIDTH + 2, 0, None, 24).middle(52), self._items[self._cursor])

    def _paint_list(self, area: Area) -> None:
        rows: list[tuple[int, bool]] = []
        for at, item in enumerate(self._items):
            rows += [(at, True)] * (at == 0 or item.heading != self._items[at - 1].heading)
            rows.append((at, False))
        focus = rows.index((self._cursor, False))
        first = first_shown(len(rows), area.height, focus)
        for y, (at, is_heading) in enumerate(rows[first : first + area.height]):
            item, row = self._items[at], area.row(y)
            if is_heading:
                row.text(0, 0, item.heading, f"bold {SEAT_HUES[item.seat]}")
            else:
                name = words.titled(item.card) if item.card else "A hidden effect"
                list_row(row, item.mark + name, focused=at == self._cursor)
            row.on_click(partial(self._go_to, at))


def _paint_card(area: Area, item: Item) -> None:
    card = item.card
    hue = KIND_HUES[card.kind] if card else "faint"
    face = box(area, hue, [(f" {words.titled(card) if card else 'A hidden effect'} ", "bold")])
    face.fill("on panel")
    face = face.inset(2, 1)
    picture, beside = face.part(0, 0, 2 * art.WIDTH, 2 * art.HEIGHT), face.part(20, 1)
    if card is None:
        picture.fill("faint", "▒")
        secret = "It is revealed when it is activated. Until then it can be targeted blind."
        paragraphs = [(secret, ""), (item.status, "teal")]
    else:
        art.paint_art(picture, card.art or card.kind, 2)
        beside.text(0, 0, card.kind.capitalize() + ", unique" * (card.kind == "figure"), hue)
        if card.kind in ("creature", "figure"):
            beside.text(0, 2, [("attack ", "dim"), (str(card.attack), "bold")])
            beside.text(0, 3, [("kariqo ", "dim"), (str(card.kariqo), "bold"), (" ♥", "ember")])
        paragraphs = [(words.full_text(card), ""), (item.status, "teal"), (card.flavour, "dim")]
    y = 2 * art.HEIGHT
    for text, style in paragraphs:
        y = face.paragraph(y + 1, text, style) if text else y
