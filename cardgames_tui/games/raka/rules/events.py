"""The events of the deal, and of a turn outside its battle."""

from cardgames_tui.engine.events import Event, PrivateEvent, PublicEvent
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules.cards import Card, face, in_place_of


class Played(PublicEvent):
    """A card acts in the open. Its name goes with it, because the log outlives the deck."""

    seat: Seat
    card: Card
    name: str

    @property
    def title(self) -> str:
        return f"{face(self.card)} {self.name}"


class Draw(PrivateEvent):
    type = "draw"
    cards: tuple[Card | None, ...]

    def masked(self) -> Event:
        return Draw(self.seat, (None,) * len(self.cards))

    def describe(self, names: Names) -> str:
        if not self.cards:
            return f"There is nothing left for {names[self.seat]} to draw."
        seen = listed(face(card) for card in self.cards if card)
        return f"{names[self.seat]} draws {seen or counted(len(self.cards), 'card')}."


class Mulligan(PublicEvent):
    type = "mulligan"
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} has no card that can be a warrior, and takes a new hand."


class Search(PublicEvent):
    type = "search"
    seat: Seat
    cards: tuple[Card, ...]

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} still has none, and turns up {listed(map(face, self.cards))}."


class Redeal(PublicEvent):
    type = "redeal"
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"No warrior is left for {names[self.seat]}, so the cards are dealt again."


class WarriorChosen(PublicEvent):
    type = "warrior_chosen"
    seat: Seat
    card: Card

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]}'s warrior is {face(self.card)}."


class TurnBegan(PublicEvent):
    type = "turn_began"
    reveals = False
    seat: Seat
    number: int
    armor_readied: bool

    def describe(self, names: Names) -> str:
        armor = ", whose armor is ready again" if self.armor_readied else ""
        return f"Turn {self.number}: {names[self.seat]}{armor}."


class StoodUp(PublicEvent):
    type = "stood_up"
    reveals = False
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]}'s warrior stands up, which brings two extra cards."


class Ascended(Played):
    type = "ascended"
    hp: int

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} ascends with {face(self.card)}: {self.hp} hp."


class Equipped(Played):
    type = "equipped"
    replaced: Card | None
    hp: int

    def describe(self, names: Names) -> str:
        equipped = self.title + in_place_of(self.replaced)
        return f"{names[self.seat]} equips {equipped}: {self.hp} hp."


class SupportPlayed(Played):
    type = "support_played"
    replaced: Card | None

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} plays {self.title} as support{in_place_of(self.replaced)}."


class SupportWorn(Played):
    type = "support_worn"
    reveals = False
    uses_left: int

    def describe(self, names: Names) -> str:
        left = f"is tapped: {counted(self.uses_left, 'use')} left"
        return f"{names[self.seat]}'s {self.title} {left if self.uses_left else 'is used up'}."


class CardSet(PrivateEvent):
    type = "card_set"
    reveals = False
    card: Card | None
    name: str

    def masked(self) -> Event:
        return replace(self, card=None, name="")

    def describe(self, names: Names) -> str:
        what = f"{face(self.card)} {self.name} face down" if self.card else "a hidden card"
        return f"{names[self.seat]} sets {what}."


class Removal(Played):
    target: Seat
    lost: Card
    lost_name: str

    def describe(self, names: Names) -> str:
        lost = f"{names[self.target]}'s {face(self.lost)} {self.lost_name}"
        return f"{names[self.seat]}'s {self.title} destroys {lost}."


class Struck(Removal):
    type = "struck"


class Disarmed(Removal):
    type = "disarmed"


class Healed(Played):
    type = "healed"
    target: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]}'s {self.title} heals {names[self.target]}'s warrior."


class Salvaged(Played):
    type = "salvaged"
    taken: Card
    taken_name: str

    def describe(self, names: Names) -> str:
        taken = f"{face(self.taken)} {self.taken_name}"
        return f"{names[self.seat]}'s {self.title} takes {taken} back from the discards."


class Discarded(Played):
    type = "discarded"

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} discards {self.title}."
