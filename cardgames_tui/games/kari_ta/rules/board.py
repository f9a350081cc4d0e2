"""The changes that plays, abilities and combat all make to a state."""

from collections.abc import Collection

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.cards import Ability
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.events import Died, Drew, MissedDraw
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Link, Ref, Unit
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.targets import Origin, amount_of, reach


class Board:
    """A state while one move is resolved on it."""

    __slots__ = ("catalogue", "emit", "fallen", "rules", "state", "steps")

    def __init__(
        self, catalogue: Catalogue, rules: KariTaRules, state: KariTaState, steps: Steps
    ) -> None:
        self.catalogue, self.rules, self.state, self.steps = catalogue, rules, state, steps
        self.emit = steps.emit
        self.fallen: list[Unit] = []
        """The dead whose on-death abilities have yet to fire."""

    def draw(self, seat: Seat, count: int) -> None:
        side = self.state.sides[seat]
        if drawn := side.deck[: -count - 1 : -1]:
            del side.deck[-count:]
            side.hand += drawn
            self.emit(Drew(seat, tuple(drawn)))
        if missed := count - len(drawn):
            cost = sum(range(side.missed_draws + 1, side.missed_draws + missed + 1))
            side.missed_draws += missed
            side.owed += cost
            self.emit(MissedDraw(seat, cost))

    def take_from_hand(self, seat: Seat, card: str, *, hidden: bool = False) -> None:
        side = self.state.sides[seat]
        side.hand.remove(card)
        if hidden:
            # The hidden card could be any of the Effects that people had been following.
            entries = self.catalogue.entries[seat]
            side.known = [name for name in side.known if entries[name].kind != "effect"]
        elif card in side.known:
            side.known.remove(card)

    def hurt_player(self, seat: Seat, amount: int) -> int:
        """Returns what a shield stopped, as does `hurt_unit`."""
        side = self.state.sides[seat]
        absorbed = min(side.shield, amount)
        side.shield -= absorbed
        side.kariqo -= amount - absorbed
        return absorbed

    def hurt_unit(self, unit: Unit, amount: int) -> int:
        absorbed = min(unit.shield, amount)
        damage = unit.damage + amount - absorbed
        self.state.put(replace(unit, shield=unit.shield - absorbed, damage=damage))
        return absorbed

    def remove_unit(self, unit: Unit, *, to_hand: bool = False) -> None:
        side = self.state.sides[unit.seat]
        side.units = [other for other in side.units if other.id != unit.id]
        if not self.catalogue.is_token(unit):
            self._put_away(unit.seat, [unit.card], to_hand=to_hand)
        side.discards += [gear.card for gear in unit.equipment]

    def remove_gear(self, unit: Unit, gear: Ref, *, to_hand: bool = False) -> None:
        kept = tuple([other for other in unit.equipment if other.id != gear.id])
        self.state.put(replace(unit, equipment=kept))
        self._put_away(unit.seat, [gear.name], to_hand=to_hand)

    def remove_links(self, chain: Chain, links: list[Link], *, to_hand: bool = False) -> None:
        kept = tuple([link for link in chain.links if link not in links])
        self.state.put_chain(replace(chain, links=kept))
        cards = [link.card for link in links]
        self._put_away(chain.seat, cards, to_hand=to_hand, hidden=chain.status == "hidden")

    def _put_away(
        self, seat: Seat, cards: list[str], *, to_hand: bool, hidden: bool = False
    ) -> None:
        side = self.state.sides[seat]
        (side.hand if to_hand else side.buried if hidden else side.discards).extend(cards)
        if to_hand and not hidden:
            side.known += cards

    def remove_player(self, seat: Seat, rank: int) -> None:
        """All of their cards leave play, and no ability fires."""
        side = self.state.sides[seat]
        for unit in side.units:
            self.remove_unit(unit)
        for chain in side.chains:
            self.remove_links(chain, list(chain.links))
        side.buried += side.hand + side.deck
        side.hand, side.deck, side.known = [], [], []
        side.out, side.shield, side.owed = rank, 0, 0
        for unit in self.state.units():
            if unit.target == seat:
                self.state.put(replace(unit, order="hold", target=None))

    def clear_dead(self) -> None:
        """Remove the units with no kariqo left, and any that their going leaves with none."""
        while dead := [unit for unit in self.state.units() if unit.damage >= unit.kariqo]:
            for unit in dead:
                self.remove_unit(unit)
            self.fallen += dead
            self.recount({unit.seat for unit in dead})
            self.emit(Died(tuple([unit.ref for unit in dead])))

    def recount(self, changed: Collection[Seat] = ()) -> None:
        """Work out the units' numbers again, after a change to anything that gives a bonus.

        It is quicker when told on which sides the change was.
        """
        sides = self.state.sides
        seats = changed if changed and not self.catalogue.auras_cross else range(len(sides))
        auras = self._auras(seats)
        for seat in seats:
            units, entries = sides[seat].units, self.catalogue.entries[seat]
            for at, unit in enumerate(units):
                attack, kariqo, keywords = entries[unit.card].numbers
                aura, lasting, passing = auras.get(unit.id, (0, 0)), unit.lasting, unit.passing
                attack += aura[0] + lasting[0] + passing[0]
                kariqo += aura[1] + lasting[1] + passing[1]
                for gear in unit.equipment:
                    more_attack, more_kariqo, words = entries[gear.card].numbers
                    attack, kariqo = attack + more_attack, kariqo + more_kariqo
                    if words:
                        keywords += tuple([word for word in words if word not in keywords])
                attack = attack if attack > 0 else 0
                if attack != unit.attack or kariqo != unit.kariqo or keywords != unit.keywords:
                    units[at] = replace(unit, attack=attack, kariqo=kariqo, keywords=keywords)

    def _auras(self, seats: Collection[Seat]) -> dict[int, list[int]]:
        """By unit, the attack and kariqo that these seats' ongoing abilities give it."""
        bonuses: dict[int, list[int]] = {}
        for seat in seats:
            for ability, origin in self._ongoing(seat):
                amount = amount_of(self.catalogue, self.state, ability, origin)
                for ref in reach(self.catalogue, self.state, ability, origin):
                    bonuses.setdefault(ref.id, [0, 0])[ability.verb == "modify_kariqo"] += amount
        return bonuses

    def _ongoing(self, seat: Seat) -> list[tuple[Ability, Origin]]:
        side, entries = self.state.sides[seat], self.catalogue.entries[seat]
        sources: list[tuple[Ability, Origin]] = []
        for unit in side.units:
            for ability in entries[unit.card].ongoing:
                sources.append((ability, Origin(seat, unit)))
            for gear in unit.equipment:
                for ability in entries[gear.card].ongoing:
                    sources.append((ability, Origin(seat, unit)))
        for chain in side.chains:
            if chain.target:
                for _, ability in self.catalogue.lasting(chain, "ongoing"):
                    sources.append((ability, Origin(seat, chosen=chain.target)))
        return sources
