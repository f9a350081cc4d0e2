from dataclasses import dataclass
from typing import Any

from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.view import Fight, RakaView, Side, Turn


@dataclass(slots=True)
class RakaState:
    sides: list[Side]
    hands: list[list[Card]]
    back_rows: list[list[Card]]
    piles: list[list[Card]]
    """One shared deck, or one a seat. Drawn from the end."""
    turn: Turn
    fight: Fight | None = None

    def copy(self) -> "RakaState":
        return RakaState(
            self.sides.copy(),
            [hand.copy() for hand in self.hands],
            [row.copy() for row in self.back_rows],
            [pile.copy() for pile in self.piles],
            self.turn,
            self.fight,
        )

    def view(self, eyes: Eyes) -> RakaView:
        return RakaView(
            eyes,
            self.turn,
            self.fight,
            tuple(self.sides),
            () if eyes is None else tuple(self.hands[eyes]),
            () if eyes is None else tuple(self.back_rows[eyes]),
            tuple(map(len, self.hands)),
            tuple(map(len, self.back_rows)),
            tuple(map(len, self.piles)),
        )

    def pile_of(self, seat: Seat) -> list[Card]:
        return self.piles[seat % len(self.piles)]

    def change(self, seat: Seat, **changes: Any) -> None:
        self.sides[seat] = replace(self.sides[seat], **changes)

    def show(self, seat: Seat, card: Card) -> None:
        """Take a card out of the hand or the back row, for all to see."""
        (self.hands if card in self.hands[seat] else self.back_rows)[seat].remove(card)
        if card in self.sides[seat].known:
            self.change(seat, known=without(self.sides[seat].known, card))

    def discard(self, seat: Seat, *cards: Card) -> None:
        self.change(seat, discards=(*self.sides[seat].discards, *cards))


def without(cards: tuple[Card, ...], card: Card | None) -> tuple[Card, ...]:
    return tuple(other for other in cards if other != card)
