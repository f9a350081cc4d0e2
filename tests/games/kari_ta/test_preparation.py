from itertools import chain, repeat

import pytest

from cardgames_tui.games.kari_ta.rules.moves import (
    Activate,
    Attach,
    Cast,
    Done,
    Equip,
    Order,
    Prepare,
    Scrap,
    Summon,
)
from cardgames_tui.games.kari_ta.rules.rounds import roll_for_order
from tests.games.kari_ta.scenario import (
    ANA,
    BO,
    COUNTER,
    CY,
    FILLER,
    MEND,
    SLAY,
    ZAP,
    Table,
    creature,
    effect,
    equipment,
)
from tests.support.matches import dealt

WOLF = creature(3, 3)
HERO = creature(4, 4, name="Hero", kind="figure")
SPEAR, PLATE = equipment(2, 0), equipment(0, 3)


class Dice:
    def __init__(self, *rolls):
        self.rolls = chain(rolls, repeat(None))

    def randint(self, lowest, highest):
        assert (lowest, highest) == (1, 20)
        return next(self.rolls)


def holding(*cards, players=2):
    table = Table(players)
    for player in (ANA, BO, CY)[:players]:
        table.give(player, *cards, FILLER)
    table.prepare()
    return table


def test_each_starts_with_35_kariqo_and_five_cards_and_draws_in_round_one_too():
    for side in dealt("kari-ta", 4).state.sides:
        assert (side.kariqo, len(side.hand), len(side.deck)) == (35, 6, 24)


def test_the_house_rule_sets_the_starting_kariqo():
    assert dealt("kari-ta", rules={"kariqo": 12}).state.sides[1].kariqo == 12


def test_everybody_draws_one_card_a_round_with_no_hand_limit():
    table = holding(*[WOLF] * 19)
    table.finish()
    assert [len(side.hand) for side in table.sides] == [21, 21]


def test_the_highest_roll_goes_first():
    assert list(roll_for_order([0, 1, 2], Dice(7, 20, 11))) == [1, 2, 0]


def test_only_the_tied_players_roll_again_and_only_for_their_own_places():
    rolls = roll_for_order([0, 1, 2, 3], Dice(9, 15, 9, 2, 4, 4, 1, 20))
    assert list(rolls.items()) == [(1, (15,)), (2, (9, 4, 20)), (0, (9, 4, 1)), (3, (2,))]


def test_two_ties_are_broken_apart():
    assert list(roll_for_order([0, 1, 2, 3], Dice(5, 5, 8, 8, 3, 1, 1, 3))) == [3, 2, 0, 1]


def test_the_order_is_rolled_again_each_round_and_turns_follow_it():
    table, orders = holding(players=3), set()
    for _ in range(6):
        table.finish()
        orders.add(order := table.state.order)
        for seat in order[:2]:
            assert table.turn.asked == seat
            table.play(Done())
    assert len(orders) > 1


def test_only_one_creature_or_figure_a_turn():
    table = holding(WOLF, HERO)
    table.play(Summon(WOLF.name))
    table.refuses(Summon("Hero"), "one Creature or Figure")


def test_no_sixth_unit():
    table = holding(WOLF)
    for _ in range(5):
        table.field(ANA, WOLF)
    table.refuses(Summon(WOLF.name), "five Creatures and Figures")


def test_the_earlier_player_gets_a_figure_that_both_hold():
    table = holding(HERO)
    table.play(Summon("Hero"), Done())
    table.refuses(Summon("Hero"), "Hero is already on a field")


def test_a_figure_can_be_played_once_the_other_copy_has_left():
    table = holding(HERO)
    hero = table.field(BO, HERO)
    table.run(effects={table.lay(ANA, SLAY): hero})
    table.prepare()
    assert Summon("Hero") in table.legal


def test_creatures_are_not_unique():
    table = holding(WOLF)
    table.field(BO, WOLF)
    assert Summon(WOLF.name) in table.legal


@pytest.mark.parametrize("first", ["effect", "equipment"])
@pytest.mark.parametrize("second", ["effect", "immediate", "equipment"])
def test_only_one_effect_or_equipment_a_turn(first, second):
    table = holding(ZAP, ZAP, SPEAR, SPEAR)
    wolf = table.field(ANA, WOLF)
    plays = {
        "effect": Prepare("Zap"),
        "immediate": Cast("Zap", BO),
        "equipment": Equip(SPEAR.name, wolf),
    }
    table.play(plays[first])
    table.refuses(plays[second], "one Effect or one Equipment")


