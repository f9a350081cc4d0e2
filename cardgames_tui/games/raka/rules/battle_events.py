"""The events of a battle, in the order that an attack brings them."""

from cardgames_tui.engine.events import PublicEvent
from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.games.raka.rules.catalogue import Result
from cardgames_tui.games.raka.rules.events import Played


class BattleBegan(PublicEvent):
    type = "battle_began"
    reveals = False
    seat: Seat

    def describe(self, names: Names) -> str:
        return ""


class Attacked(PublicEvent):
    type = "attacked"
    reveals = False
    seat: Seat
    target: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} attacks {names[self.target]}."


class Boosted(Played):
    type = "boosted"
    hp: int

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} uses {self.title}: {self.hp} hp until the battle ends."


class Stopped(Played):
    type = "stopped"

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]}'s {self.title} stops the attack."


class Redirected(Played):
    type = "redirected"
    target: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]}'s {self.title} turns the attack on {names[self.target]}."


class Countered(Played):
    type = "countered"
    target: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} evades with {self.title}, and attacks {names[self.target]}."


class Passed(PublicEvent):
    type = "passed"
    reveals = False
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} passes."


class Resolved(PublicEvent):
    type = "resolved"
    reveals = False
    attacker: Seat
    target: Seat
    attack_hp: int
    target_hp: int
    result: Result

    def describe(self, names: Names) -> str:
        attacker, target = names[self.attacker], names[self.target]
        ending = {
            "miss": f"{attacker} misses {target}",
            "armor": f"{target}'s armor stops {attacker}, and is tapped",
            "hit": f"{attacker} hits {target}, whose warrior is tapped",
            "knock_out": f"{attacker} knocks {target} out, and takes a rock",
        }[self.result]
        return f"{self.attack_hp} hp against {self.target_hp}: {ending}."


class AttackCalledOff(PublicEvent):
    type = "attack_called_off"
    reveals = False

    def describe(self, names: Names) -> str:
        return "The attack is called off."


class TurnEnded(PublicEvent):
    type = "turn_ended"
    reveals = False
    seat: Seat
    attacks: int
    boosts_lost: tuple[Seat, ...]

    def describe(self, names: Names) -> str:
        lines = [] if self.attacks else [f"{names[self.seat]} ends the turn without attacking."]
        if self.boosts_lost:
            lines.append(f"The boost wears off {listed(names[at] for at in self.boosts_lost)}.")
        return " ".join(lines)
