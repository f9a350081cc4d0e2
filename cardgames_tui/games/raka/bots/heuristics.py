"""How good each move looks, one move ahead. It is the normal bot, and every prompt's default.

A move that appeals more than 0 is worth making; ending the phase, or passing, appeals 0.
In a battle nothing here looks at the hand, so a prompt with no secret gives none away.
"""

from collections.abc import Sequence

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import Card
from cardgames_tui.games.raka.rules.catalogue import ANSWERS, Catalogue, ascends
from cardgames_tui.games.raka.rules.moves import RakaMove
from cardgames_tui.games.raka.rules.view import Fight, RakaView

NEVER = -1.0
# The order of a preparation: fetch cards, grow, weaken the others, lay traps, then boost.
SALVAGE, GROW, WEAKEN, SUPPORT, TRAP, BOOST = 600, 500, 400, 300, 200, 100
_WORTH = {"counter": 9, "smoke": 8, "defend": 8, "disarm": 7, "boost": 6, "heal": 5, "strike": 4}
_GAIN = {"miss": 0, "armor": 1, "hit": 3, "knock_out": 8}
_HARD_WORTH = {"heal": 3, "defend": 5, "disarm": 8, "salvage": 8.5, "armor": 8}
TELLING = 20


def best_move(catalogue: Catalogue, view: RakaView, legal: Sequence[RakaMove]) -> RakaMove:
    return max(legal, key=Heuristics(catalogue, view).appeal)


class Heuristics:
    def __init__(self, catalogue: Catalogue, view: RakaView) -> None:
        self._catalogue, self._view, self._me = catalogue, view, view.me

    def appeal(self, move: RakaMove) -> float:
        view = self._view
        if view.fight is not None:
            return self._answering(view.fight, move)
        match move:
            case moves.ChooseWarrior(card=card):
                kin = (
                    c for c in view.hand if c in self._catalogue.impermanence and ascends(c, card)
                )
                return 10 * len(list(kin)) - self._worth(card)
            case moves.Discard(card=card):
                return -self._keeping(card)
            case moves.Attack(target=target):
                return self._gain(Fight(self._me, target)) or NEVER
            case moves.ToBattle():
                return 1 if self._best_attack(self._boosts(view.back_row)) else NEVER
            case moves.Ascend() | moves.Equip() | moves.PlaySupport() | moves.SetCard():
                return self._placing(move)
            case moves.CardMove():
                return self._using(move)
            case _:
                return 0

    def _placing(self, move: moves.CardMove) -> float:
        match move:
            case moves.Ascend(card=card):
                return GROW + 50 - self._worth(card)
            case moves.Equip(card=card, replacing=old):
                gain = self._worth(card) - (self._worth(old) if old else 0)
                return GROW + min(gain, 40) if gain > 0 else NEVER
            case moves.SetCard(card=card):
                return TRAP + self._worth(card)
            case moves.PlaySupport(card=card, replacing=old):
                return self._supporting(card, old)
            case _:
                return NEVER

    def _supporting(self, card: Card, old: Card | None) -> float:
        catalogue, side = self._catalogue, self._view.mine
        if self._will_ascend(card) and not (catalogue[card].ability == "heal" and side.hits):
            return NEVER
        gain = self._use_now(card)
        if old:
            # One that has done this turn's work, or has none to do, makes way.
            gain -= self._use_now(old) if catalogue[old].ability in ANSWERS else 2
        return SUPPORT + gain if gain > 0 else NEVER

    def _use_now(self, card: Card) -> float:
        """What a card would be worth as a support, as the table stands."""
        catalogue, view = self._catalogue, self._view
        match catalogue[card].ability:
            case "heal":
                return 10 if view.mine.hits else 1
            case "disarm":
                return 9 if any(view.sides[at].armaments for at in view.targets(self._me)) else 1
            case "salvage":
                return 6 if any(map(catalogue.can_salvage, view.mine.discards)) else 1
            case _:
                return self._worth(card)

    def _using(self, move: moves.CardMove) -> float:
        view = self._view
        # A support would be lost to a replacement, so it goes before a card from the hand.
        free = 5 * (move.card in view.ready_supports(self._me))
        match move:
            case moves.Salvage(wanted=card):
                return SALVAGE + self._keeping(card)
            case moves.Heal(target=target):
                return WEAKEN + 50 if target == self._me else NEVER
            case moves.Strike(target=target):
                return WEAKEN + free + self._gain(Fight(self._me, target))
            case moves.Disarm(target=target, armament=card) if target != self._me:
                return WEAKEN + free + self._disarming(target, card)
            case moves.Boost():
                usable = view.back_row if move.card in view.back_row else self._boosts_in_hand()
                have = 0 if move.card in view.back_row else self._boosts(view.back_row)
                better = self._best_attack(have + self._boosts(usable)) - self._best_attack(have)
                return BOOST if better > 1 and not view.truce else NEVER
            case _:
                return NEVER

    def _boosts_in_hand(self) -> list[Card]:
        """The cards that could boost in this preparation."""
        view = self._view
        hand = [card for card in view.hand if self._catalogue[card].zone in ("hand", "hand_or_set")]
        return hand + view.ready_supports(self._me)

    def _disarming(self, target: Seat, card: Card) -> float:
        sides = list(self._view.sides)
        left = tuple(worn for worn in sides[target].armaments if worn != card)
        sides[target] = replace(sides[target], armaments=left)
        result = self._catalogue.result(sides, Fight(self._me, target))
        return min(self._worth(card), 20) + 2 * _GAIN[result] + sides[target].rocks

    def _answering(self, fight: Fight, move: RakaMove) -> float:
        catalogue, view, me = self._catalogue, self._view, self._me
        result = catalogue.result(view.sides, fight)
        if me == fight.target:
            danger = result in ("hit", "knock_out")
        else:
            leads = view.sides[fight.attacker].rocks > view.mine.rocks + 1
            danger = catalogue.decides_game(view.sides, fight) or (leads and result == "knock_out")
        match move:
            case moves.Boost():
                edge = self._boosts(view.back_row) * (1 if me == fight.attacker else -1)
                change = _GAIN[catalogue.result(view.sides, fight, edge)] - _GAIN[result]
                return 4 if abs(change) > 1 else NEVER
            case moves.CounterAttack(card=card, target=target):
                counter = Fight(me, target, counter=catalogue[card].amount)
                gain = self._gain(counter, self._boosts(view.back_row))
                return 2 + gain if danger or gain >= _GAIN["hit"] else NEVER
            case moves.Stop(card=card) if danger:
                return 3.5 if view.mine.support(card) else 2.5
            case moves.Redirect(target=target) if danger and target != me:
                # It saves this warrior and harms another, but must not hand over a rock.
                turned = catalogue.result(view.sides, replace(fight, target=target))
                return 3 if turned in ("hit", "armor") else NEVER
            case moves.Pass(quiet=False):
                return 0
            case _:
                return NEVER

    def _gain(self, fight: Fight, edge: int = 0) -> float:
        """What an attack is worth. Between equals, the target with fewer answers."""
        gain = _GAIN[self._catalogue.result(self._view.sides, fight, edge)]
        return gain and gain + 0.1 * (3 - self._view.back_row_sizes[fight.target])

    def _best_attack(self, edge: int) -> float:
        targets = self._view.targets(self._me)
        return max((self._gain(Fight(self._me, at), edge) for at in targets), default=0)

    def _boosts(self, cards: Sequence[Card]) -> int:
        return sum(rule.amount for c in cards if (rule := self._catalogue[c]).ability == "boost")

    def _will_ascend(self, card: Card) -> bool:
        side = self._view.mine
        room = len(side.ascensions) < self._catalogue.deck.most_ascensions
        return room and card in self._catalogue.impermanence and ascends(card, side.warrior)

    def _keeping(self, card: Card) -> float:
        """What a card is worth in the hand."""
        if any(worn[:-1] == card[:-1] for worn in self._view.mine.armaments):
            return 1
        return 12 if self._will_ascend(card) else min(self._worth(card), 20)

    def _worth(self, card: Card) -> float:
        rule = self._catalogue[card]
        match rule.ability:
            case "weapon":
                return rule.amount
            case "armor":
                return 4 * rule.amount  # A second attack goes through it, so a weapon is as good.
            case "attacks":
                return 7.5 * (rule.amount - 1)
            case _:
                return _WORTH.get(rule.ability, 3)


