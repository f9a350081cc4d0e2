"""A library's competitions at one keyboard."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.library.stored import StoredLibrary
from cardgames_tui.link.jobs import Job
from cardgames_tui.link.plan import Player
from cardgames_tui.store.database import StoreError

if TYPE_CHECKING:
    from cardgames_tui.library.competitions.stored import Competitions
    from cardgames_tui.link.competition import Competition, Entry, Terms
    from cardgames_tui.link.link import Link

NO_SIGN_UP = "At home, everybody is entered from the start."


class CompetitionsAtHome(StoredLibrary):
    """Whatever brings in Pydantic is imported late."""

    @property
    def _competitions(self) -> "Competitions":
        from cardgames_tui.library.competitions.stored import Competitions

        return Competitions(self._database)

    def competitions(self) -> Sequence["Competition"]:
        return self._competitions.latest()

    def competition(self, number: int) -> "Competition":
        return self._competitions.get(number)

    def organise(self, terms: "Terms", entries: Sequence["Entry"]) -> int:
        from cardgames_tui.library.rivals.ladders import require_open

        require_open(self, (Player(one.name, one.bot) for one in entries))
        return self._competitions.create(terms, entries)

    def sign_up(self, number: int, deck: str | None) -> None:
        raise CardGamesError(NO_SIGN_UP)

    def add_bot(self, number: int, bot: str) -> None:
        raise CardGamesError(NO_SIGN_UP)

    def begin_competition(self, number: int) -> None:
        """It has begun already."""

    def withdraw(self, number: int, entrant: int) -> None:
        self._competitions.withdraw(number, [entrant])
        self._drop_overtaken(number)

    def declare_absent(self, number: int, entrant: int) -> None:
        self._competitions.declare_absent(number, [entrant])
        self._drop_overtaken(number)

    def delete_competition(self, number: int) -> None:
        with suppress(StoreError):
            self._drop(self.competition(number).tables.values())
        self._competitions.delete(number)

    def play_next(self, number: int) -> "Link":
        from cardgames_tui.competition.progress import Progress

        competition = self.competition(number)
        if not (queue := Progress(competition).queue):
            raise CardGamesError("No person has a game to play just now.")
        return self.play_for(self._competitions.plan(competition, queue[0]))

    def settle_bots(self, number: int) -> Job:
        from cardgames_tui.competition.progress import Progress
        from cardgames_tui.simulation.unseen import winner_of

        stored, competition = self._competitions, self.competition(number)
        due = Progress(competition).between_bots

        def count(at: int, seat: int | None) -> None:
            stored.count(number, due[at], seat)

        pieces = [partial(winner_of, stored.plan(competition, one)) for one in due]
        return self._jobs.begin(pieces, each=count)

    def _drop_overtaken(self, number: int) -> None:
        from cardgames_tui.competition.progress import Progress

        competition = self.competition(number)
        due = {fixture.key for fixture in Progress(competition).due}
        self._drop(match for key, match in competition.tables.items() if key not in due)

    def _drop(self, unfinished: Iterable[int]) -> None:
        """One that is open in another window stays, and counts for nothing."""
        for match in unfinished:
            with suppress(StoreError):
                self._saves.delete(match)
