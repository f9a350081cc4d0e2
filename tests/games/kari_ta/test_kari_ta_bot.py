from collections import Counter
from itertools import permutations

import pytest

from cardgames_tui import simulate
from cardgames_tui.games.kari_ta.game import GAME
from cardgames_tui.games.kari_ta.rules.forecast import forecast
from cardgames_tui.games.kari_ta.rules.moves import Activate, Attach, Cast, Done, Order, Prepare
from tests.games.kari_ta.scenario import (
    ANA,
    BO,
    COUNTER,
    SLAY,
    ZAP,
    Table,
    creature,
    effect,
)
from tests.support.matches import dealt

WOLF, OX = creature(3, 3), creature(1, 9)


def suggestion(table):
    return table.referee.bot_turn(table.turn.asked, "normal").decide()


@pytest.fixture(scope="module")
def habits():
    """What the bot did over some games between every two clans."""
    kinds, used = Counter(), set()
    for seed, clans in enumerate([*permutations(GAME.default_decks, 2)] * 3):
        referee = dealt("kari-ta", seed=seed, decks=clans)
        while not referee.outcome:
            (seat,), turn = referee.to_act, referee.state.turn
            move = referee.bot_turn(seat, "normal").decide()
            kinds[getattr(move, "stance", move.type)] += 1
            kinds["hide"] += isinstance(move, Prepare) and move.hidden
            kinds["react"] += isinstance(move, Activate) and turn.reaction
            for event in referee.play(seat, move):
                if event.type in ("activate", "spring"):
                    used |= {(clans[seat], name) for name in event.chain.name.split(" + ")}
                elif event.type in ("summon", "equip"):
                    used.add((clans[seat], move.card))
    return kinds, used


@pytest.mark.parametrize(
    "kind", ["summon", "equip", "cast", "attach", "hide", "react", "attack", "defend", "hold"]
)
def test_the_bot_makes_every_kind_of_play(habits, kind):
    assert habits[0][kind] >= 5


def test_the_bot_uses_every_card_of_every_clan(habits):
    decks = dealt("kari-ta", 4).setup.decks
    clans = zip(GAME.default_decks, decks, strict=True)
    assert habits[1] == {(clan, card.name) for clan, deck in clans for card in deck.cards}


@pytest.mark.parametrize("clan", GAME.default_decks)
def test_the_bot_beats_random(clan):
    assert simulate("kari-ta", ["normal", "random"], 20, seed=1, decks=clan).wins[0] >= 18


def test_the_bot_takes_a_win():
    table = Table()
    table.sides[1].kariqo = 2
    table.give(ANA, ZAP)
    table.field(BO, creature(6, 2))
    table.prepare()
    assert suggestion(table) == Cast("Zap", BO)


def test_the_bot_defends_rather_than_fall_together():
    table = Table(kariqo=3)
    attacker, own = table.field(ANA, WOLF), table.field(BO, WOLF)
    table.act()
    table.play(Order(attacker, "attack", 1))
    assert suggestion(table) == Order(own, "defend")


def test_the_bot_counters_what_would_kill_its_unit():
    table = Table()
    slay, counter = table.lay(ANA, SLAY), table.lay(BO, COUNTER, hidden=True)
    ox = table.field(BO, OX)
    table.act()
    table.play(Activate(slay, ox))
    assert suggestion(table) == Activate(counter, slay)


def test_the_bot_builds_a_chain_that_counts_its_cards():
    table, pipe = Table(), effect("damage enemy 2 chain_card")
    table.give(ANA, pipe)
    first = table.lay(ANA, ZAP)
    table.prepare()
    assert suggestion(table) == Attach(pipe.name, first)


def test_no_defender_is_preselected_against_an_attack_that_will_be_turned():
    table = Table()
    ox, own = table.field(BO, OX), table.field(BO, WOLF)
    other = table.field(ANA, creature(0, 1))
    turned = table.lay(ANA, effect("redirect enemy_unit"))
    table.act()
    table.play(Order(other, "attack", 1), Activate(turned, own))
    table.play(Order(ox, "defend"), Order(own, "attack", 0), Done())
    assert table.kariqo == [35, 32]


def test_the_forecast_is_what_happens_when_nobody_adds_anything():
    table = Table()
    big, guard = table.field(ANA, creature(5, 9)), table.field(BO, WOLF)
    table.act(order=(1, 0))
    table.sides[1].kariqo = 5
    table.play(Order(guard, "defend"))
    move = Order(big, "attack", 1)
    seen = forecast(table.rules.catalogue, table.rules.rules, table.referee.view(None), move)
    assert (seen.kariqo, seen.lost, seen.left) == ((35, 3), {guard: "fall"}, {big.id: 6})
    table.play(move, Done())
    assert (table.kariqo, table.stats(big), table.stats(guard)) == ([35, 3], (5, 6), None)
