"""Which tier an Effect belongs to, and which counters can work."""

import pytest

from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.events import Worked
from cardgames_tui.games.kari_ta.rules.moves import Activate, Cast, Done, Order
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

WOLF = creature(3, 3)
HORN = effect("modify_attack your_units 2", name="Horn")


def watching_tiers(table):
    seen = []

    def watch(event):
        if isinstance(event, Worked):
            seen.append((table.state.tier, event.source.name))

    table.referee.watcher = watch
    return seen


@pytest.mark.parametrize(
    ("text", "target", "tier"), [("heal you 1", ANA, 1), ("damage opponent 1", BO, 3)]
)
def test_an_ongoing_effect_works_in_its_own_tier_every_round(text, target, tier):
    table = Table()
    table.sides[0].kariqo = 20
    table.field(ANA, WOLF)
    seen = watching_tiers(table)
    slow = table.lay(ANA, effect(f"each_round {text}", rounds=2, name="Slow"))
    table.run(effects={slow: target})
    table.run()
    table.run()
    assert seen == [(tier, "Slow")] * 2


def test_an_effect_on_your_units_is_in_tier_three_and_can_be_countered():
    table = Table()
    wolf, horn = table.field(ANA, WOLF), table.lay(ANA, HORN)
    table.run({wolf: BO}, {horn: ANA, table.lay(BO, COUNTER): horn})
    assert table.kariqo == [35, 32]


def test_a_chain_keeps_its_tier_when_it_loses_a_card():
    table = Table()
    table.sides[0].kariqo = 20
    table.field(ANA, WOLF)
    seen, ref = watching_tiers(table), table.lay(ANA, MEND, HORN)
    chain = table.state.chain(ref)
    table.run(effects={ref: ANA, table.lay(BO, COUNTER): chain.link_ref(chain.links[1])})
    assert (seen, table.kariqo) == ([(2, "Counter"), (3, "Mend")], [23, 35])


def test_an_on_death_ability_never_comes_before_an_effect():
    table = Table(3)
    martyr = table.field(BO, creature(0, 1, "on_death shield you 9", name="Martyr"))
    ward = table.lay(BO, effect("ongoing modify_kariqo your_unit 1", rounds=3))
    table.run(effects={ward: martyr})
    table.state.put(replace(table.state.unit(martyr), damage=1))
    seen = watching_tiers(table)
    table.run(effects={table.lay(ANA, SMASH): ward, table.lay(CY, ZAP): BO})
    assert seen == [(2, "Smash"), (3, "Zap"), (4, "Martyr")]


def test_a_units_abilities_come_in_the_order_play_stance_each_round():
    table = Table()
    gear = equipment(0, 0, "on_play damage opponents 1")
    ref = table.field(ANA, creature(0, 1, "each_round draw you 1", "on_hold shield you 1"), gear)
    unit = table.state.unit(ref)
    table.state.put(replace(unit, just_played=(unit.equipment[0].id,)))
    table.run()
    verbs = [event.verb for event in table.events if isinstance(event, Worked)]
    assert verbs == ["damage", "shield", "draw"]


@pytest.mark.parametrize("remover", [COUNTER, SMASH, effect("return_to_hand effect")])
@pytest.mark.parametrize(
    ("card", "can_work"),
    [
        (MEND, False),
        (effect("each_round heal you 1", rounds=1), False),
        (effect("each_round heal you 1", rounds=2), True),
        (HORN, True),
    ],
)
def test_an_effect_can_be_removed_only_if_it_has_work_left_after_tier_one(remover, card, can_work):
    table = Table()
    table.give(ANA, card)
    table.give(BO, remover)
    table.prepare()
    table.play(Cast(card.name, ANA))
    choice = table.prompt.find(Cast(remover.name, table.sides[0].chains[0].ref))
    assert ("done all its work" not in choice.refusal) == (choice.move in table.legal) == can_work


def test_no_window_opens_for_a_counter_that_cannot_work():
    table = Table()
    table.sides[0].kariqo = 20
    mend = table.lay(ANA, MEND)
    table.lay(BO, COUNTER)
    table.act()
    table.play(Activate(mend, ANA))
    assert (table.state.round, table.kariqo) == (2, [23, 35])


def test_a_resignation_kills_no_unit_before_resolution():
    table = Table(3)
    table.field(CY, creature(0, 1, "ongoing modify_kariqo enemy_units 2"))
    wolf = table.field(ANA, WOLF, damage=3)
    table.act()
    table.referee.resign(2)
    assert table.stats(wolf) == (3, 0)
    table.play(Done())
    assert table.stats(wolf) is None


def test_a_stunned_unit_keeps_the_abilities_that_need_no_order():
    table = Table()
    pest = creature(0, 1, "on_attack damage opponents 1", "each_round damage opponents 2")
    ref = table.field(ANA, pest)
    table.run({ref: BO}, {table.lay(BO, effect("stun enemy_unit")): ref})
    assert table.kariqo == [35, 33]


def test_a_unit_that_was_attacking_a_player_who_resigns_holds():
    table = Table(3)
    ref = table.field(ANA, creature(3, 3, "on_hold damage opponents 1"))
    table.field(BO, WOLF)
    table.act()
    table.play(Order(ref, "attack", 2))
    table.referee.resign(2)
    table.finish()
    assert table.kariqo[:2] == [35, 34]
