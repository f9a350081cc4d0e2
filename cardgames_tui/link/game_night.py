"""What a library does with competitions and drafts. Their data is left out of the launch."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.jobs import Job

if TYPE_CHECKING:
    from cardgames_tui.decks.pool import PricedCard
    from cardgames_tui.link.competition import Competition, Entry, Terms
    from cardgames_tui.link.draft import DraftView
    from cardgames_tui.link.link import Link


class RunsCompetitions(Protocol):
    def competitions(self) -> Sequence["Competition"]:
        """The latest few, those that are not over first."""

    def competition(self, number: int) -> "Competition": ...

    def organise(self, terms: "Terms", entries: Sequence["Entry"]) -> int:
        """At home it begins at once. A guest enters only themselves and bots; others sign up."""

    def sign_up(self, number: int, deck: str | None) -> None:
        """On a server. Signing up again changes the deck."""

    def add_bot(self, number: int, bot: str) -> None:
        """On a server, for the organiser, while people sign up."""

    def begin_competition(self, number: int) -> None:
        """On a server, for the organiser. Its tables then open by themselves."""

    def withdraw(self, number: int, entrant: int) -> None:
        """For good. Before it has begun, this takes them off the list."""

    def declare_absent(self, number: int, entrant: int) -> None:
        """They forfeit their next pairing. A server also does this by its clock."""

    def delete_competition(self, number: int) -> None:
        """At home. Its finished games stay in the history."""

    def play_next(self, number: int) -> "Link":
        """At home: the game that was left, or else that of whoever has waited longest."""

    def settle_bots(self, number: int) -> Job:
        """At home: play `Progress.between_bots`. Each game is counted as it ends.

        Its result is the winner's seat, or None.
        """


class RunsDrafts(Protocol):
    """A draft has its competition's number, and a seat is one of the asker's own entrants."""

    def draft(self, number: int, seat: Seat | None) -> "DraftView":
        """With no seat, only what is public."""

    def draft_cards(self, number: int) -> Sequence["PricedCard"]:
        """The whole pool, as it was when the packs were dealt."""

    def pick(self, number: int, seat: Seat, taken: int, card: str) -> "DraftView":
        """`taken` counts the picks so far, so that a late one is not made from the next pack."""

    def build(self, number: int, seat: Seat, deck: Sequence[str], hand_in: bool) -> "DraftView":
        """Each copy by name. Once all are handed in, the tournament's games are due."""

    def keep_drafted_deck(self, number: int, seat: Seat) -> StoredDeck:
        """Saves the one that was handed in among the decks."""
