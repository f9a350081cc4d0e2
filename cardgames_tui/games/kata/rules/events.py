"""The events of a fight. Each `time` is in milliseconds from the start of its first countdown."""

from cardgames_tui.engine.events import PublicEvent
from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.text import counted
from cardgames_tui.games.kata.rules.cards import Card, element_of, title
from cardgames_tui.games.kata.rules.moves import ZONE_NAMES
from cardgames_tui.games.kata.rules.zones import Effect


class Deal(PublicEvent):
    type = "deal"
    dealer: Seat
    wretched_dog: bool
    cards: tuple[int, ...]
    """By seat."""

    def describe(self, names: Names) -> str:
        dealer = names[self.dealer] + (", the Wretched Dog," if self.wretched_dog else "")
        if len(set(self.cards)) == 1:
            return f"{dealer} deals {counted(self.cards[0], 'card')} each."
        shares = (f"{count} to {name}" for name, count in zip(names, self.cards, strict=True))
        return f"{dealer} deals {' and '.join(shares)}."


class Countdown(PublicEvent):
    type = "countdown"
    time: Millis
    opening: bool

    def describe(self, names: Names) -> str:
        return "3-2-1…" if self.opening else "Nobody can attack. 3-2-1…"


class CalledOff(PublicEvent):
    type = "called_off"
    time: Millis

    def describe(self, names: Names) -> str:
        return "An attack is possible again: the countdown is off."


class FlipChosen(PublicEvent):
    type = "flip_chosen"
    time: Millis
    seat: Seat
    slot: int

    def describe(self, names: Names) -> str:
        return ""


class Flip(PublicEvent):
    type = "flip"
    time: Millis
    seat: Seat
    slot: int | None
    """None for a card from the deck."""
    zone: int
    card: Card
    underneath: bool

    def describe(self, names: Names) -> str:
        shout = "FIGHT! " if self.zone == 0 else ""
        flips = f"{shout}{names[self.seat]} flips {title(self.card)}"
        if self.underneath:
            return f"{flips}, which goes under the {ZONE_NAMES[self.zone]} zone's lock."
        locked = "" if element_of(self.card) else " LOCKED!"
        return f"{flips} onto the {ZONE_NAMES[self.zone]} zone.{locked}"


class Played(PublicEvent):
    type = "played"
    time: Millis
    seat: Seat
    slot: int
    zone: int
    card: Card
    effect: Effect
    stalled: bool
    """Played for its holder, since nobody moved."""

    def describe(self, names: Names) -> str:
        name, card, zone = names[self.seat], title(self.card), f"the {ZONE_NAMES[self.zone]} zone"
        if self.stalled:
            return f"Nobody moved, so {name}'s {card} is played on {zone}."
        return {
            "attack": f"{name} plays {card} on {zone}.",
            "lock": f"{name} locks {zone} with {card}. LOCKED!",
            "unlock": f"{name} opens {zone} with {card}.",
            "seize": f"{name} seizes {zone} with {card}. LOCKED!",
        }[self.effect]


class Waited(PublicEvent):
    type = "waited"
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} keeps a lock, and waits for the flip."


class Fumble(PublicEvent):
    type = "fumble"
    time: Millis
    seat: Seat
    slot: int
    reason: str
    """Empty for a key that only restarts a stun."""

    def describe(self, names: Names) -> str:
        return self.reason and f"{names[self.seat]} fumbles! {self.reason}"


class Beaten(PublicEvent):
    """A tap that would have been legal a moment ago."""

    type = "beaten"
    time: Millis
    seat: Seat
    slot: int

    def describe(self, names: Names) -> str:
        return ""


class TwoHands(PublicEvent):
    type = "two_hands"
    time: Millis
    seat: Seat
    disqualified: bool

    def describe(self, names: Names) -> str:
        cost = "DISQUALIFIED!" if self.disqualified else "The second is refused."
        return f"{names[self.seat]} plays two cards at once with an empty deck. {cost}"
