"""A series or a tournament as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cardgames_tui.drafting.order import SEATS, Kind
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.plan import DeckChoice, Occasion, Plan, Player

OCCASION = "competition"
"""Of its matches' occasions."""
ENTRANTS = range(3, 17)
"""In a tournament. A series has as many as its game seats."""
BEST_OF = range(1, 16)
USUAL_BEST_OF = (1, 3, 5, 7)

Format: TypeAlias = Literal["series", "round-robin", "knockout"]


@dataclass(frozen=True, slots=True)
class Terms:
    games: tuple[str, ...]
    """Several are played in rotation."""
    format: Format
    best_of: int = 1
    rules: Mapping[str, bool | int | str | None] = field(default_factory=dict)
    seed: int | None = None
    title: str = ""
    """In place of the games' titles."""
    packs: Kind | None = None
    """With these, entrants bring no deck, but build one before the first game."""
    turn_seconds: int = 0
    """This and the rest are the terms of a server's tables."""
    private: bool = False
    hints: bool = True
    most_assist: Assist = "guide"

    @property
    def entrants(self) -> range:
        """How many a tournament may have."""
        return SEATS if self.packs else ENTRANTS


@dataclass(frozen=True, slots=True)
class Entry:
    """Somebody who is to play."""

    name: str
    bot: str | None = None
    deck: DeckChoice | None = None
    """Their own, for every game that it fits."""
    account: str | None = None
    """On a server. Only the hub sets it."""


@dataclass(frozen=True, slots=True)
class Competitor:
    """An entry, as anybody may see it."""

    name: str
    bot: str | None = None
    deck: str = ""
    """Its name."""


@dataclass(frozen=True, slots=True)
class Result:
    """One thing that has happened. Everything else is worked out from these, in their order."""

    kind: Literal["won", "drawn", "absent", "withdrew"]
    entrant: int | None
    round: int = -1
    table: int = -1
    """With the round, the pairing. A withdrawal is from all of them."""
    match: int | None = None
    """The game in the history, if it is there."""


@dataclass(frozen=True, slots=True)
class Competition:
    id: int
    terms: Terms
    entrants: tuple[Competitor, ...]
    """Elsewhere an entrant is an index of these. A tournament's are in the order of its draw."""
    results: tuple[Result, ...] = ()
    begun: bool = True
    """False while people sign up."""
    own: tuple[int, ...] = ()
    """The people for whom the asker may act."""
    tables: Mapping[str, int] = field(default_factory=dict)
    """By a fixture's key, its table on a server, or at home its saved game."""
    away: tuple[int, ...] = ()
    """While people sign up, those who have been off the server or idle too long to organise."""

    @property
    def is_drafting(self) -> bool:
        return bool(self.terms.packs) and self.begun and not all(one.deck for one in self.entrants)

    @property
    def organiser(self) -> int:
        """The first person who is not away, or else the first."""
        people = (at for at, one in enumerate(self.entrants) if one.bot is None)
        return min(people, key=lambda at: at in self.away, default=0)


def series_of(plan: Plan, best_of: int) -> tuple[Terms, list[Entry]]:
    """Each player keeps their deck as the seats turn."""
    terms = Terms((plan.game,), "series", best_of, plan.rules, plan.seed)
    return terms, entries_of(plan.players, plan.decks)


def entries_of(players: Sequence[Player], decks: Sequence[DeckChoice]) -> list[Entry]:
    if len(decks) not in (0, 1, len(players)):
        raise SetupError(f"Give one deck for all or one each, not {len(decks)} for {len(players)}.")
    return [
        Entry(player.name, player.bot, decks[at % len(decks)] if decks else None)
        for at, player in enumerate(players)
    ]


def occasion_of(competition: int, fixture: str) -> Occasion:
    return Occasion(OCCASION, f"{competition}/{fixture}")


def played_for(occasion: Occasion | None) -> tuple[int, str]:
    """The competition and the fixture's key. For any other occasion, 0 and nothing."""
    number, _, fixture = (occasion.key if occasion and occasion.kind == OCCASION else "").partition(
        "/"
    )
    return (int(number), fixture) if number.isdecimal() else (0, "")