def test_the_turn_ends_by_itself_after_two_cards():
    table = holding(WOLF, ZAP)
    table.play(Prepare("Zap"), Summon(WOLF.name))
    assert table.turn.asked == 1


def test_equipment_adds_numbers_keywords_and_abilities():
    gear = equipment(2, 1, "swift", "on_attack damage attacked_player 1")
    table = holding(WOLF, gear)
    table.play(Summon(WOLF.name))
    wolf = table.sides[0].units[0].ref
    table.play(Equip(gear.name, wolf))
    assert table.stats(wolf) == (5, 4)
    table.finish({wolf: BO})
    assert table.kariqo == [35, 29]


def test_equipment_goes_only_on_your_own_units():
    table = holding(SPEAR)
    table.refuses(Equip(SPEAR.name, table.field(BO, WOLF)), "of your own")


@pytest.mark.parametrize("bearer", [WOLF, HERO], ids=["creature", "figure"])
def test_no_fourth_equipment(bearer):
    table = holding(SPEAR)
    unit = table.field(ANA, bearer, SPEAR, SPEAR, PLATE)
    table.refuses(Equip(SPEAR.name, unit), "three equipments")


def replacing_the_plate(table, ref):
    unit = table.state.unit(ref)
    return Equip(SPEAR.name, ref, unit.gear_ref(unit.equipment[-1]))


def test_a_replaced_equipment_is_removed_from_play():
    table = holding(SPEAR)
    wolf = table.field(ANA, WOLF, SPEAR, SPEAR, PLATE)
    table.play(replacing_the_plate(table, wolf))
    assert (table.stats(wolf), table.sides[0].discards) == ((9, 3), [PLATE.name])


def test_a_unit_left_with_no_kariqo_falls_as_resolution_opens_and_its_equipment_with_it():
    table = holding(SPEAR)
    wolf = table.field(ANA, WOLF, PLATE, damage=3)
    table.play(replacing_the_plate(table, wolf))
    assert table.stats(wolf) == (5, 0)
    table.finish({wolf: BO})
    assert (table.stats(wolf), table.kariqo) == (None, [35, 35])
    assert table.sides[0].discards == [PLATE.name, WOLF.name, SPEAR.name]


def crowded_with_effects():
    table = holding(ZAP, players=3)
    own = table.lay(ANA, ZAP)
    table.lay(BO, ZAP, ZAP)
    table.lay(CY, ZAP, ZAP, hidden=True)
    return table, own


def test_five_unactivated_effects_count_all_fields_hidden_cards_and_each_card_of_a_chain():
    table, own = crowded_with_effects()
    for move in (Prepare("Zap"), Prepare("Zap", hidden=True), Attach("Zap", own)):
        table.refuses(move, "five unactivated effects")


def test_an_immediate_effect_is_exempt_from_the_five():
    table, _ = crowded_with_effects()
    assert Cast("Zap", BO) in table.legal


def test_an_ongoing_effect_is_outside_the_five():
    table = holding(ZAP)
    table.lay(BO, ZAP, ZAP, ZAP, ZAP)
    table.run(effects={table.lay(ANA, effect("each_round damage opponent 1", rounds=3)): BO})
    table.prepare()
    assert Prepare("Zap") in table.legal


def test_discarding_an_effect_takes_the_place_of_playing_one():
    table, own = crowded_with_effects()
    table.play(Scrap(own))
    assert (table.sides[0].chains, table.sides[0].discards) == ([], ["Zap"])
    table.refuses(Prepare("Zap"), "one Effect or one Equipment")


def test_only_your_own_effects_can_be_discarded():
    table = holding()
    table.refuses(Scrap(table.lay(BO, ZAP)), "your own field")


def test_an_immediate_effect_spends_the_effect_action_and_waits_for_its_tier():
    table = holding(ZAP)
    table.field(ANA, WOLF)
    waiting = table.lay(ANA, MEND)
    table.play(Cast("Zap", BO), Done(), Done())
    assert table.kariqo == [35, 35]
    table.refuses(Activate(waiting, ANA), "one Effect action")
    table.finish()
    assert table.kariqo == [35, 33]


def test_an_immediate_effect_can_be_countered():
    table = holding(ZAP)
    counter = table.lay(BO, COUNTER)
    table.play(Cast("Zap", BO))
    table.finish(effects={counter: table.sides[0].chains[0].ref})
    assert table.kariqo == [35, 35]


