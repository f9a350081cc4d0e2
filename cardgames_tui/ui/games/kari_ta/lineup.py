"""Which cards have a place on the table."""

from typing import NamedTuple

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.pieces import MOST_UNITS
from cardgames_tui.games.kari_ta.rules.view import KariTaView


class Piece(NamedTuple):
    seat: Seat
    group: int
    """The id of its chain, or a unit's own."""
    id: int
    name: str


class Lineup:
    """One serves a whole Resolution: a card that leaves keeps its place, so nothing else shifts."""

    def __init__(self) -> None:
        self._units: dict[int, Piece] = {}
        self._links: dict[int, Piece] = {}
        self.bearers: dict[int, int] = {}
        """By the id of an equipment, that of its unit."""

    def add(self, view: KariTaView) -> None:
        for seat, side in enumerate(view.sides):
            for unit in side.units:
                self._units[unit.id] = Piece(seat, unit.id, unit.id, unit.card)
                self.bearers |= {gear.id: unit.id for gear in unit.equipment}
            for chain in side.chains:
                for link in chain.links:
                    self._links[link.id] = Piece(seat, chain.id, link.id, link.card)

    def units(self, view: KariTaView, seat: Seat) -> list[Piece]:
        """On a full field, a newcomer takes the room of one that has left."""
        # A replay that goes backwards has already seen the cards still to come.
        pieces = sorted(one for one in self._units.values() if one.id <= view.last_id)
        pieces = [piece for piece in pieces if piece.seat == seat]
        present = {unit.id for unit in view.sides[seat].units}
        gone = [piece for piece in pieces if piece.id not in present]
        return [piece for piece in pieces if piece not in gone[: max(0, len(pieces) - MOST_UNITS)]]

    def links(self) -> list[Piece]:
        return sorted(self._links.values())

    def place_in_chain(self, link_id: int) -> tuple[int, int]:
        """Which link it is, from 1, and of how many. Anything else is the first of one."""
        link = self._links.get(link_id)
        chain = [one for one in self.links() if link and one.group == link.group]
        return (chain.index(link) + 1, len(chain)) if link else (1, 1)
