"""The deck file: what each rank is called, where it is played, and what it does."""

from collections import Counter
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from cardgames_tui.engine.deck import WHOLE, Deck, DeckPart, Name
from cardgames_tui.engine.pictures import LEGEND, Picture, SmallPicture
from cardgames_tui.engine.text import counted, listed

Card = str
"""A rank and the initial of a suit: "10H", "KS". No deck holds a card twice."""

Rank = Literal["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
Suit = Literal["spades", "hearts", "diamonds", "clubs"]
Zone = Literal["armament", "hand", "hand_or_set", "set", "impermanence"]
Ability = Literal[
    "weapon",
    "armor",
    "attacks",
    "strike",
    "disarm",
    "heal",
    "salvage",
    "boost",
    "defend",
    "smoke",
    "counter",
]

RANKS: tuple[Rank, ...] = get_args(Rank)
SUITS: tuple[Suit, ...] = get_args(Suit)
PIPS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

ZONES_OF: dict[Ability, tuple[Zone, ...]] = {
    "weapon": ("armament",),
    "armor": ("armament",),
    "attacks": ("armament",),
    "strike": ("hand", "impermanence"),
    "disarm": ("hand", "impermanence"),
    "heal": ("hand", "impermanence"),
    "salvage": ("hand", "impermanence"),
    "boost": ("hand", "hand_or_set", "set", "impermanence"),
    "defend": ("set", "impermanence"),
    "smoke": ("set", "impermanence"),
    "counter": ("set", "impermanence"),
}
AMOUNTS_OF: dict[Ability, tuple[str, int]] = {
    "weapon": ("the hp that it adds", 99),
    "armor": ("the attacks that it stops between its owner's turns", 9),
    "attacks": ("the attacks in a turn", 9),
    "boost": ("the hp that it adds", 99),
    "counter": ("the hp that it adds to the counter-attack", 99),
}
"""What the amount means, and its limit. The other abilities take none."""


def face(card: Card) -> str:
    """As it is printed: "10♥"."""
    text = str(card)
    return text[:-1] + PIPS.get(text[-1:], text[-1:])


def in_place_of(replaced: Card | None) -> str:
    return f" in place of {face(replaced)}" if replaced else ""


def _read_rank(value: Any) -> Any:
    return str(value).strip().upper() if isinstance(value, str | int) else value


class RankRule(DeckPart):
    """The cards of one rank."""

    rank: Annotated[Rank, BeforeValidator(_read_rank)] = Field(
        description="The rank printed on these cards."
    )
    name: Name = Field(description="What they are called in the game.")
    zone: Zone = Field(description="Where they are played. It must suit the ability.")
    ability: Ability = Field(description="What they do.")
    amount: Annotated[int, Field(ge=0, le=99), WHOLE] = Field(
        0, description="Hp for a weapon, boost or counter; attacks for armor or attacks; else 0."
    )
    suits: Annotated[tuple[Suit, ...], Field(min_length=1, max_length=4)] = Field(
        SUITS, description="The deck has one card of this rank in each of these suits."
    )
    picture: Picture = Field((), description=f"12 rows of 16: {LEGEND}.")
    small_picture: SmallPicture = Field(
        (), description="6 rows of 8 such letters. Either picture stands in for the other."
    )

    def cards(self) -> list[Card]:
        return [self.rank + suit[0].upper() for suit in SUITS if suit in self.suits]

    @model_validator(mode="after")
    def _check_fit(self) -> Self:
        faults, ability, zones = [], f"the ability '{self.ability}'", ZONES_OF[self.ability]
        if self.zone not in zones:
            fits = listed((f"'{zone}'" for zone in zones), "or")
            faults.append(f"{ability} cannot be in the zone '{self.zone}'; make the zone {fits}")
        meaning, most = AMOUNTS_OF.get(self.ability, ("", 0))
        if meaning and not 1 <= self.amount <= most:
            faults.append(f"{ability} needs an 'amount' from 1 to {most}: {meaning}")
        elif self.amount and not meaning:
            faults.append(f"{ability} takes no 'amount'; remove it")
        suits = Counter(self.suits)
        faults += [f"'{suit}' is listed twice; remove one" for suit in suits if suits[suit] > 1]
        if faults:
            raise ValueError("\n".join(faults))
        return self


class RakaDeck(Deck):
    game: Literal["raka"]
    base_hp: Annotated[int, Field(ge=0, le=99), WHOLE] = Field(
        5, description="The hp of a bare warrior."
    )
    ascension_hp: Annotated[int, Field(ge=1, le=99), WHOLE] = Field(
        5, description="The hp that each ascension adds."
    )
    most_ascensions: Annotated[int, Field(ge=0, le=3), WHOLE] = Field(
        3, description="How often a warrior can ascend."
    )
    support_uses: Annotated[int, Field(ge=1, le=9), WHOLE] = Field(
        2, description="A support is discarded after this many uses."
    )
    ranks: Annotated[tuple[RankRule, ...], Field(min_length=1, max_length=len(RANKS))] = Field(
        description="What each rank does. A rank that is not listed is not in the deck."
    )

    def contents(self) -> str:
        return counted(sum(len(rule.suits) for rule in self.ranks), "card")

    @model_validator(mode="after")
    def _check_ranks(self) -> Self:
        faults = []
        for rank in RANKS:
            names = [rule.name for rule in self.ranks if rule.rank == rank]
            if len(names) > 1:
                faults.append(f"{listed(names)} share the rank {rank}; give each its own")
        if all(rule.zone != "impermanence" for rule in self.ranks):
            faults.append("no card can be a warrior; give a rank the zone 'impermanence'")
        if faults:
            raise ValueError("\n".join(faults))
        return self
