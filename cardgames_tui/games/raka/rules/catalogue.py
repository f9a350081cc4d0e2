"""What a set-up fixes, and the sums that follow from it. Rules, bots and the screen share it."""

from collections.abc import Sequence
from typing import Literal

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.text import listed
from cardgames_tui.games.raka.rules.cards import RANKS, Ability, Card, RakaDeck, RankRule, face
from cardgames_tui.games.raka.rules.house_rules import RakaRules
from cardgames_tui.games.raka.rules.view import Fight, Side, Support, Turn

HAND_LIMIT = 7
ARMAMENT_SLOTS = 2
BACK_ROW_SLOTS = 3
ANSWERS: tuple[Ability, ...] = ("defend", "smoke", "counter")
"""The abilities that work only against an attack."""

Result = Literal["miss", "armor", "hit", "knock_out"]


class Catalogue:
    def __init__(self, setup: Setup[RakaDeck, RakaRules]) -> None:
        self.names, self.deck, self.rules = setup.names, setup.decks[0], setup.rules
        self.ranks = sorted(self.deck.ranks, key=lambda rule: RANKS.index(rule.rank))
        self._rules = {card: rule for rule in self.ranks for card in rule.cards()}
        self.cards = tuple(self._rules)
        self._order = {card: at for at, card in enumerate(self.cards)}
        self._weapons = {c: self[c].amount for c in self.cards if self[c].ability == "weapon"}
        self.impermanence = frozenset(c for c in self.cards if self[c].zone == "impermanence")
        self.settable = frozenset(c for c in self.cards if self[c].zone in ("set", "hand_or_set"))
        self.rocks_to_win = self.rules.rocks or RakaRules.worked_out(len(self.names))["rocks"]
        self.pile_count = len(self.names) if self.rules.decks == "own" else 1

    def __getitem__(self, card: Card) -> RankRule:
        return self._rules[card]

    def title(self, card: Card) -> str:
        """As in "9♣ Smoke Bomb"."""
        return f"{face(card)} {self[card].name}"

    def impermanence_ranks(self) -> str:
        """As in "J, Q, K or A"."""
        return listed((rule.rank for rule in self.ranks if rule.zone == "impermanence"), "or")

    def sort(self, cards: list[Card]) -> None:
        cards.sort(key=self._order.__getitem__)

    def has_first_discard(self, turn: Turn) -> bool:
        """A duel's first seat pays for going first with a discard, in place of a short draw."""
        return turn.number == 1 and len(self.names) == 2 and self.rules.first_discard

    def may_keep(self, turn: Turn, held: int) -> int:
        """How many of the cards that a player holds are left when their turn has ended."""
        return max(held - 1, 0) if self.has_first_discard(turn) else min(held, HAND_LIMIT)

    def hp(self, side: Side) -> int:
        hp = self.deck.base_hp + self.deck.ascension_hp * len(side.ascensions) + side.boost
        for card in side.armaments:
            hp += self._weapons.get(card, 0)
        return hp

    def hp_terms(self, side: Side, counter: int = 0) -> list[tuple[str, int]]:
        """The sum behind a warrior's hp."""
        added = (
            ("ascended", self.deck.ascension_hp * len(side.ascensions)),
            ("weapon", sum(self._amounts(side, "weapon"))),
            ("boost", side.boost),
            ("counter", counter),
        )
        return [("base", self.deck.base_hp), *(term for term in added if term[1])]

    def attacks(self, side: Side) -> int:
        return max(self._amounts(side, "attacks"), default=1)

    def blocks_left(self, side: Side, card: Card) -> int:
        rule = self[card]
        return rule.amount - side.blocks.count(card) if rule.ability == "armor" else 0

    def uses_left(self, support: Support) -> int:
        return self.deck.support_uses - support.uses

    def ready_armor(self, side: Side) -> Card | None:
        for card in side.armaments:
            if self.blocks_left(side, card):
                return card
        return None

    def can_salvage(self, card: Card) -> bool:
        # Two cards that fetched each other would make a turn without end.
        return card not in self.impermanence and self[card].ability != "salvage"

    def strengths(self, sides: Sequence[Side], fight: Fight) -> tuple[int, int]:
        """The attacker's hp and the target's."""
        return self.hp(sides[fight.attacker]) + fight.counter, self.hp(sides[fight.target])

    def result(self, sides: Sequence[Side], fight: Fight, edge: int = 0) -> Result:
        """What the attack does if nobody answers, with `edge` more hp on the attacker's side."""
        attack, defense = self.strengths(sides, fight)
        if attack + edge < defense:
            return "miss"
        if self.ready_armor(sides[fight.target]):
            return "armor"
        return "knock_out" if sides[fight.target].hits else "hit"

    def decides_game(self, sides: Sequence[Side], fight: Fight) -> bool:
        last_rock = sides[fight.attacker].rocks + 1 >= self.rocks_to_win
        return last_rock and self.result(sides, fight) == "knock_out"

    def _amounts(self, side: Side, ability: Ability) -> list[int]:
        return [rule.amount for card in side.armaments if (rule := self[card]).ability == ability]


def ascends(card: Card, warrior: Card | None) -> bool:
    """Whether the two share a suit or a rank."""
    return warrior is not None and (card[-1] == warrior[-1] or card[:-1] == warrior[:-1])
