"""What a disc is worth in a duel, worked out from the deck's bonus tables."""

from dataclasses import dataclass
from itertools import product
from random import Random

from cardgames_tui.games.kanoka.cards import Disc, KanokaDeck, Role, Trait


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


def total(terms: Sum) -> int:
    return sum(term.amount for term in terms)


def possible_totals(terms: Sum) -> list[int]:
    """Every equally likely value of a sum that may not have been rolled yet."""
    base = total(terms)
    swings = ((-term.swing, term.swing) for term in terms if term.swing)
    return [base + sum(rolls) for rolls in product(*swings)]


def rolled(terms: Sum, rng: Random) -> Sum:
    return tuple(
        Term(term.label, term.amount + rng.choice((-1, 1)) * term.swing, term.against, rolled=True)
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
        foes = [trait.name for trait in self.traits(foe)] if foe else []
        region, power = self.traits(disc)
        return Term("level", int(disc[2])), _term(region, role, foes), _term(power, role, foes)

    def kept_on_win(self, disc: Disc, role: Role) -> bool:
        region, power = self.traits(disc)
        return role in (region.kept_on_win, power.kept_on_win)


def _term(trait: Trait, role: Role, foes: list[str]) -> Term:
    bonus = trait.offense if role == "offense" else trait.defense
    met = [
        (amount, foe)
        for name, amount in bonus.against.items()
        for foe in foes
        if foe.casefold() == name.casefold()
    ]
    if met:
        return Term(trait.name, *max(met), bonus.random)
    return Term(trait.name, bonus.bonus, swing=bonus.random)
