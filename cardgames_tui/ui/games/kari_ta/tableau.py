"""All that the painters of one frame share."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct, field

from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.forecast import Forecast
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Unit, numbered
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kari_ta.cursor import Spot, SpotCursor
from cardgames_tui.ui.games.kari_ta.faces import Face, State, close_up, paint_face
from cardgames_tui.ui.games.kari_ta.lineup import Lineup

_WIDTH_FOR_PICTURES = 100


class Tableau(Struct):
    catalogue: Catalogue
    names: Names
    view: KariTaView
    near: Seat
    on_click: Callable[[Spot], object]
    lineup: Lineup = field(default_factory=Lineup)
    cursor: SpotCursor | None = None
    forecast: Forecast | None = None
    pairs: tuple[tuple[Ref, Ref], ...] = ()
    """Those that confirming would make. They show even without a forecast."""
    lit: set[Spot] = field(default_factory=set)
    """What is in focus, or acting."""
    aimed: set[Spot] = field(default_factory=set)
    """What is being aimed at, or acted on."""
    faded: set[Spot] = field(default_factory=set)
    """What a blow passes over."""
    places: dict[Spot, Area] = field(default_factory=dict)
    """Where each thing is, or was before it left, for the motions."""

    def put(self, spot: Spot, area: Area, face: Face) -> None:
        """Paint a card, which the mouse can then pick or look at."""
        paint_face(area, face._replace(words_first=area.canvas.width < _WIDTH_FOR_PICTURES))
        self.place(spot, area)
        if face.card is not None:
            area.on_hover(partial(close_up, face))

    def place(self, spot: Spot, area: Area) -> None:
        """Say where a thing was painted. Every click on the table comes through here."""
        self.places.setdefault(spot, area)
        area.on_click(partial(self.on_click, spot))

    def state_of(self, *spots: Spot) -> State:
        """Of a card that answers to any of these."""
        if not self.lit.isdisjoint(spots):
            return "lit"
        if not self.aimed.isdisjoint(spots):
            return "aimed"
        return "" if self.faded.isdisjoint(spots) else "faded"

    def units(self) -> list[Unit]:
        return [unit for side in self.view.sides for unit in side.units]

    def name_of(self, ref: Ref) -> str:
        """A player's name, or a card's, with its number if it is one of several such units."""
        if ref.kind == "player":
            return self.names[ref.seat]
        units = numbered([unit.ref for unit in self.view.sides[ref.seat].units])
        return str(next((one for one in units if one.id == ref.id), ref))

    def doomed(self, *ids: int) -> bool:
        return bool(self.forecast and any(ref.id in ids for ref in self.forecast.lost))