def test_an_immediate_effect_needs_a_target():
    holding(SLAY).refuses(Cast("Slay", BO), "needs a target")


def test_a_prepared_effect_can_be_activated_in_the_round_it_was_played():
    table = holding(ZAP)
    table.play(Prepare("Zap"))
    table.finish(effects={table.sides[0].chains[0].ref: BO})
    assert table.kariqo == [35, 33]


def test_a_hidden_effect_waits_a_round():
    table = holding(ZAP)
    table.field(ANA, WOLF)
    table.play(Prepare("Zap", hidden=True), Done(), Done())
    hidden = table.sides[0].chains[0].ref
    table.refuses(Activate(hidden, BO), "placed face down")
    table.finish()
    table.run(effects={hidden: BO})
    assert table.kariqo == [35, 33]


def test_a_chain_grows_by_one_card_a_turn_and_a_face_up_one_is_usable_at_once():
    table = holding(ZAP, ZAP)
    first = table.lay(ANA, ZAP)
    table.play(Attach("Zap", first))
    table.refuses(Attach("Zap", table.now(first)), "one Effect or one Equipment")
    table.finish(effects={first: BO})
    assert table.kariqo == [35, 31]


def test_extending_a_hidden_chain_hides_the_card_and_delays_all_of_it():
    table = holding(ZAP)
    table.field(ANA, WOLF)
    hidden = table.lay(ANA, ZAP, hidden=True)
    table.play(Attach("Zap", hidden), Done(), Done())
    assert table.log(1) == ["Ana adds a hidden card to a chain, now of 2."]
    table.refuses(Activate(table.now(hidden), BO), "placed face down")


def test_no_card_may_join_a_chain_that_it_leaves_without_a_kind_of_target():
    table = holding(MEND)
    table.refuses(Attach("Mend", table.lay(ANA, ZAP)), "no kind of target suits")


def test_nobody_can_chain_to_another_players_effect():
    table = holding(ZAP)
    table.refuses(Attach("Zap", table.lay(BO, ZAP)), "of your own")


def test_an_on_play_ability_waits_for_tier_four_and_fires_once():
    bomber = creature(1, 1, "on_play damage weakest_enemy 3")
    table = holding(bomber)
    victim, other = table.field(BO, WOLF), table.field(BO, creature(1, 9))
    table.play(Summon(bomber.name))
    assert table.stats(victim) == (3, 3)
    table.finish({victim: ANA})
    table.run()
    assert (table.stats(victim), table.stats(other), table.kariqo) == (None, (1, 9), [35, 35])


def test_an_equipments_on_play_ability_waits_too_and_does_not_wake_its_bearers():
    gear = equipment(0, 0, "on_play damage opponents 2")
    table = holding(gear)
    table.play(Equip(gear.name, table.field(ANA, creature(0, 1, "on_play damage opponents 9"))))
    assert table.kariqo == [35, 35]
    table.finish()
    assert table.kariqo == [35, 33]


def test_a_unit_removed_before_tier_four_never_fires_its_on_play_ability():
    bomber = creature(1, 1, "on_play damage opponents 3")
    table = holding(bomber)
    slay = table.lay(BO, SLAY)
    table.play(Summon(bomber.name))
    table.finish(effects={slay: table.sides[0].units[0].ref})
    assert table.kariqo == [35, 35]


def test_an_ongoing_ability_counts_at_once_but_kills_only_in_resolution():
    blight = creature(0, 1, "ongoing modify_kariqo enemy_units -3")
    table = holding(blight)
    victim = table.field(BO, creature(1, 3, "on_death damage opponents 2"))
    table.play(Summon(blight.name))
    assert (table.stats(victim), table.kariqo) == ((1, 0), [35, 35])
    table.finish()
    assert (table.stats(victim), table.kariqo) == (None, [33, 35])


def test_moves_of_other_phases_and_cards_not_held_name_their_rule():
    table = holding(WOLF)
    wolf, zap = table.field(ANA, WOLF), table.lay(ANA, ZAP)
    table.refuses(Order(wolf, "hold"), "Action phase")
    table.refuses(Activate(zap, BO), "Action phase")
    table.refuses(Summon("Dragon"), "do not hold the card 'Dragon'")
    table.refuses(Prepare(WOLF.name), "Only an Effect")
    table.act()
    table.refuses(Summon(WOLF.name), "Preparation phase")
