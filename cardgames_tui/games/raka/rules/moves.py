from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules.cards import Card, face, in_place_of


class RakaMove(Move):
    """Any move of this game."""


class CardMove(RakaMove):
    """A move made with a card from the hand, the back row or the support zone."""

    card: Card


class AimedMove(CardMove):
    target: Seat


class ChooseWarrior(CardMove):
    type = "choose_warrior"

    def __str__(self) -> str:
        return f"Make {face(self.card)} your warrior"


class Ascend(CardMove):
    type = "ascend"

    def __str__(self) -> str:
        return f"Ascend with {face(self.card)}"


class Equip(CardMove):
    type = "equip"
    replacing: Card | None = None

    def __str__(self) -> str:
        return f"Equip {face(self.card)}{in_place_of(self.replacing)}"


class PlaySupport(CardMove):
    type = "play_support"
    replacing: Card | None = None

    def __str__(self) -> str:
        return f"Play {face(self.card)} as support{in_place_of(self.replacing)}"


class SetCard(CardMove):
    type = "set_card"

    def __str__(self) -> str:
        return f"Set {face(self.card)} face down"


class Strike(AimedMove):
    type = "strike"

    def __str__(self) -> str:
        return f"Strike the back row of seat {self.target} with {face(self.card)}"


class Disarm(AimedMove):
    type = "disarm"
    armament: Card

    def __str__(self) -> str:
        return f"Remove {face(self.armament)} from seat {self.target} with {face(self.card)}"


class Heal(AimedMove):
    type = "heal"

    def __str__(self) -> str:
        return f"Heal seat {self.target} with {face(self.card)}"


class Salvage(CardMove):
    type = "salvage"
    wanted: Card

    def __str__(self) -> str:
        return f"Take back {face(self.wanted)} with {face(self.card)}"


class Boost(CardMove):
    type = "boost"

    def __str__(self) -> str:
        return f"Boost with {face(self.card)}"


class ToBattle(RakaMove):
    type = "to_battle"

    def __str__(self) -> str:
        return "Go to battle"


class Attack(RakaMove):
    type = "attack"
    target: Seat

    def __str__(self) -> str:
        return f"Attack seat {self.target}"


class Stop(CardMove):
    type = "stop"

    def __str__(self) -> str:
        return f"Stop the attack with {face(self.card)}"


class Redirect(AimedMove):
    type = "redirect"

    def __str__(self) -> str:
        return f"Turn the attack on seat {self.target} with {face(self.card)}"


class CounterAttack(AimedMove):
    type = "counter_attack"

    def __str__(self) -> str:
        return f"Counter-attack seat {self.target} with {face(self.card)}"


class Pass(RakaMove):
    type = "pass"
    quiet: bool = False
    """Until this seat's next turn, ask it only when it has something to lose."""

    def __str__(self) -> str:
        return "Pass, and don't ask again" if self.quiet else "Pass"


class EndTurn(RakaMove):
    type = "end_turn"

    def __str__(self) -> str:
        return "End the turn"


class Discard(CardMove):
    type = "discard"

    def __str__(self) -> str:
        return f"Discard {face(self.card)}"
