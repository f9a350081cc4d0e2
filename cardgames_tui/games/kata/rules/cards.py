"""The thirteen kinds of card, and the deck file that says how many there are of each."""

from typing import Annotated, Literal, Self, cast, get_args

from pydantic import Field, model_validator

from cardgames_tui.engine.deck import WHOLE, Deck, DeckPart
from cardgames_tui.engine.text import counted

FACE_UP = 3
FEWEST_TO_FIGHT = FACE_UP + 1
"""A fighter's face-up cards, and one to flip."""
MOST_CARDS = 300

Element = Literal["fire", "water", "wind"]
Kind = Literal["punch", "kick", "jump", "dodge", "counter", "block", "chaos"]
Card = Literal[
    "fire punch",
    "fire kick",
    "fire jump",
    "water punch",
    "water kick",
    "water jump",
    "wind punch",
    "wind kick",
    "wind jump",
    "dodge",
    "counter",
    "block",
    "chaos",
]
CARDS: tuple[Card, ...] = get_args(Card)
"""In the order that a hand is sorted."""

ATTACK_KINDS = ("punch", "kick", "jump")
DEFENSES = ("dodge", "counter", "block")
_ELEMENTS = {card: cast(Element, card.split()[0]) for card in CARDS if " " in card}


def element_of(card: Card | None) -> Element | None:
    """Attacks have one. Defenses and CHAOS, the locks, have none."""
    return None if card is None else _ELEMENTS.get(card)


def is_attack(card: Card | None) -> bool:
    return card in _ELEMENTS


def kind_of(card: Card) -> Kind:
    return cast(Kind, card.split()[-1])


def is_blow(card: Card) -> bool:
    """A punch or a kick."""
    return kind_of(card) in ("punch", "kick")


def title(card: Card) -> str:
    """As in "FIRE punch" and "DODGE"."""
    first, space, rest = str(card).partition(" ")
    return first.upper() + space + rest


class Entry(DeckPart):
    kind: Kind = Field(description="An attack (punch, kick, jump), a defense, or chaos.")
    element: Element | None = Field(None, description="For an attack only.")
    count: Annotated[int, Field(ge=0, le=99, description="How many are in the deck."), WHOLE] = 1

    @model_validator(mode="after")
    def _check_element(self) -> Self:
        if self.kind in ATTACK_KINDS and self.element is None:
            raise ValueError(f"a {self.kind} needs an 'element'; choose fire, water or wind")
        if self.kind not in ATTACK_KINDS and self.element is not None:
            raise ValueError(f"a {self.kind} has no element; remove 'element'")
        return self

    @property
    def card(self) -> Card:
        return cast(Card, f"{self.element} {self.kind}" if self.element else self.kind)


class KataDeck(Deck):
    game: Literal["kata"]
    cards: Annotated[
        tuple[Entry, ...],
        Field(
            min_length=1,
            max_length=100,
            description=f"{2 * FEWEST_TO_FIGHT} to {MOST_CARDS} cards, with a punch or kick.",
        ),
    ]

    def all_cards(self) -> tuple[Card, ...]:
        return tuple([card for entry in self.cards for card in [entry.card] * entry.count])

    def contents(self) -> str:
        return counted(len(self.all_cards()), "card")

    @model_validator(mode="after")
    def _check_playable(self) -> Self:
        cards, faults = self.all_cards(), []
        if len(cards) < 2 * FEWEST_TO_FIGHT:
            faults.append(
                f"it has {self.contents()}, but a fight needs {2 * FEWEST_TO_FIGHT}: "
                f"{FACE_UP} face up and one to flip for each fighter"
            )
        if len(cards) > MOST_CARDS:
            faults.append(f"it has {self.contents()}; the most is {MOST_CARDS}")
        if not any(map(is_attack, cards)):
            faults.append("it has no attack, so no zone could ever open; add punches or kicks")
        elif not any(map(is_blow, cards)):
            faults.append("it has no punch or kick, so nobody could go out in Basic; add some")
        if faults:
            raise ValueError("\n".join(faults))
        return self
