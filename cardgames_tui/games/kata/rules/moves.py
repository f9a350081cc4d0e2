from typing import Literal

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kata.rules.cards import Card, title

ZONE_NAMES = ("upper", "lower")

Direction = Literal[1, -1]
"""1 is to the left, which is up the seat numbers."""


class KataMove(Move):
    """Any move of either game."""


class Play(KataMove):
    """In a fight. Both numbers count from 0."""

    type = "play"
    slot: int
    zone: int

    def __str__(self) -> str:
        zone = dict(enumerate(ZONE_NAMES)).get(self.zone, "missing")
        return f"Play card {self.slot + 1} on the {zone} zone"


class Wait(KataMove):
    """In an untimed fight: keep a playable lock, and let the flip come."""

    type = "wait"

    def __str__(self) -> str:
        return "Pass, and wait for the flip"


class Lay(KataMove):
    type = "lay"
    card: Card

    def __str__(self) -> str:
        return f"Play {title(self.card)}"


class Pass(KataMove):
    type = "pass"

    def __str__(self) -> str:
        return "Draw and pass"


class Steer(KataMove):
    """After CHAOS."""

    type = "steer"
    direction: Direction

    def __str__(self) -> str:
        return f"Send play to the {'left' if self.direction == 1 else 'right'}"


class Call(KataMove):
    type = "call"
    showdown: bool

    def __str__(self) -> str:
        return "Call a Showdown" if self.showdown else "Let them play on"


class Place(KataMove):
    """The first card in hand goes into the deck, under this many cards."""

    type = "place"
    depth: int

    def __str__(self) -> str:
        return f"Place the card under {self.depth}" if self.depth else "Place the card on top"


class ShuffleIn(KataMove):
    """Whatever is still in hand goes in at random, and the fighter is ready."""

    type = "shuffle_in"

    def __str__(self) -> str:
        return "Shuffle in any cards left, and fight"
