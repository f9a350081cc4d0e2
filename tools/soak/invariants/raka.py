from collections import Counter
from dataclasses import dataclass, field

from tools.soak.invariants import Audit


@dataclass
class Warrior:
    card: str = ""
    hits: int = 0
    ascensions: int = 0
    boost: int = 0
    rocks: int = 0
    hand: list = field(default_factory=list)
    back_row: list = field(default_factory=list)
    armaments: list = field(default_factory=list)
    blocks: Counter = field(default_factory=Counter)
    supports: dict = field(default_factory=dict)
    """How often each has been used."""


class RakaAudit(Audit):
    def __init__(self, setup):
        super().__init__(setup)
        self.deck, self.warriors = setup.decks[0], [Warrior() for _ in self.seats]
        self.most_supports = setup.rules.supports
        self.turn, self.in_battle, self.done = None, False, Counter()
        self.attack = None
        """The attacker, the target and what a counter adds."""

    def rule(self, card):
        return next(rule for rule in self.deck.ranks if rule.rank == card[:-1])

    def worn(self, warrior, ability):
        rules = {card: self.rule(card) for card in warrior.armaments}
        return {card: rule.amount for card, rule in rules.items() if rule.ability == ability}

    def hp(self, seat):
        warrior, deck = self.warriors[seat], self.deck
        added = deck.ascension_hp * warrior.ascensions + sum(self.worn(warrior, "weapon").values())
        return deck.base_hp + added + warrior.boost

    def once_a_turn(self, *deed):
        self.done[deed] += 1
        assert self.done[deed] == 1, f"twice in a turn: {deed}"

    def prepare(self, play, *zones):
        """A card leaves the hand in its owner's preparation."""
        warrior = self.warriors[play.seat]
        assert play.seat == self.turn and not self.in_battle, "outside its owner's preparation"
        assert play.card in warrior.hand, "the card is not in hand"
        assert self.rule(play.card).zone in zones, "the card does not go there"
        warrior.hand.remove(play.card)
        return warrior

    def use(self, play, *abilities, answer=False):
        warrior = self.warriors[play.seat]
        assert self.rule(play.card).ability in abilities, "the card cannot do that"
        assert self.attack or not answer, "there is no attack to answer"
        if play.card in warrior.supports:
            assert answer or (play.seat == self.turn and not self.in_battle), "not in preparation"
            self.once_a_turn("use", play.seat, play.card)
            warrior.supports[play.card] += 1
            if warrior.supports[play.card] == self.deck.support_uses:
                del warrior.supports[play.card]
        elif play.card in warrior.back_row:
            assert self.in_battle, "a set card outside the battle"
            warrior.back_row.remove(play.card)
        else:
            self.prepare(play, "hand", "hand_or_set")

    def on_draw(self, draw):
        self.warriors[draw.seat].hand += draw.cards

    def on_mulligan(self, mulligan):
        hand = self.warriors[mulligan.seat].hand
        assert all(self.rule(card).zone != "impermanence" for card in hand), "a needless mulligan"
        hand.clear()

    def on_redeal(self, redeal):
        self.warriors = [Warrior() for _ in self.seats]

    def on_search(self, search):
        self.warriors[search.seat].hand.append(search.cards[-1])

    def on_warrior_chosen(self, choice):
        warrior = self.warriors[choice.seat]
        assert not warrior.card, "a warrior is for the whole game"
        assert self.rule(choice.card).zone == "impermanence", "it cannot be a warrior"
        warrior.hand.remove(choice.card)
        warrior.card = choice.card

    def on_turn_began(self, turn):
        assert self.turn is None or turn.seat == (self.turn + 1) % len(self.seats), "out of turn"
        self.turn, self.in_battle, self.done = turn.seat, False, Counter()
        self.warriors[turn.seat].blocks.clear()
        for warrior in self.warriors:
            warrior.boost = 0

    def on_stood_up(self, rise):
        assert self.warriors[rise.seat].hits == 2, "it was not down"
        self.warriors[rise.seat].hits = 0

    def on_ascended(self, play):
        warrior = self.prepare(play, "impermanence")
        akin = play.card[-1] == warrior.card[-1] or play.card[:-1] == warrior.card[:-1]
        assert akin, "neither the warrior's suit nor its rank"
        self.once_a_turn("ascend")
        warrior.ascensions += 1
        assert warrior.ascensions <= self.deck.most_ascensions, "too many ascensions"

    def on_equipped(self, play):
        armaments = self.prepare(play, "armament").armaments
        if play.replaced:
            self.disarm(play.seat, play.replaced)
        armaments.append(play.card)

    def disarm(self, seat, card):
        self.warriors[seat].armaments.remove(card)
        del self.warriors[seat].blocks[card]

    def on_support_played(self, play):
        supports = self.prepare(play, "impermanence").supports
        self.once_a_turn("play a support")
        if play.replaced:
            del supports[play.replaced]
        supports[play.card] = 0
        assert len(supports) <= self.most_supports, "too many supports"

    def on_card_set(self, play):
        self.prepare(play, "set", "hand_or_set").back_row.append(play.card)

    def on_discarded(self, play):
        self.warriors[play.seat].hand.remove(play.card)

    def on_struck(self, play):
        self.use(play, "strike")
        assert play.target != play.seat, "only an opponent's back row"
        self.warriors[play.target].back_row.remove(play.lost)

    def on_disarmed(self, play):
        self.use(play, "disarm")
        self.disarm(play.target, play.lost)

    def on_healed(self, play):
        self.use(play, "heal")
        assert self.warriors[play.target].hits == 1, "it has no damage to heal"
        self.warriors[play.target].hits = 0

    def on_salvaged(self, play):
        self.use(play, "salvage")
        assert self.rule(play.taken).zone != "impermanence", "an impermanence card comes back"
        self.warriors[play.seat].hand.append(play.taken)

    def on_boosted(self, play):
        self.use(play, "boost")
        self.warriors[play.seat].boost += self.rule(play.card).amount

    def on_battle_began(self, battle):
        self.in_battle = True

    def on_attacked(self, attack):
        assert self.in_battle and attack.seat == self.turn, "outside its own battle"
        assert self.attack is None, "the last attack never landed"
        self.done["attack"] += 1
        allowed = max(self.worn(self.warriors[attack.seat], "attacks").values(), default=1)
        assert self.done["attack"] <= allowed, "too many attacks"
        self.attack = (attack.seat, attack.target, 0)

    def on_stopped(self, play):
        self.use(play, "defend", "smoke", answer=True)
        normal = not self.attack[2]
        assert normal or self.rule(play.card).ability == "smoke", "a Defender stops a counter"
        self.attack = None

    def on_redirected(self, play):
        self.use(play, "smoke", answer=True)
        self.attack = (self.attack[0], play.target, self.attack[2])

    def on_countered(self, play):
        self.use(play, "counter", answer=True)
        assert play.seat == self.attack[1], "only the target evades"
        self.attack = (play.seat, play.target, self.rule(play.card).amount)

    def on_resolved(self, blow):
        (attacker, seat, counter), self.attack = self.attack, None
        target, hp = self.warriors[seat], (self.hp(attacker) + counter, self.hp(seat))
        assert (blow.attacker, blow.target) == (attacker, seat), "another attack lands"
        assert attacker != seat and target.hits < 2, "it cannot be a target"
        assert (blow.attack_hp, blow.target_hp) == hp, "the wrong hp"
        armor = [
            one for one, most in self.worn(target, "armor").items() if target.blocks[one] < most
        ]
        hit = "armor" if armor else "knock_out" if target.hits else "hit"
        assert blow.result == (hit if hp[0] >= hp[1] else "miss"), "the wrong result"
        if blow.result == "armor":
            target.blocks[armor[0]] += 1
        target.hits += blow.result in ("hit", "knock_out")
        self.warriors[attacker].rocks += blow.result == "knock_out"

    def on_ended(self, end):
        rocks = [warrior.rocks for warrior in self.warriors]
        assert all(rocks[seat] == max(rocks) for seat in end.winners), "the wrong winner"
        assert end.winners or rocks.count(max(rocks)) > 1, "the most rocks do not win"


AUDIT = RakaAudit
