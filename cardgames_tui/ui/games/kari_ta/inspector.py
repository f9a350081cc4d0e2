"""Every card that the viewer may know of, in a list, with the chosen one in full."""

from bisect import bisect
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.games.kari_ta import art, words
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.faces import KIND_HUES
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.widgets.menu import Item, Menu
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture


class Entry(Value):
    seat: Seat
    heading: str
    card: Card | None
    """None for somebody else's hidden effect."""
    status: str = ""
    spot: Spot | None = None
    mark: str = ""
    name: str = ""
    """In place of the card's own."""

    @property
    def title(self) -> str:
        return self.name or (self.card.name if self.card else "A hidden effect")


def _entries(tableau: Tableau) -> list[Entry]:
    view = tableau.view
    seats = sorted(range(len(view.sides)), key=lambda seat: seat != tableau.near)
    entries = [
        entry for seat in seats for entry in (*_on_field(tableau, seat), *_in_hand(tableau, seat))
    ]
    for seat in seats:
        discards, heading = view.sides[seat].discards, f"{tableau.names[seat]}'s discards"
        for name in dict.fromkeys(reversed(discards)):
            status = f"{discards.count(name)} out of play."
            entries.append(Entry(seat, heading, tableau.catalogue.card(seat, name), status))
    return entries


def _on_field(tableau: Tableau, seat: Seat) -> list[Entry]:
    side, card = tableau.view.sides[seat], partial(tableau.catalogue.card, seat)
    entry, entries = partial(Entry, seat, f"{tableau.names[seat]}'s field"), []
    for unit in side.units:
        status, name = words.unit_status(unit, tableau.names), tableau.name_of(unit.ref)
        entries.append(entry(card(unit.card), status, Spot("field", unit.id), name=name))
        carried = f"Carried by {name}."
        entries += [entry(card(gear.card), carried, mark=" ◆ ") for gear in unit.equipment]
    for chain in side.chains:
        status, spot = (
            words.chain_status(tableau.catalogue, chain, tableau.names),
            Spot("field", chain.id),
        )
        for at, link in enumerate(chain.links):
            face = card(link.card) if link.card else None
            entries.append(entry(face, status, spot, " ═ " * (at > 0)))
    return entries


def _in_hand(tableau: Tableau, seat: Seat) -> list[Entry]:
    view, own = tableau.view, seat == tableau.view.seat
    entry = partial(Entry, seat, f"{tableau.names[seat]}'s hand")
    status = "" if own else "Everybody saw it go back to the hand."
    return [
        entry(tableau.catalogue.card(seat, name), status, Spot("hand", at) if own else None)
        for at, name in enumerate(view.hand if own else view.sides[seat].known)
    ]


class Inspector(Page):
    CSS_PATH = "inspector.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "jump(-1)", show=False, priority=True),
        Binding("right", "jump(1)", "group", key_display="←→", priority=True),
        Binding("escape", "close", "back"),
        Binding("enter,i,q", "close", show=False, priority=True),
    ]

    def __init__(self, tableau: Tableau, start: Spot | None) -> None:
        super().__init__("Kari-Ta Matilo · cards")
        self._entry_at: dict[int, Entry] = {}
        self._headings: list[int] = []
        rows: list[Item] = []
        for (seat, heading), group in groupby(_entries(tableau), attrgetter("seat", "heading")):
            self._headings.append(len(rows))
            rows.append(Item([(heading, f"bold {SEAT_HUES[seat]}")]))
            for entry in group:
                self._entry_at[len(rows)] = entry
                rows.append(Item(entry.mark + entry.title, lambda: None))
        starts = (at for at, entry in self._entry_at.items() if start and entry.spot == start)
        self._menu, self._card = Menu(), Picture(self._paint_chosen, id="card")
        self._menu.show(rows, next(starts, 0))
        self._menu.display = bool(rows)

    def compose_body(self) -> ComposeResult:
        yield self._menu
        yield self._card

    def key_label(self, binding: Binding) -> str:
        return "card" if binding.key == "down" else binding.description

    def on_option_list_option_highlighted(self) -> None:
        self._card.repaint()

    def action_jump(self, step: int) -> None:
        if (row := self._menu.highlighted) is not None:
            group = bisect(self._headings, row) - 1 + step
            self._menu.highlighted = self._headings[group % len(self._headings)] + 1

    def _paint_chosen(self, area: Area) -> None:
        if (row := self._menu.highlighted) is None:
            area.centred(area.height // 2, "No card has been played yet.", "dim")
        else:
            _paint_card(area.part(0, 0, None, 24).middle(52), self._entry_at[row])


def _paint_card(area: Area, entry: Entry) -> None:
    card = entry.card
    hue = KIND_HUES[card.kind] if card else "faint"
    face = box(area, hue, [(f" {entry.title} ", "bold")])
    face.fill("on panel")
    face = face.inset(2, 1)
    picture, beside = face.part(0, 0, 2 * art.WIDTH, 2 * art.HEIGHT), face.part(20, 1)
    if card is None:
        picture.fill("faint", "▒")
        secret = "It is revealed when it is activated. Until then it can be targeted blind."
        paragraphs = [(secret, ""), (entry.status, "teal")]
    else:
        art.paint_art(picture, card, 2)
        beside.text(0, 0, card.kind.capitalize() + ", unique" * (card.kind == "figure"), hue)
        if card.kind in ("creature", "figure"):
            beside.text(0, 2, [("attack ", "dim"), (str(card.attack), "bold")])
            beside.text(0, 3, [("kariqo ", "dim"), (str(card.kariqo), "bold"), (" ♥", "ember")])
        paragraphs = [(words.full_text(card), ""), (entry.status, "teal"), (card.flavour, "dim")]
    y = 2 * art.HEIGHT
    for text, style in paragraphs:
        y = face.paragraph(y + 1, text, style) if text else y