class HardHeuristics(Heuristics):
    """Normal's rules of thumb, with the changes that win more games against it."""

    def _worth(self, card: Card) -> float:
        if self._backfires(card):
            return 0
        return _HARD_WORTH.get(self._catalogue[card].ability) or super()._worth(card)

    def _backfires(self, card: Card) -> bool:
        """Armor that gives the attacker several cards costs more than the hit that it stops."""
        return self._catalogue[card].ability == "armor" and self._catalogue.rules.armor_draw > 1

    def _using(self, move: moves.CardMove) -> float:
        """Such Armor is left on an opponent, unless it alone keeps the last rock."""
        if isinstance(move, moves.Disarm) and self._backfires(move.armament):
            catalogue, mine, theirs = (
                self._catalogue,
                self._view.mine,
                self._view.sides[move.target],
            )
            last_rock = mine.rocks + 1 == catalogue.rocks_to_win and theirs.hits == 1
            if not last_rock or catalogue.hp(mine) < catalogue.hp(theirs):
                return NEVER
        return super()._using(move)

    def _supporting(self, card: Card, old: Card | None) -> float:
        """A card with no work to do is safer in the hand."""
        return NEVER if self._use_now(card) <= 1 else super()._supporting(card, old)

    def _disarming(self, target: Seat, card: Card) -> float:
        """First the armament that decides who can hit whom."""
        catalogue, view = self._catalogue, self._view
        lead, rule = catalogue.hp(view.mine) - catalogue.hp(view.sides[target]), catalogue[card]
        if rule.ability == "weapon":
            tells = -rule.amount <= lead <= 0
        else:
            tells = lead >= 0 if rule.ability == "armor" else lead <= 0
        return super()._disarming(target, card) + TELLING * tells

    def _answering(self, fight: Fight, move: RakaMove) -> float:
        appeal = super()._answering(fight, move)
        if appeal <= 0 or fight.target != self._me:
            return appeal
        if isinstance(move, moves.Boost):
            # A stop is surer, since the attacker may boost in turn.
            return 2.2
        if isinstance(move, moves.CounterAttack):
            result, lands = self._catalogue.result(self._view.sides, fight), appeal >= 4
            return appeal if result == "knock_out" or (result == "hit" and lands) else NEVER
        return appeal
