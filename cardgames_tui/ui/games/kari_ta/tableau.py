"""All that the painters of one frame share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.forecast import Forecast
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Unit
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kari_ta.cursor import Spot, SpotCursor

KIND_HUES = {"creature": "leaf", "figure": "accent", "effect": "violet", "equipment": "sea"}


@dataclass(slots=True)
class Tableau:
    catalogue: Catalogue
    names: Names
    view: KariTaView
    near: Seat
    on_click: Callable[[Spot], object]
    cursor: SpotCursor | None = None
    forecast: Forecast | None = None
    pairs: tuple[tuple[Ref, Ref], ...] = ()
    """Those that confirming would make. They show even without a forecast."""
    lit: set[Spot] = field(default_factory=set)
    """What is in focus, or acting."""
    aimed: set[Spot] = field(default_factory=set)
    """What is being aimed at, or acted on."""
    falling: bool = False
    places: dict[Spot, Area] = field(default_factory=dict)

    def place(self, spot: Spot, area: Area) -> None:
        """Say where a thing was painted, for clicks and for whatever flies to it."""
        self.places[spot] = area
        area.on_click(partial(self.on_click, spot))

    def units(self) -> list[Unit]:
        return [unit for side in self.view.sides for unit in side.units]

    def doomed(self, piece_id: int) -> bool:
        return bool(self.forecast and any(ref.id == piece_id for ref in self.forecast.lost))
