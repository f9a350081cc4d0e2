"""What a disc is worth in a duel, worked out from the deck's bonus tables."""

from operator import attrgetter
from random import Random
from string import digits
from typing import get_args

from cardgames_tui.engine.value import Value
from cardgames_tui.games.kanoka.rules.cards import Disc, KanokaDeck, Role, Trait


class Term(Value):
    """One line of a disc's sum."""

    label: str
    amount: int
    against: str = ""
    swing: int = 0
    """Still to be rolled: this much more or less."""
    rolled: bool = False


Sum = tuple[Term, ...]
_SWING = attrgetter("swing")
_LEVELS = {digit: Term("level", int(digit)) for digit in digits}


def total(terms: Sum) -> int:
    value = 0
    for term in terms:
        value += term.amount
    return value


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
    return tuple([_roll(term, rng.choice((-1, 1))) if term.swing else term for term in terms])


def _roll(term: Term, sign: int) -> Term:
    return Term(term.label, term.amount + sign * term.swing, term.against, rolled=True)


class _Line:
    """A region or a power in one role, worked out ahead of the duels."""

    __slots__ = ("_special", "keeps", "usual")

    def __init__(self, trait: Trait, role: Role, deck: KanokaDeck) -> None:
        bonus = trait.offense if role == "offense" else trait.defense
        self.usual = Term(trait.name, bonus.bonus, "", bonus.random)
        self.keeps = trait.kept_on_win == role
        self._special = [
            (place, str(foe.digit), Term(trait.name, amount, foe.name, bonus.random))
            for name, amount in bonus.against.items()
            for place, table in enumerate((deck.regions, deck.powers))
            for foe in table
            if foe.name.casefold() == name.casefold()
        ]
        self._special.sort(key=lambda one: (one[2].amount, one[2].against), reverse=True)

    def against(self, foe: Disc) -> Term:
        """The best of its bonuses against that disc, if it has any."""
        for place, digit, term in self._special:
            if foe[place] == digit:
                return term
        return self.usual


class BonusTables:
    def __init__(self, deck: KanokaDeck) -> None:
        self._regions = {str(trait.digit): trait for trait in deck.regions}
        self._powers = {str(trait.digit): trait for trait in deck.powers}
        self._lines = {
            role: [
                {digit: _Line(trait, role, deck) for digit, trait in table.items()}
                for table in (self._regions, self._powers)
            ]
            for role in get_args(Role)
        }

    def traits(self, disc: Disc) -> tuple[Trait, Trait]:
        """The disc's region and power."""
        return self._regions[disc[0]], self._powers[disc[1]]

    def terms(self, disc: Disc, role: Role, foe: Disc | None) -> Sum:
        """Level, region and power. With no foe, only the bonuses that always count."""
        regions, powers = self._lines[role]
        level, region, power = _LEVELS[disc[2]], regions[disc[0]], powers[disc[1]]
        if not foe:
            return level, region.usual, power.usual
        return level, region.against(foe), power.against(foe)

    def value(self, disc: Disc, role: Role) -> int:
        """Before any roll, and any bonus against the other disc."""
        regions, powers = self._lines[role]
        return int(disc[2]) + regions[disc[0]].usual.amount + powers[disc[1]].usual.amount

    def kept_on_win(self, disc: Disc, role: Role) -> bool:
        regions, powers = self._lines[role]
        return regions[disc[0]].keeps or powers[disc[1]].keeps
