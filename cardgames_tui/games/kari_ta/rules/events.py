"""The events of Kari-Ta Matilo, in the order that a round brings them."""

from typing import Literal

from cardgames_tui.engine.events import Event, PrivateEvent, PublicEvent
from cardgames_tui.engine.seats import EVERYONE, Audience, Names, Seat
from cardgames_tui.engine.text import counted, listed
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Stance
from cardgames_tui.games.kari_ta.rules.vocabulary import Verb
from cardgames_tui.games.kari_ta.text.wording import signed

_DEEDS: dict[Verb, str] = {
    "damage": "deals {amount} to {whom}",
    "heal": "heals {whom} by {amount}",
    "shield": "shields {whom} from {amount} damage",
    "discard": "makes {whom} discard {shown}",
    "modify_attack": "gives {whom} {signed} attack",
    "modify_kariqo": "gives {whom} {signed} kariqo",
    "destroy": "destroys {whom}",
    "counter": "cancels {whom}",
    "stun": "stuns {whom}",
    "return_to_hand": "returns {whom} to hand",
    "reveal": "reveals {whom}",
    "redirect": "turns {whom} on its owner",
    "summon": "summons {arrivals}",
    "recall": "returns {shown} from the discards",
}


def told(refs: tuple[Ref, ...], names: Names) -> str:
    """As in "Bo's Rakiki, Scout and Ana's Tinker": an owner is named once."""
    owners = [None, *(ref.seat for ref in refs)]
    return listed(
        ref.name if ref.seat == last and ref.name else ref.told(names)
        for ref, last in zip(refs, owners, strict=False)
    )


def _soaked(absorbed: int) -> str:
    return f" Shields stop {absorbed}." if absorbed else ""


class Drew(PrivateEvent):
    type = "draw"
    cards: tuple[str | None, ...]

    def masked(self) -> Event:
        return Drew(self.seat, (None,) * len(self.cards))

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} draws {listed(self.cards)}." if all(self.cards) else ""


class MissedDraw(PublicEvent):
    type = "missed_draw"
    reveals = False
    seat: Seat
    cost: int

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]}'s deck is empty: that will cost {self.cost} kariqo."


class Rolled(PublicEvent):
    type = "roll"
    round: int
    order: tuple[Seat, ...]
    rolls: tuple[tuple[int, ...], ...]

    def describe(self, names: Names) -> str:
        rolls = (f"{names[s]} ({' then '.join(map(str, self.rolls[s]))})" for s in self.order)
        return f"Round {self.round}. The dice give the order: {', '.join(rolls)}."


class Summoned(PublicEvent):
    type = "summon"
    unit: Ref

    def describe(self, names: Names) -> str:
        return f"{names[self.unit.seat]} plays {self.unit}."


class Equipped(PublicEvent):
    type = "equip"
    unit: Ref
    card: str
    replaced: str | None

    def describe(self, names: Names) -> str:
        instead = f", in place of {self.replaced}" if self.replaced else ""
        return f"{names[self.unit.seat]} equips {self.unit} with {self.card}{instead}."


class _EffectMoved(Event):
    """Only its owner is told which card a hidden one is."""

    chain: Ref
    card: str | None
    hidden: bool

    @property
    def audience(self) -> Audience:
        return (self.chain.seat,) if self.hidden else EVERYONE

    def masked(self) -> Event:
        return replace(self, card=None)


class Prepared(_EffectMoved):
    type = "prepare"
    length: int

    def describe(self, names: Names) -> str:
        card = f"{self.card}{' face down' * self.hidden}" if self.card else "a hidden card"
        if self.length > 1:
            return f"{names[self.chain.seat]} adds {card} to a chain, now of {self.length}."
        return f"{names[self.chain.seat]} prepares {card}."


class Hid(Prepared):
    """The same, face down. It shows nothing, so it can be undone."""

    type = "hide"
    reveals = False


class Scrapped(_EffectMoved):
    type = "scrap"
    reveals = False

    def describe(self, names: Names) -> str:
        return f"{names[self.chain.seat]} discards {self.card or 'a hidden card'} from the field."


