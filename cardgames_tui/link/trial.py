"""Bot games that tell a deck's maker how it does: what is asked, and what the games show."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist, median
from typing import Any, Literal

from cardgames_tui.engine.rate import Rate
from cardgames_tui.engine.text import capitalised, listed

MOST_RIVALS = 16
CLOSE = (0.44, 0.56)
"""A true rate in here is an even match."""


@dataclass(frozen=True, slots=True)
class TrialPlan:
    game: str
    deck: dict[str, Any]
    rivals: tuple[str, ...] = ()
    """Keys of decks, which take turns. With none, both players have the deck itself."""
    opponent: Literal["normal", "random"] = "normal"


@dataclass(frozen=True, slots=True)
class TrialGame:
    rival: int
    won: bool | None
    """By the deck, or the normal bot, or else the first seat. None if nobody won."""
    length: int
    cards: tuple[str, ...]
    """Those that it played."""


@dataclass(slots=True)
class Record:
    wins: int = 0
    games: int = 0
    """Decided ones."""

    def add(self, won: bool) -> None:
        self.wins, self.games = self.wins + won, self.games + 1

    @property
    def rate(self) -> Rate:
        return Rate.of(self.wins, self.games)


class Findings:
    def __init__(self) -> None:
        self.overall = Record()
        self.rivals = defaultdict[int, Record](Record)
        self.cards = defaultdict[str, Record](Record)
        self.lengths: list[int] = []

    def add(self, game: TrialGame) -> None:
        self.lengths.append(game.length)
        if game.won is not None:
            for record in (self.overall, self.rivals[game.rival]):
                record.add(game.won)
            for card in game.cards:
                self.cards[card].add(game.won)

    def tally(self, unit: str) -> str:
        wins, games = self.overall.wins, self.overall.games
        drawn, length = len(self.lengths) - games, median(self.lengths)
        return f"{wins} won, {games - wins} lost, {drawn} drawn · median {length:g} {unit}s"

    def verdict(self, first: str, second: str) -> str:
        """It goes by the interval, and claims nothing that chance would explain."""
        rate = self.overall.rate
        if CLOSE[0] <= rate.low and rate.high <= CLOSE[1]:
            return "They are evenly matched."
        if rate.low <= 0.5 <= rate.high:
            return "Too close to call: chance alone could give this."
        is_clear = rate.low > CLOSE[1] or rate.high < CLOSE[0]
        edge = "a clear edge" if is_clear else "an edge, though it may be small"
        ahead = first if rate.low > 0.5 else second
        return f"{capitalised(ahead)} has {edge}."

    def rival_leads(self) -> dict[int, int]:
        return _leads(self.rivals, 0.5)

    def card_leads(self) -> dict[str, int]:
        """Against the deck's average card, since a winner tends to have played more of them."""
        games = sum(record.games for record in self.cards.values())
        wins = sum(record.wins for record in self.cards.values())
        return _leads(self.cards, wins / max(1, games))

    def about_cards(self) -> str:
        leads = self.card_leads()
        sentences = [
            f"It {does} more with {listed(cards)}."
            for does, sign in (("won", 1), ("lost", -1))
            if (cards := [card for card in leads if leads[card] == sign])
        ]
        return " ".join(sentences) or "No card stands out from the noise."


def _leads(records: Mapping[Any, Record], usual: float) -> dict[Any, int]:
    """1 above the usual rate and -1 below. Chance marks any of them in one trial of twenty."""
    z = NormalDist().inv_cdf(1 - 0.025 / max(1, len(records)))
    rates = {key: Rate.of(record.wins, record.games, z) for key, record in records.items()}
    return {key: (rate.low > usual) - (rate.high < usual) for key, rate in rates.items()}
