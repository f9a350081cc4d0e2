"""The rules of a draft, which are ours. A pod is the seats that pass packs to each other."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cardgames_tui.drafting.bot import DraftBot
from cardgames_tui.drafting.order import (
    ACTIVE,
    GAME,
    PACK_SIZE,
    PACKS_A_ROUND,
    PICKS_A_PACK,
    ROUNDS,
    SEALED_PACKS,
    Kind,
    Stage,
    check_seats,
    stage_of,
)
from cardgames_tui.drafting.packs import Cards, deal
from cardgames_tui.engine.deck import DECK_FORMAT
from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.randomness import generator
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import counted, quoted
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS


@dataclass(slots=True)
class Drafter:
    picks: list[str] = field(default_factory=list)
    """In order. In sealed, all that the packs held."""
    deck: list[str] = field(default_factory=list)
    is_ready: bool = False


@dataclass(slots=True)
class Pod:
    kind: Kind
    cards: Cards
    packs: list[list[str]]
    """As they were dealt, by round and then by the seat that opens them."""
    drafters: list[Drafter]

    @classmethod
    def dealt(cls, kind: Kind, cards: Cards, seats: int, seed: int) -> "Pod":
        check_seats(kind, seats)
        if kind == "draft":
            packs = deal(cards, seats, ROUNDS, generator(seed, "packs", 0))
            return cls(kind, cards, packs, [Drafter() for _ in range(seats)])
        boxes = (deal(cards, 1, SEALED_PACKS, generator(seed, "packs", at)) for at in range(seats))
        drafters = [Drafter([name for pack in box for name in pack]) for box in boxes]
        return cls(kind, cards, [], drafters)

    def check(self) -> None:
        """For one that was stored. Raises LookupError or ValueError if it cannot be played."""
        if not self.cards:
            raise LookupError("it has no cards")
        for card in self.cards.values():
            card.entry()
        for names in (*self.packs, *(drafter.picks for drafter in self.drafters)):
            if not self.cards.keys() >= set(names):
                raise LookupError("a card is missing")
        dealt = ROUNDS * len(self.drafters) if self.kind == "draft" else 0
        if list(map(len, self.packs)) != [PACK_SIZE] * dealt:
            raise ValueError("a pack is short")
        for seat in range(len(self.drafters)):
            self.pack(seat)

    def stage(self, seat: Seat) -> Stage:
        taken = [len(drafter.picks) for drafter in self.drafters]
        return stage_of(taken, seat, is_ready=self.drafters[seat].is_ready)

    def can_act(self, seat: Seat) -> bool:
        return self.stage(seat) in ACTIVE

    @property
    def is_over(self) -> bool:
        return all(drafter.is_ready for drafter in self.drafters)

    def pack(self, seat: Seat) -> list[str]:
        """What is left of the one that the seat holds, if it holds one."""
        if self.stage(seat) != "picking":
            return []
        seats, had = len(self.drafters), self.packs_had(seat)
        round_, passes = divmod(had, PACKS_A_ROUND)
        left = list(self.packs[round_ * seats + (seat - passes) % seats])
        for ago in range(passes + 1):
            first = (had - ago) * PICKS_A_PACK
            for name in self.drafters[(seat - ago) % seats].picks[first : first + PICKS_A_PACK]:
                left.remove(name)
        return left

    def pick(self, seat: Seat, name: str) -> None:
        if not (pack := self.pack(seat)):
            raise IllegalMove("You have no pack to pick from.")
        if name not in pack:
            raise IllegalMove(f"{quoted(name)} is not in this pack.")
        drafter = self.drafters[seat]
        drafter.picks.append(name)
        # With so few to spare, it is quicker to cut than to add.
        drafter.deck.append(name)

    def build(self, seat: Seat, deck: Sequence[str], *, is_ready: bool = False) -> None:
        """Until it is ready, a deck may be too small."""
        drafter = self.drafters[seat]
        if drafter.is_ready:
            raise IllegalMove("Your deck is handed in already.")
        if is_ready and self.stage(seat) != "building":
            raise IllegalMove("Finish picking first.")
        for name in Counter(deck) - Counter(drafter.picks):
            copies = counted(drafter.picks.count(name), "copy", "copies")
            raise IllegalMove(f"You have {copies} of {quoted(name)}, and no more.")
        if is_ready and len(deck) < FEWEST_CARDS:
            short = FEWEST_CARDS - len(deck)
            raise IllegalMove(f"A deck needs {FEWEST_CARDS} cards; add {short}.")
        drafter.deck, drafter.is_ready = list(deck), is_ready

    def stand_in(self, seat: Seat) -> None:
        """Do as a bot would with the pack that the seat holds, or with its deck."""
        drafter, had, bot = self.drafters[seat], self.packs_had(seat), DraftBot(self.cards)
        if self.stage(seat) == "building":
            is_chosen = FEWEST_CARDS <= len(drafter.deck) < len(drafter.picks)
            deck = drafter.deck if is_chosen else bot.build(drafter.picks)
            self.build(seat, deck, is_ready=True)
        while self.packs_had(seat) == had and (pack := self.pack(seat)):
            self.pick(seat, bot.pick(drafter.picks, pack))

    def run_bots(self, seats: Sequence[Seat]) -> None:
        """Until none of these seats can go on."""
        while (seat := next(filter(self.can_act, seats), None)) is not None:
            self.stand_in(seat)

    def deck_of(self, seat: Seat) -> dict[str, Any]:
        return deck_data(self.cards, self.drafters[seat].deck, f"{self.kind.title()} deck")

    def packs_had(self, seat: Seat) -> int:
        return len(self.drafters[seat].picks) // PICKS_A_PACK


def deck_data(cards: Cards, deck: Sequence[str], name: str) -> dict[str, Any]:
    """As a file would hold it, with each card written out."""
    entries = [cards[card].data() | {"copies": n} for card, n in sorted(Counter(deck).items())]
    return {"game": GAME, "format": DECK_FORMAT, "name": name, "cards": entries}
