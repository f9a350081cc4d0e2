"""The deck file: which discs are in the pile, and both bonus tables."""

import re
from collections import Counter
from functools import lru_cache
from itertools import product
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cardgames_tui.engine.deck import WHOLE, Deck, DeckPart, Name
from cardgames_tui.engine.text import counted, listed, quoted

MOST_DISCS = 10_000

Disc = str
"""Three digits: region, power, level."""
Role = Literal["offense", "defense"]


def _read_code(value: Any) -> str:
    code = str(value).strip()
    if not re.fullmatch("[1-9]{3}", code):
        raise ValueError(
            f"{quoted(value)} is not a disc code; write three digits from 1 to 9 "
            "(region, power, level), such as 135"
        )
    return code


Code = Annotated[str, Field(max_length=3, pattern="^[1-9]{3}$"), BeforeValidator(_read_code)]
Digit = Annotated[int, Field(ge=1, le=9), WHOLE]
Digits = Annotated[tuple[Digit, ...], Field(min_length=1, max_length=9)]
Amount = Annotated[int, Field(ge=-99, le=99), WHOLE]


class Bonus(DeckPart):
    """What a region or power adds in one role."""

    bonus: Amount = Field(0, description="Added to the level.")
    against: dict[Name, Amount] = Field(
        default={},
        max_length=18,
        description="Replaces the bonus when the other disc has the named region or power.",
    )
    random: Annotated[int, Field(ge=0, le=99), WHOLE] = Field(
        0, description="This much is added or taken away, at even odds."
    )


class Trait(DeckPart):
    """One line of a bonus table."""

    digit: Digit = Field(description="Its digit in a disc's code.")
    name: Name = Field(description="Its name.")
    short: Name | None = Field(None, description="Its name on a small card: up to 10 letters.")
    offense: Bonus = Field(Bonus(), description="What it adds to an attack.")
    defense: Bonus = Field(Bonus(), description="What it adds to a defense.")
    kept_on_win: Role | None = Field(
        None, description="A disc that wins in this role goes back to the hand."
    )


class Combinations(DeckPart):
    """One disc for every region × power × level."""

    regions: Digits = Field(description="The first digits.")
    powers: Digits = Field(description="The second digits.")
    levels: Digits = Field(description="The third digits.")


@lru_cache(maxsize=16)
def _codes(*places: tuple[int, ...]) -> tuple[Disc, ...]:
    return tuple(map("".join, product(*[map(str, digits) for digits in places])))


Table = Annotated[tuple[Trait, ...], Field(min_length=1, max_length=9)]


class KanokaDeck(Deck):
    game: Literal["kanoka"]
    discs: tuple[Code, ...] = Field(
        (), max_length=MOST_DISCS, description="Three-digit codes, such as 135. One may repeat."
    )
    every: Combinations | None = Field(
        None, description="Adds one disc for every combination of these digits."
    )
    regions: Table = Field(description="The bonuses of the first digit.")
    powers: Table = Field(description="The bonuses of the second digit.")

    def all_discs(self) -> tuple[Disc, ...]:
        if self.every is None:
            return self.discs
        return _codes(self.every.regions, self.every.powers, self.every.levels) + self.discs

    def contents(self) -> str:
        return counted(len(self.all_discs()), "disc")

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        faults = [*self._table_faults(), *self._disc_faults()]
        if faults:
            raise ValueError("\n".join(faults))
        return self

    def _table_faults(self) -> list[str]:
        traits = self.regions + self.powers
        names = Counter(trait.name.casefold() for trait in traits)
        repeated = {t.name.casefold(): t.name for t in traits if names[t.name.casefold()] > 1}
        faults = [
            f"the name {quoted(name)} is used twice; rename one" for name in repeated.values()
        ]
        for kind, table in (("regions", self.regions), ("powers", self.powers)):
            digits = Counter(trait.digit for trait in table)
            faults += [
                f"two {kind} have the digit {at}; change one" for at in digits if digits[at] > 1
            ]
        faults += [
            f"{trait.name} has a bonus against {quoted(foe)}, which is no region or power; "
            f"choose {listed((trait.name for trait in traits), 'or')}"
            for trait in traits
            for foe in trait.offense.against | trait.defense.against
            if foe.casefold() not in names
        ]
        return faults

    def _disc_faults(self) -> list[str]:
        discs = dict.fromkeys(self.all_discs())
        if not discs:
            return ["there are no discs; list their codes under 'discs'"]
        faults = []
        for place, (kind, table) in enumerate((("region", self.regions), ("power", self.powers))):
            digits = sorted({str(trait.digit) for trait in table})
            faults += [
                f"disc '{disc}' has no such {kind} as {disc[place]}; choose {listed(digits, 'or')}"
                for disc in discs
                if disc[place] not in digits
            ]
        return faults
