from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.pieces import Ref, Stance


class KariTaMove(Move):
    """Any move of this game."""


class Summon(KariTaMove):
    type = "summon"
    card: str

    def __str__(self) -> str:
        return f"Play {self.card}"


class Equip(KariTaMove):
    type = "equip"
    card: str
    unit: Ref | None
    """None only in a refused choice, when there is nobody to equip."""
    replacing: Ref | None = None

    def __str__(self) -> str:
        instead = f" in place of {self.replacing}" if self.replacing else ""
        return f"Equip {self.unit or 'a unit'} with {self.card}{instead}"


class Cast(KariTaMove):
    """Play an Effect as an immediate action."""

    type = "cast"
    card: str
    target: Ref | None

    def __str__(self) -> str:
        return f"Use {self.card} at once" + (f" on {self.target}" if self.target else "")


class Prepare(KariTaMove):
    type = "prepare"
    card: str
    hidden: bool = False

    def __str__(self) -> str:
        return f"Prepare {self.card} face {'down' if self.hidden else 'up'}"


class Attach(KariTaMove):
    type = "attach"
    card: str
    chain: Ref

    def __str__(self) -> str:
        return f"Chain {self.card} to {self.chain}"


class Scrap(KariTaMove):
    type = "scrap"
    effect: Ref

    def __str__(self) -> str:
        return f"Discard {self.effect} from the field"


class Order(KariTaMove):
    type = "order"
    unit: Ref
    stance: Stance
    target: Seat | None = None

    def __str__(self) -> str:
        whom = "" if self.target is None else f" {Ref('player', self.target)}"
        return f"{self.stance.capitalize()}{whom} with {self.unit}"


class Activate(KariTaMove):
    type = "activate"
    chain: Ref
    target: Ref | None

    def __str__(self) -> str:
        return f"Activate {self.chain}" + (f" on {self.target}" if self.target else "")


class Divert(KariTaMove):
    type = "divert"
    defender: Ref
    attacker: Ref

    def __str__(self) -> str:
        return f"Divert {self.attacker} with {self.defender}"


class StandDown(KariTaMove):
    type = "stand_down"
    defender: Ref

    def __str__(self) -> str:
        return f"Stand {self.defender} down"


class Done(KariTaMove):
    """End a turn or pass a window. Units without orders hold; preselected pairs stand."""

    type = "done"

    def __str__(self) -> str:
        return "Done"


class KeepQuiet(KariTaMove):
    type = "keep_quiet"

    def __str__(self) -> str:
        return "Pass, and don't ask again this round"
