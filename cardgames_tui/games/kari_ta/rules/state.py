from dataclasses import dataclass, field

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Ref, Turn, Unit


@dataclass(slots=True)
class Side:
    """One player and all of their cards."""

    kariqo: int
    deck: list[str]
    """Drawn from the end."""
    hand: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    """The cards that everybody knows to be in the hand."""
    units: list[Unit] = field(default_factory=list)
    chains: list[Chain] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    buried: list[str] = field(default_factory=list)
    """Cards that left play without being shown."""
    shield: int = 0
    missed_draws: int = 0
    owed: int = 0
    """What this round's missed draws will cost."""
    effect_spent: bool = False
    quiet: bool = False
    """Wants no more reaction windows this round."""
    out: int = 0
    """0 while in the game; then higher for those who lasted longer."""

    def diverted(self) -> list[int]:
        """The ids of the attackers that its defenders have taken."""
        return [attacker for unit in self.units for attacker in unit.diverts]

    def copy(self) -> "Side":
        return Side(
            self.kariqo,
            self.deck.copy(),
            self.hand.copy(),
            self.known.copy(),
            self.units.copy(),
            self.chains.copy(),
            self.discards.copy(),
            self.buried.copy(),
            self.shield,
            self.missed_draws,
            self.owed,
            self.effect_spent,
            self.quiet,
            self.out,
        )


@dataclass(slots=True)
class KariTaState:
    sides: list[Side]
    round: int = 0
    order: tuple[Seat, ...] = ()
    rolls: tuple[tuple[int, ...], ...] = ()
    """By seat: the d20, then any tie-breaks."""
    turn: Turn | None = None
    tier: int = 0
    """1 to 6 during Resolution, and then CLOSING."""
    played_unit: bool = False
    played_support: bool = False
    """The active player has used this turn's Effect or Equipment."""
    reacted: bool = False
    last_id: int = 0
    ending: str = ""
    """Why the game is over: "defeat", "resigned" or "limit"."""

    def copy(self) -> "KariTaState":
        return KariTaState(
            [side.copy() for side in self.sides],
            self.round,
            self.order,
            self.rolls,
            self.turn,
            self.tier,
            self.played_unit,
            self.played_support,
            self.reacted,
            self.last_id,
            self.ending,
        )

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def in_play(self) -> list[Seat]:
        """In this round's order."""
        return [seat for seat in self.order if not self.sides[seat].out]

    def opponents(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple([at for at, side in enumerate(self.sides) if at != seat and not side.out])

    def units(self) -> list[Unit]:
        """In this round's order, and on each field oldest first."""
        found: list[Unit] = []
        for seat in self.order:
            found += self.sides[seat].units
        return found

    def attackers_of(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.units() if unit.target == seat and not unit.stunned]

    def undiverted(self, seat: Seat) -> list[Unit]:
        """The attackers of a seat that none of its defenders has taken."""
        attackers = self.attackers_of(seat)
        if attackers and (taken := self.sides[seat].diverted()):
            return [unit for unit in attackers if unit.id not in taken]
        return attackers

    def may_pair(self, seat: Seat) -> bool:
        """Whether the seat has a defender with room, and an attacker for it."""
        for unit in self.sides[seat].units:
            if unit.order == "defend" and unit.room:
                return bool(self.undiverted(seat))
        return False

    def prepared_cards(self) -> int:
        count = 0
        for side in self.sides:
            for chain in side.chains:
                if chain.target is None:
                    count += len(chain.links)
        return count

    def unit(self, ref: Ref) -> Unit | None:
        """That unit, or the bearer of that equipment, if it is still in play."""
        for unit in self.sides[ref.seat].units:
            if unit.id == ref.id:
                return unit
            for gear in unit.equipment:
                if gear.id == ref.id:
                    return unit
        return None

    def chain(self, ref: Ref) -> Chain | None:
        """That chain, or the chain of that effect, if it is still in play."""
        for chain in self.sides[ref.seat].chains:
            if chain.id == ref.id:
                return chain
            for link in chain.links:
                if link.id == ref.id:
                    return chain
        return None

    def holds(self, ref: Ref) -> bool:
        if ref.kind == "player":
            return not self.sides[ref.seat].out
        return bool(self.chain(ref) if ref.kind in ("effect", "chain") else self.unit(ref))

    def put(self, unit: Unit) -> None:
        """Replace the unit that has this one's id."""
        units = self.sides[unit.seat].units
        for at, old in enumerate(units):
            if old.id == unit.id:
                units[at] = unit
                return

    def put_chain(self, chain: Chain) -> None:
        """The same for a chain, which goes when its last card does."""
        side = self.sides[chain.seat]
        for at, old in enumerate(side.chains):
            if old.id == chain.id:
                # A new list, since callers go through the old one meanwhile.
                side.chains = side.chains.copy()
                side.chains[at : at + 1] = [chain] if chain.links else []
                return
