"""Where a competition stands, worked out from its results."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, takewhile

from cardgames_tui.competition import rounds, standings
from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.rounds import Round
from cardgames_tui.competition.standings import Merit, Record
from cardgames_tui.link.competition import Competition, Result

MOST_ABSENCES = 2
"""With so many, an entrant is withdrawn."""


@dataclass(frozen=True, slots=True)
class Fixture:
    """A game that can be played now."""

    pairing: Pairing
    game: str
    seats: tuple[int, ...]
    """The entrant in each seat."""

    @property
    def key(self) -> str:
        """It has the seats, so a game that a withdrawal has overtaken counts for nothing."""
        place = self.pairing.round, self.pairing.table, self.pairing.games
        return f"{'.'.join(map(str, place))}:{'-'.join(map(str, self.seats))}"

    def result(self, seat: int | None, match: int | None = None) -> Result:
        """A win for that seat. None is a draw."""
        where = self.pairing.round, self.pairing.table, match
        return (
            Result("drawn", None, *where)
            if seat is None
            else Result("won", self.seats[seat], *where)
        )


class Progress:
    def __init__(self, competition: Competition) -> None:
        self.competition, self.terms = competition, competition.terms
        self.names = [one.name.strip() or "?" for one in competition.entrants]
        self.withdrawn = {one.entrant for one in competition.results if one.kind == "withdrew"}

    # The rounds.

    @cached_property
    def league(self) -> list[Round]:
        """A round robin's rounds, or a series' only one."""
        if self.terms.format == "knockout" or not self.competition.begun:
            return []
        return (rounds.series if self.terms.format == "series" else rounds.round_robin)(
            self.competition
        )

    @cached_property
    def bracket(self) -> list[Round]:
        """A knockout's rounds, or the play-off of those who top a round robin together."""
        if not self.competition.begun or not all(one.end for one in chain(*self.league)):
            return []
        places = standings.places(self._league_merits)
        leaders = [entrant for entrant, place in places.items() if place == 1]
        is_series = self.terms.format == "series"
        return [] if is_series else rounds.knockout(self.competition, leaders, len(self.league))

    @property
    def pairings(self) -> list[Pairing]:
        return list(chain(*self.league, *self.bracket))

    def pairing_of(self, key: str) -> Pairing | None:
        """By the key of any of its fixtures."""
        return next(
            (one for one in self.pairings if key.startswith(f"{one.round}.{one.table}.")), None
        )

    @property
    def is_over(self) -> bool:
        return self.competition.begun and all(one.end for one in self.pairings)

    # What is next.

    @cached_property
    def due(self) -> list[Fixture]:
        """Nobody waits for a round: a pairing is due once both have ended their earlier ones."""
        if self.competition.is_drafting:
            return []
        busy, found = set[int | None](), []
        for pairing in (one for one in self.pairings if not one.end):
            if None not in pairing.sides and busy.isdisjoint(pairing.sides):
                seats = [one for one in pairing.entrants if one not in pairing.gone]
                turn, games = pairing.games % len(seats), self.terms.games
                game = games[(pairing.round + pairing.games) % len(games)]
                found.append(Fixture(pairing, game, (*seats[turn:], *seats[:turn])))
            busy.update(pairing.sides)
        return found

    def people(self, fixture: Fixture) -> list[int]:
        return [one for one in fixture.seats if self.competition.entrants[one].bot is None]

    @property
    def between_bots(self) -> list[Fixture]:
        return [one for one in self.due if not self.people(one)]

    @cached_property
    def queue(self) -> list[Fixture]:
        """The games that have people: any that was left, and then by who has waited longest."""
        sides = {(one.round, one.table): one.entrants for one in self.pairings}
        results = enumerate(self.competition.results)
        last = {one: at for at, done in results for one in sides.get((done.round, done.table), ())}

        def turn(fixture: Fixture) -> tuple[bool, list[int]]:
            waits = sorted(last.get(one, -1) for one in self.people(fixture))
            return fixture.key not in self.competition.tables, waits

        return sorted(filter(self.people, self.due), key=turn)

    def is_in(self, entrant: int) -> bool:
        """They have, or may yet have, something to play."""
        waiting = any(entrant in one.sides for one in self.pairings if not one.end)
        in_league = not self.bracket and not self.is_over
        return entrant not in self.withdrawn and (waiting or in_league)

    def absences(self, fixture: Fixture, absent: list[int]) -> list[Result]:
        """What to record when these have not come to it."""
        pairing, before = fixture.pairing, self.competition.results
        missed = [one.entrant for one in before if one.kind == "absent"] + absent
        return [
            *(Result("absent", one, pairing.round, pairing.table) for one in absent),
            *(Result("withdrew", one) for one in absent if missed.count(one) >= MOST_ABSENCES),
        ]

    # Who stands where.

    @cached_property
    def records(self) -> list[Record]:
        return standings.records(len(self.names), chain(*self.league))

    @cached_property
    def _league_merits(self) -> dict[int, Merit]:
        everybody = range(len(self.names))
        if not self.league:
            return dict.fromkeys(everybody, ())
        if self.terms.format == "series":
            only = self.league[0][0]
            return {one: (one not in only.gone, only.wins_of(one)) for one in everybody}
        # Once a play-off has a result, a withdrawal must not draw it anew.
        before = takewhile(lambda one: one.round < len(self.league), self.competition.results)
        gone = {one.entrant for one in before if one.kind == "withdrew"}
        return standings.merits(self.records, [one for one in everybody if one in gone])

    @cached_property
    def places(self) -> dict[int, int]:
        """By entrant, the best first. In a bracket, those who go out in one round share a place."""
        reached = dict.fromkeys(range(len(self.names)), 0)
        for pairing in chain(*self.bracket):
            for one in pairing.entrants:
                reached[one] = pairing.round + (one == pairing.winner)
        return standings.places(
            {one: (*own, reached[one]) for one, own in self._league_merits.items()}
        )

    @property
    def champions(self) -> list[int]:
        """Only a series can be shared. Nobody wins a final to which nobody came."""
        last = self.pairings[-1:] if self.bracket or self.terms.format == "series" else []
        if not self.is_over or any(one.winner is None and not one.is_drawn for one in last):
            return []
        return [entrant for entrant, place in self.places.items() if place == 1]

    def tie_break(self, entrant: int) -> str:
        """What puts them above the next entrant, if the two have the same points."""
        order = list(self.places)
        own = self._league_merits[entrant]
        for below in order[order.index(entrant) + 1 :][:1]:
            other = self._league_merits[below]
            if own == other:
                return "play-off" * (self.places[entrant] < self.places[below])
            if own[:2] == other[:2] and self.terms.format == "round-robin":
                reasons = zip(standings.TIE_BREAKS, own[2:], other[2:], strict=True)
                return next(reason for reason, mine, theirs in reasons if mine != theirs)
        return ""
