"""What a disc is worth in a duel, worked out from the deck's bonus tables."""

from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from random import Random
from string import digits

from cardgames_tui.games.kanoka.rules.cards import Disc, KanokaDeck, Role, Trait


@dataclass(frozen=True, slots=True)
class Term:
    """One line of a disc's sum."""

    label: str
    amount: int
    against: str = ""
    swing: int = 0
    """Still to be rolled: this much more or less."""
    rolled: bool = False


Sum = tuple[Term, ...]
_AMOUNT, _SWING = attrgetter("amount"), attrgetter("swing")
_LEVELS = {digit: Term("level", int(digit)) for digit in digits}


def total(terms: Sum) -> int:
    return sum(map(_AMOUNT, terms))


def is_random(terms: Sum) -> bool:
    return any(map(_SWING, terms))


def possible_totals(terms: Sum) -> list[int]:
    """Every equally likely value of a sum that may not have been rolled yet."""
    values = [total(terms)]
    for term in terms:
        if term.swing:
            values = [value + roll for value in values for roll in (-term.swing, term.swing)]
    return values


def rolled(terms: Sum, rng: Random) -> Sum:
    return tuple(
        _shared(
            term.label, term.amount + rng.choice((-1, 1)) * term.swing, term.against, rolled=True
        )
        if term.swing
        else term
        for term in terms
    )


class BonusTables:
    def __init__(self, deck: KanokaDeck) -> None:
        self._regions = {str(trait.digit): trait for trait in deck.regions}
        self._powers = {str(trait.digit): trait for trait in deck.powers}

    def traits(self, disc: Disc) -> tuple[Trait, Trait]:
        """The disc's region and power."""
        return self._regions[disc[0]], self._powers[disc[1]]

    def terms(self, disc: Disc, role: Role, foe: Disc | None) -> Sum:
        """Level, region and power. With no foe, only the bonuses that always count."""
        return _LEVELS[disc[2]], *_bonuses(self, disc[:2], role, foe and foe[:2])

    def value(self, disc: Disc, role: Role) -> int:
        """Before any roll, and any bonus against the other disc."""
        region, power = self._regions[disc[0]], self._powers[disc[1]]
        if role == "offense":
            return int(disc[2]) + region.offense.bonus + power.offense.bonus
        return int(disc[2]) + region.defense.bonus + power.defense.bonus

    def kept_on_win(self, disc: Disc, role: Role) -> bool:
        return role in (self._regions[disc[0]].kept_on_win, self._powers[disc[1]].kept_on_win)


_shared = lru_cache(maxsize=1024)(Term)
"""Finding a term again is several times quicker than making it."""


@lru_cache(maxsize=8192)
def _bonuses(tables: BonusTables, disc: str, role: Role, foe: str | None) -> Sum:
    """The discs are given without their levels, which change no bonus."""
    foes = tuple([trait.name for trait in tables.traits(foe)]) if foe else ()
    return tuple([_term(trait, role, foes) for trait in tables.traits(disc)])


def _term(trait: Trait, role: Role, foes: tuple[str, ...]) -> Term:
    bonus = trait.offense if role == "offense" else trait.defense
    if bonus.against and foes:
        met = [
            (amount, foe)
            for name, amount in bonus.against.items()
            for foe in foes
            if foe.casefold() == name.casefold()
        ]
        if met:
            return _shared(trait.name, *max(met), bonus.random)
    return _shared(trait.name, bonus.bonus, "", bonus.random)
