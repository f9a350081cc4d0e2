"""Roughly what an ability or an activated effect would gain its owner, from public facts."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.cards import Ability
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.pairing import harm, life_worth, unit_worth
from cardgames_tui.games.kari_ta.rules.pieces import MOST_UNITS, Chain, Ref, Unit
from cardgames_tui.games.kari_ta.rules.resolution import before_combat
from cardgames_tui.games.kari_ta.rules.state import KariTaState
from cardgames_tui.games.kari_ta.rules.targets import Origin, amount_of, applies, foes, reach
from cardgames_tui.games.kari_ta.rules.vocabulary import TOKENS, Trigger

CARD = 1.8
"""The worth of a card in hand, or of an effect that has yet to be aimed."""
CHOSEN_CARD = 2.4
"""The same for one that is sought, not drawn blind."""
WIN = 30.0


class Values:
    def __init__(self, catalogue: Catalogue, rules: KariTaRules, state: KariTaState) -> None:
        self.catalogue, self._rules, self.state = catalogue, rules, state

    def before_combat(self) -> "Values":
        coming = before_combat(self.catalogue, self._rules, self.state)
        return Values(self.catalogue, self._rules, coming)

    def triggered(self, unit: Unit, trigger: Trigger) -> float:
        found = self.catalogue.abilities(unit, trigger)
        return sum([self.ability(ability, Origin(unit.seat, unit)) for _, ability in found])

    def welcome(self, unit: Unit) -> float:
        """What playing this unit would set off in those already on its field."""
        if "on_friend_play" not in self.catalogue.triggers:
            return 0
        after = Values(self.catalogue, self._rules, self.state.copy())
        after.state.sides[unit.seat].units.append(unit)
        return sum(
            after.ability(ability, Origin(unit.seat, friend, unit.ref))
            for friend in self.state.sides[unit.seat].units
            for _, ability in self.catalogue.abilities(friend, "on_friend_play")
            if self.catalogue.of_tribe([unit], ability.tribe)
        )

    def watchers(self, seat: Seat, trigger: Trigger) -> float:
        """What the seat's units would gain it if that happened."""
        if trigger not in self.catalogue.triggers:
            return 0
        return sum([self.triggered(unit, trigger) for unit in self.state.sides[seat].units])

    def effect(self, seat: Seat, cards: list[str], target: Ref) -> float:
        """Damage to the target is added up first, since together the cards may kill."""
        origin, worth, damage = Origin(seat, None, target, len(cards)), 0.0, 0
        for name in cards:
            card = self.catalogue.card(seat, name)
            for ability in card.abilities:
                if ability.trigger != "on_activate":
                    worth += self.ability(ability, origin) * 0.8 * (card.rounds or 1)
                elif ability.verb == "damage" and ability.target in ("enemy", "enemy_unit"):
                    if applies(self.catalogue, self.state, ability, origin):
                        damage += amount_of(self.catalogue, self.state, ability, origin)
                else:
                    worth += self.ability(ability, origin)
        worth += self.watchers(seat, "on_your_effect")
        return worth + (self._damage(target, damage) if damage else 0)

    def ability(self, ability: Ability, origin: Origin) -> float:
        amount, worth = amount_of(self.catalogue, self.state, ability, origin), 0.0
        for ref in reach(self.catalogue, self.state, ability, origin):
            gain = self._gain(ability, amount, ref, origin.seat)
            worth += gain if ref.seat == origin.seat else -gain
        return worth

    def incoming(self, seat: Seat) -> int:
        """The damage of the attacks on a player that no defender is there for."""
        units = self.state.sides[seat].units
        blows = sorted([one.attack for one in self.state.undiverted(seat)])
        return sum(blows[: max(0, len(blows) - sum([unit.room for unit in units]))])

    def _damage(self, ref: Ref, amount: int) -> float:
        """What the owner of the target loses."""
        if ref.kind == "player":
            side = self.state.sides[ref.seat]
            left = side.kariqo + side.shield - self.incoming(ref.seat)
            return WIN if 0 < left <= amount else amount * life_worth(max(left, 8))
        unit = self.state.unit(ref)
        if unit is None:
            return 0
        return harm(unit, amount) + (self._action(unit) if amount >= unit.left + unit.shield else 0)

    def _action(self, unit: Unit) -> float:
        """What the unit is about to do for its owner this round."""
        if unit.attacking and unit.target is not None:
            left = self.state.sides[unit.target].kariqo - self.incoming(unit.target)
            return unit.attack * min(2.0, life_worth(left))
        return 0.4 * unit.attack if unit.ready and unit.order != "hold" else 0

    def _gain(self, ability: Ability, amount: int, ref: Ref, actor: Seat) -> float:
        """What the owner of the target gains."""
        if ability.verb == "damage":
            return -self._damage(ref, amount)
        if ref.kind == "player":
            return self._player_gain(ability, amount, ref.seat)
        if ref.kind == "equipment":
            card = self.catalogue.card(ref.seat, ref.name)
            return -(1 + card.attack + 0.5 * card.kariqo + len(card.abilities))
        if chain := self.state.chain(ref):
            if ability.verb == "reveal":
                return -0.6 * len(chain.links)
            share = 1 if ref.kind == "chain" else 1 / len(chain.links)
            return -share * self._chain_worth(chain, actor)
        unit = self.state.unit(ref)
        return self._unit_gain(ability, amount, unit) if unit else 0

    def _player_gain(self, ability: Ability, amount: int, seat: Seat) -> float:
        side = self.state.sides[seat]
        if ability.verb in ("draw", "search"):
            card = CARD if ability.verb == "draw" else CHOSEN_CARD
            return card * (amount if len(side.deck) > amount + 2 else -amount)
        if ability.verb == "recall":
            return CHOSEN_CARD * min(amount, self._recallable(ability, seat))
        if ability.token:
            attack, kariqo, _ = TOKENS[ability.token]
            room = MOST_UNITS - len(side.units)
            return min(amount, room) * (attack + 0.55 * kariqo)
        if ability.verb == "discard":
            return -CARD * min(amount, len(side.hand))
        incoming = self.incoming(seat)
        full = self.catalogue.full_kariqo(seat, self._rules.kariqo)
        useful = incoming if ability.verb == "shield" else full - side.kariqo
        return min(amount, useful) * life_worth(side.kariqo - incoming)

    def _recallable(self, ability: Ability, seat: Seat) -> int:
        discards, find = self.state.sides[seat].discards, ability.find
        if find != "copy":
            return len(self.catalogue.fitting(seat, discards, find, ability.tribe))
        entries = self.catalogue.entries[seat]
        return sum([ability in entries[name].card.abilities for name in discards if name])

    def _unit_gain(self, ability: Ability, amount: int, unit: Unit) -> float:
        lasts = ability.duration == "for_good"
        match ability.verb:
            case "heal":
                return 0.6 * min(amount, unit.damage)
            case "modify_attack":
                busy = lasts or unit.order in ("attack", "defend") or ability.trigger == "ongoing"
                return max(amount, -unit.attack) * (1.3 if lasts else 0.8 if busy else 0.2)
            case "modify_kariqo" if amount < 0:
                return -self._damage(unit.ref, -amount)
            case "modify_kariqo" | "shield":
                blow = sum([foe.attack for foe in foes(self.state, unit)])
                saved = harm(unit, blow) - harm(unit, blow - amount)
                return saved + amount * (0.55 if lasts else 0.2)
            case "stun":
                return -self._action(unit) - 0.6 * unit.attack * (ability.duration == "next_round")
            case "redirect":
                return -2 * self._action(unit) if unit.attacking else 0
            case "destroy":
                return -unit_worth(unit) - self._action(unit)
        return CARD - 0.8 * unit_worth(unit) - self._action(unit)

    def _chain_worth(self, chain: Chain, actor: Seat) -> float:
        """What its owner would lose if the actor removed it in tier 2."""
        if chain.target is None:
            return 1.3 * CARD * len(chain.links)
        if chain.status == "ongoing":
            return sum([1.1 * link.rounds for link in chain.links])
        tier, cards = self.catalogue.chain_tier(chain), [link.card for link in chain.links]
        if tier == 1:
            return sum([1.1 * (self.catalogue.card(chain.seat, one).rounds or 0) for one in cards])
        if tier == 2:
            order = self.state.order
            return CARD * len(cards) * (order.index(actor) < order.index(chain.seat))
        return 1 + self.effect(chain.seat, cards, chain.target)
