"""The publisher's text covers the carry-over and the fight. The turns are from our rulebook."""

from tools.soak.invariants.showdown import ShowdownAudit, element

HANDS = {2: 10, 3: 9, 4: 8, 5: 7}
BLOWS = ("punch", "kick")


class BasicAudit(ShowdownAudit):
    counted = True
    """Whether the log tells how many cards each fighter has."""

    def read(self, event):
        if self.counted or event.type == "ended":
            super().read(event)

    def on_deal(self, deal):
        assert set(deal.cards) == {HANDS[len(self.seats)]}, "the wrong size of hand"
        self.hands, self.out, self.field = list(deal.cards), [], []
        self.direction, self.last_card = 1, None
        self.turn = self.after(deal.dealer)

    def after(self, seat):
        around = [(seat + self.direction * (step + 1)) % len(self.seats) for step in self.seats]
        return next(other for other in around if other not in self.out)

    def take_turn(self, seat):
        assert seat == self.turn, "a play out of turn"
        self.turn = self.after(seat)

    def on_lay(self, lay):
        if element(lay.card):
            assert not self.field or element(lay.card) == element(self.field[0]), (
                "the wrong element"
            )
        elif lay.card != "chaos":
            assert self.field and self.field[-1].endswith(BLOWS), "a defense answers only a blow"
        self.direction *= -1 if lay.card == "dodge" else 1
        self.take_turn(lay.seat)
        self.hands[lay.seat] -= 1
        assert self.hands[lay.seat] >= 0, "a card from an empty hand"
        self.field.append(lay.card)
        self.last_card, self.last_seat = lay.card, lay.seat

    def on_draw(self, draw):
        self.hands[draw.seat] += 1
        self.on_no_draw(draw)

    def on_no_draw(self, draw):
        if draw.cause == "pass":
            self.take_turn(draw.seat)

    def on_cleared(self, cleared):
        keeps_lead = self.last_card != "block" and self.last_seat not in self.out
        leader = self.last_seat if keeps_lead else self.after(self.last_seat)
        assert cleared.leader == leader, "the wrong fighter leads"
        self.field, self.turn = [], leader

    def on_steered(self, steered):
        assert self.last_card == "chaos", "only CHAOS picks the direction"
        self.direction = steered.direction

    def on_went_out(self, out):
        assert not self.hands[out.seat], "out with cards in hand"
        assert self.last_card.endswith(BLOWS), "out on something other than a blow"
        self.out.append(out.seat)

    def on_called(self, call):
        assert call.master == self.out[0], "only the MASTER calls"
        assert set(call.fighters) == set(self.seats) - set(self.out), "the wrong fighters"
        if call.showdown:
            one, other = call.fighters
            rest = len(self.setup.decks[0].all_cards()) - self.hands[one] - self.hands[other]
            cards = {seat: self.hands[seat] + rest // 2 for seat in call.fighters}
            cards[min(cards, key=cards.get)] += rest % 2
            # Between equal hands the odd card goes by lot, which the log does not tell.
            self.counted = not (rest % 2 and self.hands[one] == self.hands[other])
            self.begin_fight(cards)

    def on_ended(self, end):
        assert not self.out or end.winners == (self.out[0],), "the first out does not win"


AUDIT = BasicAudit
