from tools.soak.invariants import Audit


class KanokaAudit(Audit):
    def __init__(self, setup):
        super().__init__(setup)
        self.rules, self.deck = setup.rules, setup.decks[0]
        self.life, self.hands = [self.rules.life] * 2, [[], []]
        self.picks, self.attacker, self.duels = {}, None, 0
        self.times_kept = {}

    def on_draw(self, draw):
        self.hands[draw.seat] += draw.discs

    def on_coin_flip(self, flip):
        self.attacker = flip.attacker

    def on_pick(self, pick):
        assert min(self.life) > 0, "play goes on with no life left"
        assert len(self.hands[pick.seat]) == self.rules.hand, "a hand is not full"
        assert pick.disc in self.hands[pick.seat], "the disc is not in hand"
        assert (pick.role == "offense") == (pick.seat == self.attacker), "the wrong role"
        in_turn = pick.seat == self.attacker or self.picks
        assert in_turn or self.rules.blind, "the defender picks first"
        self.hands[pick.seat].remove(pick.disc)
        self.picks[pick.role] = pick.disc

    def on_duel(self, duel):
        attack, defense = self.picks.pop("offense"), self.picks.pop("defense")
        assert (duel.attack, duel.defense) == (attack, defense), "other discs were picked"
        assert duel.attack_value in self.values(attack, "offense", defense), "a wrong offense"
        assert duel.defense_value in self.values(defense, "defense", attack), "a wrong defense"
        margin, defender = duel.attack_value - duel.defense_value, 1 - self.attacker
        assert duel.damage == max(0, margin), "the damage is not the difference"
        self.life[defender] -= duel.damage
        seat, disc, role = (
            (self.attacker, attack, "offense") if margin > 0 else (defender, defense, "defense")
        )
        kept = margin != 0 and any(trait.kept_on_win == role for trait in self.traits(disc))
        played = ((self.attacker, attack), (defender, defense))
        times = {one: self.times_kept.pop(one, 0) for one in played}[seat, disc]
        kept = kept and not 0 < self.rules.keep_limit <= times
        assert bool(duel.kept) == kept, "the wrong disc is kept"
        self.times_kept[seat, disc] = (times + 1) * kept
        self.hands[seat] += [disc] * kept
        self.attacker, self.duels = defender, self.duels + 1

    def on_ended(self, end):
        assert min(self.life) <= 0 or self.duels == self.rules.duel_limit, "it ends early"
        ahead = [seat for seat in self.seats if self.life[seat] > self.life[1 - seat]]
        assert list(end.winners) == ahead, "the wrong winner"

    def traits(self, disc):
        tables = zip((self.deck.regions, self.deck.powers), disc, strict=False)
        return [trait for table, digit in tables for trait in table if trait.digit == int(digit)]

    def values(self, disc, role, foe):
        """All that the disc may be worth, however it rolls."""
        values, foes = {int(disc[2])}, {trait.name.casefold() for trait in self.traits(foe)}
        for bonus in (getattr(trait, role) for trait in self.traits(disc)):
            special = [amount for name, amount in bonus.against.items() if name.casefold() in foes]
            added = max(special, default=bonus.bonus)
            values = {value + added + sign * bonus.random for value in values for sign in (-1, 1)}
        return values


AUDIT = KanokaAudit
