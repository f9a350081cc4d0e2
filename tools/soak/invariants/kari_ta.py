from collections import Counter, defaultdict

from tools.soak.invariants import Audit

PREPARATION, ORDERS, PAIRING, RESOLUTION = range(4)
REMOVALS = ("destroy", "return_to_hand")
WAIT_FOR_RESOLUTION = ("damage", "heal", "modify_kariqo", "discard", "counter", *REMOVALS)
MOST_UNITS = 5


class Round:
    """What has been declared and done so far in one round."""

    def __init__(self, order=()):
        self.order, self.phase, self.reached = order, PREPARATION, (0, 0)
        self.done, self.shields = Counter(), Counter()
        self.fresh, self.hidden, self.bereaved, self.pairs = set(), set(), set(), set()
        self.orders = {}


class KariTaAudit(Audit):
    def __init__(self, setup):
        super().__init__(setup)
        self.cards = [
            {one.name: one for card in deck.cards for one in (card, *card.tokens())}
            for deck in setup.decks
        ]
        self.kariqo = dict.fromkeys(self.seats, setup.rules.kariqo)
        self.units, self.round = {}, Round()
        """Each unit in play, with the names of all that it has been equipped with."""
        self.aimed = defaultdict(list)
        """By owner and card, the chains that it has gone off in."""

    def card(self, ref):
        return self.cards[ref.seat][ref.name]

    def has(self, unit, keyword):
        return any(keyword in self.cards[unit.seat][one].keywords for one in self.units[unit])

    def enter(self, phase):
        assert self.round.phase < RESOLUTION or phase == RESOLUTION, "harm came before Resolution"
        assert self.round.phase <= phase, "the phases are out of order"
        self.round.phase = phase

    def at_most(self, limit, deed, subject):
        self.round.done[deed, subject] += 1
        assert self.round.done[deed, subject] <= limit, f"{deed} too often in a round"

    def resolve_in(self, tiers, seat=None):
        """The step belongs to one of these tiers. Within a tier, seats go in the dice's order."""
        self.enter(RESOLUTION)
        rank = 0 if seat is None else self.round.order.index(seat)
        possible = [(tier, rank) for tier in tiers if (tier, rank) >= self.round.reached]
        assert possible, f"tier {tiers} comes after tier {self.round.reached[0]}, or out of turn"
        self.round.reached = min(possible)

    def hurt(self, seat, damage):
        stopped = min(damage, self.round.shields[seat])
        self.round.shields[seat] -= stopped
        self.kariqo[seat] -= damage - stopped

    # Preparation.

    def on_roll(self, roll):
        assert all(left > 0 for left in self.kariqo.values()), "a loser plays on"
        assert sorted(roll.order) == sorted(self.kariqo), "the wrong players roll"
        rolls = [roll.rolls[seat] for seat in roll.order]
        assert rolls == sorted(set(rolls), reverse=True), "the highest roll does not go first"
        self.round = Round(roll.order)

    def on_summon(self, play):
        self.enter(PREPARATION)
        self.at_most(1, "a unit is played", play.unit.seat)
        if self.card(play.unit).kind == "figure":
            figures = [unit.name for unit in self.units if self.card(unit).kind == "figure"]
            assert play.unit.name not in figures, "a Figure is on the field twice"
        self.arrive(play.unit)

    def arrive(self, new):
        self.units[new] = [new.name]
        self.round.fresh.add(new)
        assert sum(unit.seat == new.seat for unit in self.units) <= MOST_UNITS, "a full field"

    def add_to_field(self, seat):
        self.enter(PREPARATION)
        self.at_most(1, "an Effect or Equipment is played", seat)

    def on_equip(self, play):
        self.add_to_field(play.unit.seat)
        self.units[play.unit].append(play.card)

    def on_prepare(self, play):
        self.add_to_field(play.chain.seat)

    def on_hide(self, play):
        self.add_to_field(play.chain.seat)
        self.round.hidden.add(play.chain.id)

    # Action.

    def on_activate(self, action):
        seat = action.chain.seat
        if action.timing == "immediate":
            self.add_to_field(seat)
        else:
            self.enter(max(ORDERS, min(PAIRING, self.round.phase)))
        self.at_most(1, "an Effect is activated", seat)
        assert action.chain.id not in self.round.hidden, "it was hidden in this round"
        names = [
            name for name in self.cards[seat] if f" + {name} + " in f" + {action.chain.name} + "
        ]
        for name in names:
            lasts = self.cards[seat][name].rounds
            self.aimed[seat, name] = [*(self.aimed[seat, name] if lasts else ()), (names, action)]

    on_spring = on_activate

    def on_order(self, order):
        self.enter(ORDERS)
        self.at_most(1, "a unit acts", order.unit)
        assert order.unit in self.units, "the unit is not in play"
        assert order.unit not in self.round.fresh or self.has(order.unit, "swift"), "it is too new"
        foes = self.kariqo.keys() - {order.unit.seat}
        assert (order.target in foes) == (order.stance == "attack"), (
            "an attack is on another player"
        )
        self.round.orders[order.unit] = order

    def on_divert(self, pair):
        self.enter(PAIRING)
        defender, attacker, orders = pair.defender, pair.attacker, self.round.orders
        assert orders[defender].stance == "defend", "it is no defender"
        if attacker:
            assert orders[attacker].target == defender.seat, "that attack is on somebody else"
            self.at_most(1, "an attack is diverted", attacker)
            self.at_most(1 + self.has(defender, "guardian"), "a defender diverts", defender)
            self.round.pairs.add((defender, attacker))

    # Resolution.

    def tiers_of(self, effect):
        """A chain goes off together, and the log does not say which of two this card is in."""
        tiers = set()
        for names, action in self.aimed[effect.seat, effect.name]:
            reach = {
                one.target for name in names for one in self.cards[effect.seat][name].abilities
            }
            if action.target.kind in ("effect", "chain"):
                tiers.add(2)
            elif (action.target.kind, action.target.seat) != ("player", effect.seat):
                tiers.add(3)
            elif reach <= {"you", "friend"}:
                tiers.add(1)
            else:
                # The card that reaches further may have left the chain.
                own = {one.target for one in self.card(effect).abilities}
                tiers |= {1, 3} if own <= {"you", "friend"} else {3}
        return sorted(tiers)

    def on_ability(self, work):
        source = work.source
        triggers = {one.trigger for one in self.card(source).abilities if one.verb == work.verb}
        bereaved = self.round.bereaved
        if source.kind == "effect":
            self.resolve_in(self.tiers_of(source), source.seat)
        elif (triggers & {"on_death", "on_friend_death"} and source.seat in bereaved) or (
            "on_enemy_death" in triggers and bereaved - {source.seat}
        ):
            self.enter(RESOLUTION)
        elif work.verb in WAIT_FOR_RESOLUTION or self.round.phase > PREPARATION:
            self.resolve_in([4], source.seat)
        for target in work.targets:
            if target.kind == "player":
                self.work_on_player(target.seat, work)
            elif target.kind == "unit" and work.verb in REMOVALS:
                self.remove(target)
            elif work.verb == "summon":
                self.arrive(target)

    def work_on_player(self, seat, work):
        if work.verb == "damage":
            self.hurt(seat, work.amount)
        elif work.verb == "shield":
            self.round.shields[seat] += work.amount
        elif work.verb == "heal":
            self.kariqo[seat] = min(self.setup.rules.kariqo, self.kariqo[seat] + work.amount)

    def strike_with(self, attacker):
        assert attacker in self.units, "a unit strikes after it has left play"
        assert self.round.orders[attacker].stance == "attack", "it was given no attack"
        self.at_most(1, "an attack strikes", attacker)

    def on_fight(self, fight):
        self.resolve_in([5])
        assert (fight.defender, fight.attacker) in self.round.pairs, "the two were not paired"
        assert 0 <= fight.excess <= fight.dealt, "more passes than was dealt"
        self.strike_with(fight.attacker)
        self.hurt(fight.defender.seat, fight.excess)

    def on_strike(self, strike):
        self.resolve_in([6])
        for attacker in strike.attackers:
            self.strike_with(attacker)
            aims = (self.round.orders[attacker].target, attacker.seat)
            assert strike.seat in aims, "it hits neither its target nor, turned, its owner"
        self.hurt(strike.seat, strike.damage)

    def remove(self, unit):
        del self.units[unit]
        self.round.bereaved.add(unit.seat)

    def on_death(self, death):
        self.enter(RESOLUTION)
        for unit in death.units:
            self.remove(unit)

    def on_exhaustion(self, loss):
        self.resolve_in([7])
        self.kariqo[loss.seat] -= loss.damage

    def on_elimination(self, out):
        self.resolve_in([7])
        assert set(out.seats) == {seat for seat, left in self.kariqo.items() if left <= 0}, (
            "the wrong players are out"
        )
        self.kariqo = {seat: left for seat, left in self.kariqo.items() if left > 0}
        self.units = {unit: cards for unit, cards in self.units.items() if unit.seat in self.kariqo}

    def on_ended(self, end):
        most = max(self.kariqo.values(), default=0)
        leaders = [seat for seat, left in self.kariqo.items() if left == most]
        assert set(end.winners) <= set(leaders), "the wrong winner"
        assert end.winners or len(leaders) != 1, "the last player left does not win"


AUDIT = KariTaAudit
