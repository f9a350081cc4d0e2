"""When a player is asked, and in which words."""

import pytest

from cardgames_tui.games.kari_ta.rules.forecast import forecast
from cardgames_tui.games.kari_ta.rules.moves import (
    Activate,
    Divert,
    Done,
    Order,
    Prepare,
    StandDown,
)
from cardgames_tui.games.kari_ta.rules.pieces import Turn
from cardgames_tui.games.kari_ta.text.hints import reason
from cardgames_tui.ui.games.kari_ta.words import outlook
from tests.games.kari_ta.scenario import (
    ANA,
    BO,
    COUNTER,
    CY,
    MEND,
    SMASH,
    ZAP,
    Table,
    creature,
    effect,
    equipment,
)
from tests.support.matches import NAMES

WOLF, SPEAR = creature(3, 3, name="Wolf"), equipment(2, 0)


def test_things_that_share_a_name_are_told_apart():
    table = Table(3)
    for player in (ANA, ANA, BO, BO, CY):
        table.field(player, WOLF, SPEAR, SPEAR)
    for player in (ANA, ANA, CY):
        table.lay(player, ZAP, hidden=True)
    table.lay(BO, ZAP, ZAP)
    table.give(ANA, ZAP, SMASH, SPEAR, effect("destroy equipment", name="Rust"))
    table.prepare()
    choices = table.prompt.choices
    labels = {choice.label for choice in choices}
    assert len(labels) == len({str(choice.move) for choice in choices}) == len(choices)
    assert labels >= {
        "Chain Zap to Zap #2",
        "Use Zap at once on Bo's Wolf #2",
        "Use Zap at once on Cy's Wolf",
        "Use Smash at once on Bo's Zap #1 (in Zap + Zap)",
        "Use Rust at once on Bo's +2/+0 #2 (on Wolf #1)",
    }


def test_a_turn_ends_with_its_last_order_or_pair():
    table = Table()
    wolf, guards = table.field(ANA, WOLF), [table.field(BO, WOLF), table.field(BO, WOLF)]
    table.act()
    table.play(Order(wolf, "attack", 1), *(Order(guard, "defend") for guard in guards))
    assert table.turn == Turn("pair", 1, 1)
    table.play(Divert(guards[0], wolf))
    assert table.state.round == 2


@pytest.mark.parametrize("card", [ZAP, COUNTER], ids=["usable", "useless"])
def test_a_hidden_effect_keeps_the_turn_open_whatever_it_is(card):
    table = Table()
    wolf = table.field(ANA, WOLF)
    table.lay(ANA, card, hidden=True)
    table.act()
    table.play(Order(wolf, "hold"))
    assert (table.state.round, table.turn) == (1, Turn("orders", 0, 0))


def test_preparation_ends_when_a_full_field_leaves_nothing_to_play():
    table = Table()
    for _ in range(5):
        table.field(ANA, WOLF)
    table.give(ANA, ZAP, WOLF)
    table.prepare()
    table.play(Prepare("Zap"))
    assert table.turn.stage == "orders"


@pytest.mark.parametrize(
    ("card", "fate"),
    [
        (COUNTER, "be cancelled"),
        (SMASH, "be destroyed"),
        (effect("return_to_hand effect"), "return to hand"),
    ],
)
def test_the_forecast_says_how_a_card_would_leave(card, fate):
    table = Table()
    zap, answer = table.lay(ANA, ZAP), table.lay(BO, card)
    table.act()
    table.play(Activate(zap, BO))
    view = table.referee.view(1)
    seen = forecast(table.rules.catalogue, table.rules.rules, view, Activate(answer, zap))
    assert outlook(seen, view, NAMES, 80) == f"Ana's Zap would {fate}"


def test_no_hint_speaks_of_later_when_there_is_none():
    table = Table(kariqo=3)
    wolf = table.field(ANA, creature(9, 1))
    table.lay(BO, MEND)
    table.act()
    table.play(Order(wolf, "attack", 1))
    assert "you are out this round" in reason(table.rules, table.referee.view(1), Done())


@pytest.mark.parametrize(
    ("wolfs_kariqo", "cost"),
    [(1, "leaves you 3 less kariqo"), (9, "an attack that nobody diverts hits you in full")],
)
def test_the_hint_to_stand_down_says_what_it_costs(wolfs_kariqo, cost):
    """The Ox is preselected to divert only a wolf that it would take with it."""
    table = Table()
    wolf, ox = table.field(ANA, creature(5, wolfs_kariqo)), table.field(BO, creature(1, 3))
    table.act()
    table.play(Order(wolf, "attack", 1), Order(ox, "defend"))
    assert reason(table.rules, table.referee.view(1), StandDown(ox)).endswith(f", but {cost}")
