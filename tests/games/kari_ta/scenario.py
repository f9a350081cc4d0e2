"""Sets up a position by hand, with any cards, and plays on from it through a real referee."""

import re

import pytest

from cardgames_tui import IllegalMove
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.games.kari_ta.rules import rounds
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.cards import Card, KariTaDeck
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.moves import Activate, Divert, Done, Order, StandDown
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Gear, Link, Ref, Turn, Unit
from cardgames_tui.table.referee import Referee
from tests.support.matches import NAMES

ANA, BO, CY, DI = (Ref("player", seat) for seat in range(4))


def ability(words):
    """From "[trigger] verb target [amount] [duration or per] [key=word]"."""
    words = words.split()
    fields = {"trigger": words.pop(0)} if re.match("on_|each_round|ongoing", words[0]) else {}
    fields["verb"], fields["target"], *rest = words
    fields |= dict(word.split("=") for word in rest if "=" in word)
    for word in (word for word in rest if "=" not in word):
        lasts = word in ("this_round", "next_round", "for_good")
        fields["amount" if word[-1].isdigit() else "duration" if lasts else "per"] = word
    return fields


def _card(kind, name, texts, **fields):
    keywords = [text for text in texts if " " not in text]
    abilities = [ability(text) for text in texts if " " in text]
    return Card(name=name[:40], kind=kind, keywords=keywords, abilities=abilities, **fields)


def creature(attack, kariqo, *texts, name=None, kind="creature", tribe=None):
    name = name or " ".join([f"{attack}/{kariqo}", *filter(None, [tribe]), *texts])
    return _card(kind, name, texts, attack=attack, kariqo=kariqo, tribe=tribe)


def equipment(attack, kariqo, *texts):
    name = " ".join([f"+{attack}/+{kariqo}", *texts])
    return _card("equipment", name, texts, attack=attack, kariqo=kariqo)


def effect(*texts, rounds=None, name=None):
    return _card("effect", name or ", ".join(texts), texts, rounds=rounds)


FILLER = creature(0, 1, name="Filler")
ZAP = effect("damage enemy 2", name="Zap")
MEND = effect("heal friend 3", name="Mend")
COUNTER = effect("counter effect", name="Counter")
SMASH = effect("destroy effect", name="Smash")
SLAY = effect("destroy enemy_unit", name="Slay")


class Table:
    """Round 1, in seat order, with empty hands and decks of ten fillers."""

    def __init__(self, players=2, **rules):
        deck = KariTaDeck.model_construct(game="kari-ta", name="Test", cards=(FILLER,))
        setup = Setup(NAMES[:players], (deck,) * players, KariTaRules(**rules))
        self.referee = Referee(find_game("kari-ta"), setup, seed=1)
        self.rules, self.state = self.referee.controller, self.referee.state
        self.sides, self.events = self.state.sides, []
        self.referee.watcher = self.events.append
        self.state.round, self.state.order = 1, tuple(range(players))
        for side in self.sides:
            side.deck = [FILLER.name] * 10

    def _board(self):
        return Board(self.rules.catalogue, self.rules.rules, self.state, self.referee._steps())

    def _known(self, player, card):
        self.rules.catalogue.add(player.seat, card)
        return card.name

    def give(self, player, *cards):
        self.sides[player.seat].hand += [self._known(player, card) for card in cards]

    def field(self, player, card, *gear, **facts):
        carried = tuple(Gear(self.state.new_id(), self._known(player, one)) for one in gear)
        unit = Unit(self.state.new_id(), player.seat, self._known(player, card), 0, 1)
        self.sides[player.seat].units.append(replace(unit, equipment=carried, **facts))
        self._board().recount()
        return unit.ref

    def lay(self, player, *cards, hidden=False):
        links = tuple(Link(self.state.new_id(), self._known(player, card)) for card in cards)
        chain = Chain(self.state.new_id(), player.seat, links, "hidden" if hidden else "prepared")
        self.sides[player.seat].chains.append(chain)
        return chain.ref

    def prepare(self, order=None):
        """Go to the start of this round's Preparation."""
        self.state.order = order or tuple(sorted(self.state.in_play()))
        self.state.turn = Turn("prepare", self.state.order[0], self.state.order[0])
        self.referee.restore(self.state)

    def act(self, order=None):
        """Go to the start of this round's Action phase."""
        self.state.order = order or tuple(sorted(self.state.in_play()))
        self.state.turn = Turn("prepare", self.state.order[-1], self.state.order[-1])
        rounds.advance(self._board())
        self.referee.restore(self.state)

    @property
    def turn(self):
        return self.state.turn

    @property
    def legal(self):
        return self.referee.legal(self.turn.asked)

    @property
    def prompt(self):
        return self.rules.prompt(self.referee.view(self.turn.asked))

    @property
    def kariqo(self):
        return [side.kariqo for side in self.sides]

    def play(self, *moves):
        for move in moves:
            self.referee.play(self.turn.asked, move)

    def refuses(self, move, rule):
        with pytest.raises(IllegalMove, match=rule):
            self.play(move)

    def stats(self, ref):
        """A unit's attack and remaining kariqo, or None once it is gone."""
        unit = self.state.unit(ref)
        return unit and (unit.attack, unit.left)

    def now(self, ref):
        """A chain's present name, which changes when it is shown."""
        return self.state.chain(ref).ref if ref.kind == "chain" else ref

    def run(self, orders=None, effects=None, pairs=(), order=None):
        """Play the whole Action and Resolution. See `finish`."""
        number = self.state.round
        self.act(order)
        if self.state.round == number:
            self.finish(orders, effects, pairs)

    def finish(self, orders=None, effects=None, pairs=()):
        """Play out the round. `orders` maps a unit to a player or "defend"; the rest hold.

        `effects` maps a chain to its target, for its owner's turn. `pairs` are the only pairs.
        """
        number = self.state.round
        while self.state.round == number and not self.state.ending:
            moment, turn = (number, self.turn), self.turn
            if turn.stage == "orders" and not turn.window:
                self._give_orders(turn.asked, orders or {}, effects or {})
            elif turn.stage == "pair" and not turn.window:
                self.play(*(Divert(*pair) for pair in pairs if pair[0].seat == turn.asked))
                while self._at(moment) and (spare := self._of_kind(StandDown)):
                    self.play(spare[0])
            if self._at(moment):
                self.play(Done())

    def _at(self, moment):
        return (self.state.round, self.turn) == moment

    def _of_kind(self, kind):
        return [move for move in self.legal if isinstance(move, kind)]

    def _give_orders(self, seat, orders, effects):
        for unit, order in orders.items():
            if unit.seat == seat:
                attacks = isinstance(order, Ref)
                self.play(Order(unit, "attack", order.seat) if attacks else Order(unit, order))
        for chain, target in effects.items():
            if chain.seat == seat:
                self.play(Activate(self.now(chain), self.now(target)))

    def log(self, eyes=None):
        seen = (event.seen_by(eyes) for event in self.events)
        return [line for event in seen if event and (line := event.describe(NAMES))]
