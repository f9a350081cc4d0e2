"""Cards that change places: played from a hand, sprung, or sent back."""

from functools import partial

from cardgames_tui.engine.events import Event
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules import events
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts import motion
from cardgames_tui.ui.canvas.parts.motion import stage
from cardgames_tui.ui.canvas.parts.sprite import Painter, lifted, paste
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.faces import Face, paint_face, printed
from cardgames_tui.ui.games.kari_ta.hand import BACK, places_in_hand
from cardgames_tui.ui.games.kari_ta.layout import Layout
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.look.palette import SEAT_HUES

ARRIVES_AT = 0.55
_LARGE_WIDTH, _LARGE_HEIGHT = 42, 10


def paint_play(
    area: Area, tableau: Tableau, layout: Layout, event: Event, before: KariTaView, progress: float
) -> None:
    """Nothing, for an event in which no card is played."""
    hand, way = partial(_in_hand, tableau, layout, before), stage(progress, 0, ARRIVES_AT)
    match event:
        case events.Summoned(unit=unit):
            place = tableau.places[Spot("field", unit.id)]
            motion.travel(area, taken(place), hand(unit.seat, unit.name), place, way)
        case events.Equipped(unit=unit) if way < 1:
            face = printed(tableau.catalogue.card(unit.seat, event.card), "lit")
            place = tableau.places[Spot("field", unit.id)]
            motion.travel(area, _painter(face), hand(unit.seat, event.card), place, way)
        case events.Prepared(chain=ref):
            chain = next(one for one in tableau.view.sides[ref.seat].chains if one.id == ref.id)
            if slot := tableau.places.get(Spot("field", chain.links[-1].id)):
                motion.travel(area, taken(slot), hand(ref.seat, event.card), slot, way)
        case events.Sprung(chain=ref):
            source = hand(ref.seat, ref.name)
            if slot := tableau.places.get(Spot("field", ref.id)):
                source = source if event.timing == "immediate" else slot
            _paint_sprung(area, tableau, event, source, progress)


def paint_return(area: Area, place: Area, owner: Area, progress: float) -> None:
    if progress > 0:
        card = taken(place)
        if progress < ARRIVES_AT:
            hand = Area(area.canvas, owner.left + owner.width, owner.top, place.width, place.height)
            motion.travel(area, card, place, hand, progress / ARRIVES_AT)


def _paint_sprung(
    area: Area, tableau: Tableau, event: events.Sprung, source: Area, progress: float
) -> None:
    """Every card of the chain, side by side."""
    seat, names = event.chain.seat, tableau.names
    chain = next(one for one in tableau.view.sides[seat].chains if one.id == event.chain.id)
    for link in chain.links:
        if slot := tableau.places.get(Spot("field", link.id)):
            slot.fill("on base")
    width = min(_LARGE_WIDTH, area.width // len(chain.links))
    row = area.middle(width * len(chain.links), _LARGE_HEIGHT)
    whom = event.target.told(names)
    ways = (f" {names[seat]} aims it at {whom} ", f" at {whom} ", f" {names[seat]}'s ")
    footers = tuple(((way, "bold accent"),) for way in ways)
    back = _painter(BACK._replace(hue=SEAT_HUES[seat]))
    for at, link in enumerate(chain.links):
        face = printed(tableau.catalogue.card(seat, link.card), "lit")
        notes = tuple(tuple((text, "text") for text, _ in note) for note in face.notes)
        front = _painter(face._replace(notes=notes, footers=footers))
        large = row.part(at * width, 0, width)
        motion.turn_over(area, back, front, source, large, stage(progress, 0, 0.7))


def _in_hand(
    tableau: Tableau, layout: Layout, before: KariTaView, seat: Seat, card: str | None
) -> Area:
    """Where the card lay. A hand that is out of sight is at the end of its owner's line."""
    if seat != tableau.near:
        line = layout.status[seat]
        return line.part(line.width - 20, 0)
    if card not in before.hand:
        return layout.hand
    at, cards = before.hand.index(card), [tableau.catalogue.card(seat, one) for one in before.hand]
    place = places_in_hand(Area.blank(layout.hand.width, layout.hand.height), cards, at)[at]
    return layout.hand.part(place.left, 0, place.width)


def _painter(face: Face) -> Painter:
    return lambda area: paint_face(area, face)


def taken(place: Area) -> Painter:
    """The card that was painted there, off the table."""
    card = lifted(place)
    return lambda area: paste(area, card, area.left, area.top)
