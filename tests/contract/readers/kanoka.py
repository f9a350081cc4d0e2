"""A disc is tried against every answer that the other hand holds, and with every roll."""

import re
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from cardgames_tui.games.kanoka.rules.events import Clash, Duel
from cardgames_tui.games.kanoka.rules.forecast import forecast
from tests.contract.claims import Reader, Trial

VALUES = r"(-?\d+(?:(?:/|–|, | or )-?\d+)*)"


class Fought(NamedTuple):
    own: int
    other: int
    life_lost: int
    life_taken: int
    kept: bool
    hand: list
    over: bool
    unforeseen: bool
    """The disc had a bonus against one that its player could not see."""


class Rolls:
    """Luck that gives the bits of a number as its rolls."""

    def __init__(self, number):
        self.number, self.made = number, 0

    def choice(self, options):
        self.made += 1
        return options[self.number >> (self.made - 1) & 1]

    def shuffle(self, cards):
        pass


class Duels(Trial):
    @property
    def attack_is_known(self):
        return self.view.picks[1 - self.seat] is not None

    @cached_property
    def duels(self):
        return self.duels_after(self.move)

    def duels_after(self, move):
        """Each is as likely as any other with the same answer."""
        other, found, picked = 1 - self.seat, [], self.line(move)
        # The other has picked already, or holds one kept disc, which plays itself.
        for answer in [None] if picked.first(Duel) else picked.legal(other):
            number, rolls = 0, 1
            while number < rolls:
                line = self.line(move, luck=(luck := Rolls(number)))
                found.append(self._result(line.play(other, answer) if answer else line))
                number, rolls = number + 1, 2**luck.made
        return found

    def _result(self, line):
        duel, clash = line.first(Duel), line.first(Clash)
        values, attacking = (duel.attack_value, duel.defense_value), duel.attacker == self.seat
        after = line.state_at(duel)
        lost = [was - now for was, now in zip(self.before.life, after.life, strict=True)]
        hand = after.hands[self.seat]
        terms = clash.attack if attacking else clash.defense
        return Fought(
            *(values if attacking else values[::-1]),
            lost[self.seat],
            lost[1 - self.seat],
            len(hand) == len(self.view.hand),
            hand,
            after.over,
            any(term.against for term in terms) and not self.attack_is_known,
        )

    def merits(self):
        """Of every disc in hand: its mean loss against a known attack, or else its mean value."""
        moves = self.referee.legal(self.seat)
        if self.attack_is_known:
            return {m.disc: -fmean(d.life_lost for d in self.duels_after(m)) for m in moves}
        return {m.disc: self.rules.tables.value(m.disc, self.view.role(self.seat)) for m in moves}


READER = Reader(Duels)
claim = READER.claim


def on_screen(trial):
    return [forecast(trial.rules.tables, trial.view, trial.move.disc).headline()]


def assert_values(told, values):
    numbers = [int(number) for number in re.findall(r"-?\d+", str(told))]
    assert numbers == ([min(values), max(values)] if "–" in str(told) else sorted(set(values)))


@claim(f"(?:Offense|Defense|attack|defend|at) {VALUES}")
def value(trial, told):
    if values := [duel.own for duel in trial.duels if not duel.unforeseen]:
        assert_values(told, values)


@claim(f"against offense {VALUES}")
def attack_value(trial, told):
    assert_values(told, [duel.other for duel in trial.duels])


@claim("a lower defense loses the difference")
def damage(trial):
    assert all(duel.life_taken == max(0, duel.own - duel.other) for duel in trial.duels)


@claim("only a higher attack hurts you")
def only_higher(trial):
    assert all(bool(duel.life_lost) == (duel.other > duel.own) for duel in trial.duels)


@claim(f"(?:you lose|gives up) {VALUES} life", f"loses? {VALUES}")
def loss(trial, told):
    assert_values(told, [duel.life_lost for duel in trial.duels])


@claim("(?:it )?holds?", "so you lose no life")
def holds(trial):
    assert not any(duel.life_lost for duel in trial.duels)


@claim("If it wins, you keep it", "you keep it if it wins", "it comes back if it wins")
def kept_on_a_win(trial):
    assert all(duel.kept == (duel.own > duel.other) for duel in trial.duels)


@claim("(?:you )?keep(?: it)?", "comes back to your hand")
def kept(trial):
    assert all(duel.kept for duel in trial.duels)


@claim("your strongest (?:attack|defense)", "the least that you can")
def best(trial):
    merits = trial.merits()
    assert merits[trial.move.disc] == max(merits.values())


@claim("a cheaper (?:attack|defense)")
def not_the_best(trial):
    merits = trial.merits()
    assert merits[trial.move.disc] < max(merits.values())


@claim("saves <n> for later", "keeps <n> for the (?:attack|defense)")
def saved(trial, disc):
    assert all(str(disc) in duel.hand for duel in trial.duels)
    assert trial.view.duel < trial.rules.rules.duel_limit
    assert not (trial.attack_is_known and all(duel.over for duel in trial.duels))
