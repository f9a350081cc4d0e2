from tools.soak.invariants import Audit

FACE_UP = 3


def element(card):
    """None for a lock."""
    return card.split()[0] if " " in card else None


class ShowdownAudit(Audit):
    def on_deal(self, deal):
        assert sum(deal.cards) == len(self.setup.decks[0].all_cards()), "not all are dealt"
        self.begin_fight(dict(enumerate(deal.cards)))

    def begin_fight(self, cards):
        self.left, self.zones = cards, {}
        self.flipped, self.disqualified = [], None
        self.stuck_on = {(seat, slot): [] for seat in cards for slot in range(FACE_UP)}
        """By face-up place, the zones at each flip that its card has sat through."""

    def takes(self, zone, seat, card):
        top, locker = zone
        if card == "chaos":
            return True
        if locker is not None:
            return seat == locker and element(card) is not None
        return element(card) in (None, element(top))

    def leaves_place(self, seat, slot, card):
        """Only now does the log name the card that lay there."""
        zones, self.stuck_on[seat, slot] = self.stuck_on[seat, slot], []
        could_attack = element(card) and any(self.takes(zone, seat, card) for zone in zones)
        assert not could_attack, "there was a flip while this attack could be played"

    def cover(self, zone, seat, card):
        self.zones[zone] = (card, None if element(card) else seat)

    def on_flip(self, flip):
        if not self.flipped:
            assert all(self.left.values()), "the fight goes on after somebody ran out"
            for zones in self.stuck_on.values():
                zones += self.zones.values()
        assert flip.seat not in self.flipped, "a fighter flips twice"
        self.flipped = [] if self.flipped else [flip.seat]
        assert flip.zone == list(self.left).index(flip.seat), "a flip onto the other's zone"
        has_deck = self.left[flip.seat] > FACE_UP
        assert (flip.slot is None) == has_deck, "a flip takes the deck's card while there is one"
        if not has_deck:
            self.leaves_place(flip.seat, flip.slot, flip.card)
        zone = self.zones.get(flip.zone, (None, None))
        barred = zone[1] is not None and not self.takes(zone, flip.seat, flip.card)
        assert flip.underneath == barred, "a flip breaks a lock, or hides for no reason"
        if not barred:
            self.cover(flip.zone, flip.seat, flip.card)
        self.left[flip.seat] -= 1

    def on_played(self, play):
        assert len(self.zones) == 2, "a play before the first flip"
        assert not self.flipped, "a play between the two flips"
        assert all(self.left.values()), "the fight goes on after somebody ran out"
        assert self.takes(self.zones[play.zone], play.seat, play.card), "the zone does not take it"
        self.leaves_place(play.seat, play.slot, play.card)
        self.cover(play.zone, play.seat, play.card)
        self.left[play.seat] -= 1

    def on_two_hands(self, foul):
        assert self.left[foul.seat] <= FACE_UP, "two hands are allowed while the deck lasts"
        self.disqualified = foul.seat if foul.disqualified else None

    def on_ended(self, end):
        if self.disqualified is None:
            winners = [seat for seat, left in self.left.items() if not left]
        else:
            winners = [seat for seat in self.left if seat != self.disqualified]
        assert winners, "it ends while both hold cards"
        assert list(end.winners) == winners * (len(winners) == 1), "the wrong winner"


AUDIT = ShowdownAudit
