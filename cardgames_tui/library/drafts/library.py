"""A library's drafts, which are the same at home and on a server."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgames_tui.engine.seats import Seat
from cardgames_tui.library.stored import StoredLibrary
from cardgames_tui.link.draft import DraftView

if TYPE_CHECKING:
    from cardgames_tui.decks.pool import PricedCard
    from cardgames_tui.library.drafts.stored import Drafts


class DraftsLibrary(StoredLibrary):
    @property
    def _drafts(self) -> "Drafts":
        # Imported late, since it brings in Pydantic and a game's rules.
        from cardgames_tui.library.drafts.stored import Drafts

        return Drafts(self._database)

    def draft(self, number: int, seat: Seat | None) -> DraftView:
        return self._drafts.view(self.competition(number), seat)

    def draft_cards(self, number: int) -> Sequence["PricedCard"]:
        return self._drafts.cards(self.competition(number))

    def pick(self, number: int, seat: Seat, taken: int, card: str) -> DraftView:
        return self._drafts.pick(self.competition(number), seat, taken, card)

    def build(self, number: int, seat: Seat, deck: Sequence[str], hand_in: bool) -> DraftView:
        return self._drafts.build(self.competition(number), seat, deck, hand_in=hand_in)
