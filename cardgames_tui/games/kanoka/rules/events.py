"""The events of Kanoka, in the order that a duel brings them."""

from typing import Literal

from cardgames_tui.engine.events import Event, PrivateEvent, PublicEvent
from cardgames_tui.engine.seats import EVERYONE, Audience, Names, Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kanoka.rules.cards import Disc, Role
from cardgames_tui.games.kanoka.rules.scoring import Sum


class CoinFlip(PublicEvent):
    type = "coin_flip"
    attacker: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.attacker]} wins the coin flip and attacks first."


class Pick(Event):
    type = "pick"
    number: int
    seat: Seat
    role: Role
    disc: Disc | None
    secret: bool

    @property
    def audience(self) -> Audience:
        return (self.seat,) if self.secret else EVERYONE

    def masked(self) -> Event:
        return replace(self, disc=None)

    def describe(self, names: Names) -> str:
        verb = "attacks" if self.role == "offense" else "defends"
        return f"Duel {self.number}: {names[self.seat]} {verb} with {self.disc or 'a hidden disc'}."


class Clash(PublicEvent):
    """Both discs are face up and rolled."""

    type = "clash"
    attack: Sum
    defense: Sum

    def describe(self, names: Names) -> str:
        rolls = [
            f"{term.label} rolls {term.amount:+} on {role}."
            for role, terms in (("offense", self.attack), ("defense", self.defense))
            for term in terms
            if term.rolled
        ]
        return " ".join(rolls)


class Duel(PublicEvent):
    type = "duel"
    attacker: Seat
    attack: Disc
    defense: Disc
    attack_value: int
    defense_value: int
    damage: int
    kept: Literal["attack", "defense"] | None

    def describe(self, names: Names) -> str:
        attacker, defender = names[self.attacker], names[1 - self.attacker]
        attack = f"{attacker}'s {self.attack} ({self.attack_value})"
        defense = f"{defender}'s {self.defense} ({self.defense_value})"
        if self.damage:
            line = f"{attack} beats {defense}. {defender} loses {self.damage}."
        elif self.attack_value == self.defense_value:
            line = f"{attack} ties with {defense}. No damage."
        else:
            line = f"{defense} holds off {attack}. No damage."
        if self.kept:
            line += f" {attacker if self.kept == 'attack' else defender} keeps the disc."
        return line


class Draw(PrivateEvent):
    type = "draw"
    discs: tuple[Disc | None, ...]

    def masked(self) -> Event:
        return Draw(self.seat, (None,) * len(self.discs))

    def describe(self, names: Names) -> str:
        return ""
