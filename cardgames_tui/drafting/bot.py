"""How a bot picks and builds. It sees only what a person in its seat would."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardgames_tui.drafting.packs import Cards
from cardgames_tui.drafting.themes import Role, role_of
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS

COMPANY = 0.5
"""The points that a card gains from each card of a theme that it wants."""
HEAD_START = 1.5
"""A card's own points assume a deck with this many more of its theme than chance would give."""
AMBITION = 0.3
"""The share of the picks to come that a bot expects to find for its plan."""
UNIT_SHARE = 0.55
IMBALANCE = 0.1
"""The points lost for the square of how many units a deck has too many or too few."""


class Tally:
    """What a deck's strength is judged by."""

    def __init__(self, roles: Iterable[Role]) -> None:
        self.size = self.points = self.units = 0
        self.fed, self.wanted = Counter[str](), Counter[str]()
        for role in roles:
            self.add(role)

    def add(self, role: Role, copies: int = 1) -> None:
        self.size += copies
        self.points += copies * role.points
        self.units += copies * role.is_unit
        for counts, themes in ((self.fed, role.feeds), (self.wanted, role.wants)):
            for theme in themes:
                counts[theme] += copies


class DraftBot:
    def __init__(self, cards: Cards) -> None:
        self._roles = {name: role_of(card) for name, card in cards.items()}
        self._pool = Tally(self._roles.values())

    def plan(self, held: Sequence[str]) -> str:
        """The theme that these cards favour most, beyond chance. Empty if no card wants one."""
        deck, pool = self._tally(held), self._pool

        def lead(theme: str) -> float:
            own, usual = (one.fed[theme] + 2 * one.wanted[theme] for one in (deck, pool))
            return own - usual * deck.size / pool.size

        return max(sorted(deck.wanted), key=lead, default="")

    def pick(self, held: Sequence[str], pack: Sequence[str]) -> str:
        """The card that adds most to the deck that the bot hopes to end with."""
        deck, plan = self._tally(held), self.plan(held)
        hoped = AMBITION * max(0, FEWEST_CARDS - len(held))
        # It expects a card that wants the theme for every three that feed it.
        deck.fed[plan] += round(hoped)
        deck.wanted[plan] += round(hoped / 3)
        return max(pack, key=lambda name: self._strength_with(deck, name, 1))

    def build(self, held: Sequence[str]) -> list[str]:
        """Cuts whichever card is missed least, until the deck is as small as the rules allow."""
        names, deck = list(held), self._tally(held)
        while len(names) > FEWEST_CARDS:
            cut = max(names, key=lambda name: self._strength_with(deck, name, -1))
            names.remove(cut)
            deck.add(self._roles[cut], -1)
        return names

    def strength(self, held: Sequence[str]) -> float:
        """In points, with what the cards do for each other."""
        return self._strength(self._tally(held))

    def _tally(self, names: Sequence[str]) -> Tally:
        return Tally(self._roles[name] for name in names)

    def _strength_with(self, deck: Tally, name: str, copies: int) -> float:
        deck.add(self._roles[name], copies)
        strength = self._strength(deck)
        deck.add(self._roles[name], -copies)
        return strength

    def _strength(self, deck: Tally) -> float:
        share = deck.size / self._pool.size
        company = sum(
            count * (deck.fed[theme] - share * self._pool.fed[theme] - HEAD_START)
            for theme, count in deck.wanted.items()
        )
        surplus = deck.units - UNIT_SHARE * deck.size
        return deck.points + COMPANY * company - IMBALANCE * surplus**2