class Activated(PublicEvent):
    """A face-up effect is aimed. It then waits for its tier."""

    type = "activate"
    reveals = False
    chain: Ref
    target: Ref
    timing: Literal["immediate", "action", "reaction"]

    def describe(self, names: Names) -> str:
        verb = {"immediate": "uses", "action": "activates", "reaction": "reacts with"}[self.timing]
        whom = "" if self.target == Ref("player", self.chain.seat) else self.target.told(names)
        return f"{names[self.chain.seat]} {verb} {self.chain}{whom and ' on '}{whom}."


class Sprung(Activated):
    """The same for an effect that nobody else had seen: from the hand, or face down."""

    type = "spring"
    reveals = True


class Ordered(PublicEvent):
    type = "order"
    reveals = False
    unit: Ref
    stance: Stance
    target: Seat | None

    def describe(self, names: Names) -> str:
        whom = "" if self.target is None else f" {names[self.target]}"
        return f"{self.unit.told(names)} {self.stance}s{whom}."


class Diverted(PublicEvent):
    type = "divert"
    reveals = False
    defender: Ref
    attacker: Ref | None
    """None when the defender stands down."""

    def describe(self, names: Names) -> str:
        deed = f"diverts {self.attacker.told(names)}" if self.attacker else "stands down"
        return f"{self.defender.told(names)} {deed}."


class Worked(PublicEvent):
    """One ability has done its work."""

    type = "ability"
    source: Ref
    verb: Verb
    targets: tuple[Ref, ...]
    amount: int
    absorbed: int = 0
    shown: tuple[str, ...] = ()
    """The cards that it made somebody discard, or took from the discards."""

    def describe(self, names: Names) -> str:
        if self.verb == "draw":
            verb = "draw" if len(self.targets) > 1 else "draws"
            cards = counted(self.amount, "card")
            return f"{told(self.targets, names)} {verb} {cards} for {self.source}."
        if self.verb == "search":
            return f"{told(self.targets, names)} searches the deck with {self.source}."
        deed = _DEEDS[self.verb].format(
            whom="itself" if self.targets == (self.source,) else told(self.targets, names),
            amount=self.amount,
            signed=signed(self.amount),
            shown=listed(self.shown),
            arrivals=counted(len(self.targets), self.targets[0].name),
        )
        return f"{self.source.told(names)} {deed}.{_soaked(self.absorbed)}"


class EffectChanged(PublicEvent):
    type = "effect"
    reveals = False
    effect: Ref
    change: Literal["begins", "ends", "fizzles"]

    def describe(self, names: Names) -> str:
        words = {"begins": "takes hold", "ends": "ends", "fizzles": "finds nothing to act on"}
        return f"{self.effect.told(names)} {words[self.change]}."


class Fought(PublicEvent):
    type = "fight"
    reveals = False
    attacker: Ref
    defender: Ref
    dealt: int
    returned: int
    excess: int
    absorbed: int

    def describe(self, names: Names) -> str:
        blows = f"hits {self.defender.told(names)} for {self.dealt} and takes {self.returned}"
        through = f"; {self.excess} through to {names[self.defender.seat]}" * bool(self.excess)
        return f"{self.attacker.told(names)} {blows}{through}.{_soaked(self.absorbed)}"


class Struck(PublicEvent):
    """One player's undiverted attacks on one player."""

    type = "strike"
    reveals = False
    attackers: tuple[Ref, ...]
    seat: Seat
    damage: int
    absorbed: int

    def describe(self, names: Names) -> str:
        verb = "hit" if len(self.attackers) > 1 else "hits"
        blow = f"{told(self.attackers, names)} {verb} {names[self.seat]} for {self.damage}"
        return f"{blow}.{_soaked(self.absorbed)}"


class Died(PublicEvent):
    type = "death"
    reveals = False
    units: tuple[Ref, ...]

    def describe(self, names: Names) -> str:
        return f"{told(self.units, names)} {'fall' if len(self.units) > 1 else 'falls'}."


class Exhausted(PublicEvent):
    type = "exhaustion"
    reveals = False
    seat: Seat
    damage: int

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} loses {self.damage} kariqo to an empty deck."


class Eliminated(PublicEvent):
    type = "elimination"
    reveals = False
    seats: tuple[Seat, ...]

    def describe(self, names: Names) -> str:
        verb = "are" if len(self.seats) > 1 else "is"
        return f"{listed(names[seat] for seat in self.seats)} {verb} out of kariqo, and out."
