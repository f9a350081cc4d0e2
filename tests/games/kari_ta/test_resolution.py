import pytest

from cardgames_tui.games.kari_ta.rules.events import Worked
from cardgames_tui.games.kari_ta.rules.moves import Activate, Done, Order, Prepare, Summon
from tests.games.kari_ta.scenario import (
    ANA,
    BO,
    COUNTER,
    CY,
    DI,
    MEND,
    SLAY,
    SMASH,
    ZAP,
    Table,
    creature,
    effect,
    equipment,
)

WOLF, OX = creature(3, 3), creature(1, 9)
BURN = effect("each_round damage opponent 2", rounds=3, name="Burn")


def fight(attacker, defender, /, **effects):
    """Ana attacks and Bo diverts. Each keyword is a card and what Ana aims it at."""
    table = Table()
    units = {"attacker": table.field(ANA, attacker), "defender": table.field(BO, defender)}
    aimed = {table.lay(ANA, card): units[target] for target, card in effects.items()}
    attacker, defender = units.values()
    table.run({attacker: BO, defender: "defend"}, aimed, [(defender, attacker)])
    return table.stats(attacker), table.stats(defender), table.kariqo


def test_the_six_tiers_come_in_order_whatever_the_roll():
    table = Table(4)
    free, diverted = table.field(ANA, WOLF), table.field(ANA, creature(2, 9))
    table.field(ANA, creature(0, 1, "each_round damage opponents 1", name="Pest"))
    ox, spare = table.field(DI, OX), table.lay(ANA, COUNTER)
    table.sides[2].kariqo = 20
    effects = {table.lay(ANA, ZAP): BO, table.lay(BO, SMASH): spare, table.lay(CY, MEND): CY}
    tiers = []
    table.referee.watcher = lambda event: tiers.append((table.state.tier, event))
    table.run({free: BO, diverted: DI, ox: "defend"}, effects, [(ox, diverted)])
    steps = [(tier, getattr(event, "source", event.type)) for tier, event in tiers if tier]
    assert [(tier, str(what)) for tier, what in steps] == [
        (1, "Mend"),
        (2, "Smash"),
        (3, "Zap"),
        (4, "Pest"),
        (5, "fight"),
        (6, "strike"),
    ]


@pytest.mark.parametrize(("order", "survivor"), [((0, 1), 0), ((1, 0), 1)])
def test_within_a_tier_the_roll_decides(order, survivor):
    table = Table()
    sniper = creature(0, 1, "each_round damage weakest_enemy 1")
    snipers = [table.field(player, sniper) for player in (ANA, BO)]
    table.run(order=order)
    assert [ref.seat for ref in snipers if table.stats(ref)] == [survivor]


@pytest.mark.parametrize("remover", [COUNTER, SMASH, effect("return_to_hand effect")])
def test_removing_an_effect_cancels_it(remover):
    table = Table()
    zap = table.lay(ANA, ZAP)
    table.run(effects={zap: BO, table.lay(BO, remover): zap})
    assert table.kariqo == [35, 35]


def test_a_counter_that_has_already_resolved_cannot_be_cancelled():
    table = Table(3)
    zap, counter = table.lay(ANA, ZAP), table.lay(BO, COUNTER)
    late = table.lay(CY, COUNTER, hidden=True)
    table.act()
    table.play(Activate(zap, BO), Activate(counter, zap), Done())
    table.refuses(Activate(late, counter), "done all its work")
    table.finish()
    assert table.kariqo == [35, 35, 35]


def test_a_counter_that_is_removed_first_does_nothing():
    table = Table(3)
    zap, counter = table.lay(BO, ZAP), table.lay(CY, COUNTER)
    table.run(effects={table.lay(ANA, SMASH): counter, zap: CY, counter: zap})
    assert table.kariqo == [35, 35, 33]


@pytest.mark.parametrize(("whole", "left"), [(True, 35), (False, 30)])
def test_a_counter_may_hit_the_whole_chain_or_one_card(whole, left):
    table = Table()
    ref = table.lay(ANA, ZAP, effect("damage enemy 5"))
    chain = table.state.chain(ref)
    target = ref if whole else chain.link_ref(chain.links[0])
    table.run(effects={ref: BO, table.lay(BO, COUNTER): target})
    assert table.kariqo == [35, left]


def test_a_chains_cards_resolve_in_the_order_attached():
    shield, blast = effect("shield any_unit 2"), effect("damage any_unit 3")
    for cards, left in (((shield, blast), 8), ((blast, shield), 6)):
        table = Table()
        ox = table.field(BO, OX)
        table.run(effects={table.lay(ANA, *cards): ox})
        assert table.stats(ox) == (1, left)


def test_an_effect_whose_target_is_gone_does_nothing_at_all():
    table = Table(3)
    ox = table.field(CY, OX)
    greedy = effect("damage enemy_unit 1", "draw you 2")
    table.run(effects={table.lay(ANA, SLAY): ox, table.lay(BO, greedy): ox})
    assert (len(table.sides[1].hand), table.sides[1].discards) == (1, [greedy.name])


def test_an_ongoing_effect_works_for_its_rounds_and_then_leaves():
    table = Table()
    table.run(effects={table.lay(ANA, BURN): BO})
    for _ in range(3):
        table.run()
    assert (table.kariqo, table.sides[0].discards) == ([35, 29], ["Burn"])


def test_an_ongoing_effect_stays_targetable_and_removing_it_stops_it():
    table = Table()
    burn = table.lay(ANA, BURN)
    table.run(effects={burn: BO})
    table.run(effects={table.lay(BO, COUNTER): burn})
    assert table.kariqo == [35, 33]


def test_an_ongoing_effect_ends_when_its_target_is_gone():
    table = Table()
    poison = effect("each_round damage enemy_unit 3", rounds=5)
    table.run(effects={table.lay(ANA, poison): table.field(BO, WOLF)})
    assert (table.sides[1].units, table.sides[0].chains) == ([], [])


def test_an_ongoing_bonus_lasts_as_long_as_its_source_and_losing_it_can_kill():
    table = Table()
    mother = table.field(BO, creature(1, 1, "ongoing modify_kariqo your_other_units 2"))
    wolf = table.field(BO, WOLF, damage=4)
    assert table.stats(wolf) == (3, 1)
    table.run(effects={table.lay(ANA, ZAP): mother})
    assert table.sides[1].units == []


@pytest.mark.parametrize(("duration", "later"), [("this_round", 3), ("for_good", 5)])
def test_a_change_lasts_for_its_duration(duration, later):
    table = Table()
    wolf = table.field(ANA, WOLF)
    table.run({wolf: BO}, {table.lay(ANA, effect(f"modify_attack your_unit 2 {duration}")): wolf})
    assert (table.kariqo, table.stats(wolf)) == ([35, 30], (later, 3))


def test_a_unit_falls_when_this_rounds_kariqo_bonus_ends():
    grow = effect("modify_kariqo your_unit 5")
    assert fight(WOLF, creature(4, 9), attacker=grow) == (None, (4, 6), [35, 35])


def test_attack_never_goes_below_zero():
    weaken = effect("modify_attack any_unit -9")
    assert fight(WOLF, OX, attacker=weaken) == ((3, 2), (1, 9), [35, 35])


@pytest.mark.parametrize(
    ("order", "loss"), [(BO, 1 + 8), ("defend", 2 + 8), ("hold", 4 + 8), (None, 8)]
)
def test_each_order_fires_its_own_trigger_and_a_new_unit_has_none(order, loss):
    table = Table()
    stances = [
        f"on_{s} damage opponents {n}" for s, n in [("attack", 1), ("defend", 2), ("hold", 4)]
    ]
    gear = equipment(0, 0, "each_round damage opponents 8")
    unit = table.field(ANA, creature(0, 1, *stances), gear, fresh=order is None)
    table.run({unit: order} if order else {})
    assert table.kariqo == [35, 35 - loss]


def test_a_unit_killed_by_an_effect_fires_its_on_death_ability_as_tier_four_opens():
    table = Table(3)
    martyr = table.field(BO, creature(0, 1, "on_death shield you 9", name="Martyr"))
    wolf = table.field(ANA, WOLF)
    table.run({wolf: BO}, {table.lay(ANA, SLAY): martyr, table.lay(CY, ZAP): BO})
    # Too late for the Zap of the same tier, in time for the attack.
    assert table.kariqo == [35, 33, 35]


def test_at_most_50_triggers_fire_from_one_cause():
    table = Table()
    wail = ["on_death damage opponents 1"] * 3
    for _ in range(5):
        table.field(BO, creature(0, 1, *wail), *[equipment(0, 0, *wail)] * 3)
    table.run(effects={table.lay(ANA, effect("damage opponent_units 1")): BO})
    assert table.kariqo[0] == 35 - 50


def test_deaths_can_set_each_other_off_until_nobody_is_left():
    table = Table()
    bombs = [
        table.field(player, creature(0, 1, "on_death damage weakest_enemy 1"))
        for player in [ANA, BO] * 5
    ]
    table.run(effects={table.lay(ANA, SLAY): bombs[1]})
    assert table.state.units() == []


def test_an_attacker_killed_in_tiers_one_to_four_deals_nothing():
    assert fight(creature(5, 1), creature(0, 9, "on_defend damage foe 1")) == (
        None,
        (0, 9),
        [35, 35],
    )


@pytest.mark.parametrize(
    "card", [SLAY, effect("stun enemy_unit"), effect("return_to_hand enemy_unit")]
)
def test_an_attacker_whose_defender_is_gone_or_stunned_hits_the_player_in_full(card):
    attacker, _, kariqo = fight(WOLF, creature(9, 9), defender=card)
    assert (attacker, kariqo) == ((3, 3), [35, 32])


def test_combat_is_simultaneous_and_damage_stays():
    assert fight(creature(2, 5), creature(3, 4)) == ((2, 2), (3, 2), [35, 35])


def test_the_attackers_excess_over_the_remaining_kariqo_reaches_the_player():
    assert fight(creature(7, 9), creature(1, 5), defender=ZAP) == ((7, 8), None, [35, 31])


def test_a_killed_attacker_still_hits_and_the_defenders_excess_is_lost():
    assert fight(creature(5, 1), creature(9, 3)) == (None, None, [35, 33])


def test_a_guardian_strikes_both_attackers_even_if_the_first_kills_it():
    table = Table()
    first, second = table.field(ANA, creature(5, 3)), table.field(ANA, WOLF)
    guard = table.field(BO, creature(2, 4, "guardian"))
    table.run({first: BO, second: BO, guard: "defend"}, pairs=[(guard, first), (guard, second)])
    assert (table.stats(first), table.stats(second), table.kariqo) == ((5, 1), (3, 1), [35, 31])


def test_an_attacker_killed_after_tier_five_never_reaches_the_player():
    table = Table()
    tough, frail = table.field(ANA, OX), table.field(ANA, creature(6, 1))
    bomb = table.field(BO, creature(0, 1, "on_death damage enemy_units 1"))
    table.run({tough: BO, frail: BO, bomb: "defend"}, pairs=[(bomb, tough)])
    assert table.kariqo == [35, 35]


def test_a_shield_stops_damage_before_any_excess_and_ends_with_the_round():
    shield = effect("shield any_unit 2")
    assert fight(creature(6, 9), WOLF, defender=shield) == ((6, 6), None, [35, 34])
    table = Table()
    wolf = table.field(ANA, WOLF)
    table.run({wolf: BO}, {table.lay(BO, effect("shield you 9")): BO})
    table.run({wolf: BO})
    assert table.kariqo == [35, 32]


def test_a_stun_can_last_through_the_next_round():
    table = Table()
    wolf = table.field(ANA, WOLF)
    table.field(ANA, OX)
    table.run({wolf: BO}, {table.lay(BO, effect("stun enemy_unit next_round")): wolf})
    table.act()
    table.refuses(Order(wolf, "attack", 1), "stunned")
    table.finish()
    table.run({wolf: BO})
    assert table.kariqo == [35, 32]


def test_an_attack_turned_on_its_owner_escapes_its_defender():
    turncoat = creature(9, 1, "on_defend redirect foe")
    assert fight(WOLF, turncoat) == ((3, 3), (9, 1), [32, 35])


def test_ties_for_strongest_go_to_the_earlier_player_then_the_older_unit():
    table = Table(3)
    table.field(ANA, creature(0, 1, "each_round damage strongest_enemy 1"))
    wolves = [table.field(player, WOLF) for player in (BO, CY, CY)]
    table.run(order=(0, 2, 1))
    assert [table.stats(wolf)[1] for wolf in wolves] == [3, 2, 3]


def test_healing_never_passes_the_full_kariqo():
    table = Table()
    table.sides[0].kariqo = 34
    ox = table.field(BO, OX, damage=1)
    table.run(effects={table.lay(ANA, MEND): ANA, table.lay(BO, MEND): ox})
    assert (table.kariqo, table.stats(ox)) == ([35, 35], (1, 9))


def test_forced_discards_are_random_and_shown():
    discarded = set()
    for seed in range(8):
        table = Table()
        table.referee.stream.seed = seed
        table.give(BO, WOLF, OX)
        table.run(effects={table.lay(ANA, effect("discard opponent 1")): BO})
        (shown,) = (event.shown for event in table.events if isinstance(event, Worked))
        assert list(shown) == table.sides[1].discards
        discarded.add(shown)
    assert len(discarded) == 2


def test_everybody_remembers_a_returned_card_until_it_is_played():
    table = Table()
    wolf = table.field(BO, WOLF, equipment(1, 1))
    table.run(effects={table.lay(ANA, effect("return_to_hand enemy_unit")): wolf})
    side = table.referee.view(0).sides[1]
    assert (side.known, side.discards) == ((WOLF.name,), ("+1/+1",))
    table.prepare(order=(1, 0))
    table.play(Summon(WOLF.name))
    assert table.referee.view(0).sides[1].known == ()


@pytest.mark.parametrize("card", ["Zap", "Mend"])
def test_a_remembered_effect_cannot_be_followed_face_down(card):
    table = Table()
    table.give(BO, MEND)
    table.run(effects={table.lay(ANA, effect("return_to_hand effect")): table.lay(BO, ZAP)})
    table.prepare(order=(1, 0))
    table.play(Prepare(card, hidden=True))
    assert table.referee.view(0).sides[1].known == ()


def test_missed_draws_cost_one_then_two_then_three_at_the_end_of_that_round():
    table, seen = Table(), []
    table.sides[0].deck = []
    for _ in range(4):
        table.run()
        seen.append(table.kariqo[0])
    assert seen == [35, 34, 32, 29]


def test_losing_is_checked_only_at_the_end_so_a_heal_can_save_you():
    table = Table()
    table.sides[1].kariqo = 1
    table.field(BO, creature(0, 1, "each_round heal you 2"))
    table.run(effects={table.lay(ANA, ZAP): BO})
    assert (table.kariqo, table.referee.outcome) == ([35, 1], None)


def test_a_loser_and_all_their_cards_leave_play_and_the_others_go_on():
    table = Table(3)
    table.sides[1].kariqo = 2
    table.field(BO, creature(0, 1, "on_death damage opponents 9"))
    table.lay(BO, MEND)
    table.run(effects={table.lay(ANA, ZAP): BO})
    side = table.sides[1]
    assert side.units == side.chains == side.hand == side.deck == []
    assert (sorted(table.state.order), table.kariqo[::2]) == ([0, 2], [35, 35])


def test_the_last_player_left_wins_and_places_follow_the_order_of_falling():
    table = Table(3, kariqo=3)
    wolf = table.field(CY, WOLF)
    table.run({wolf: ANA})
    table.run({wolf: BO})
    outcome = table.referee.outcome
    assert (outcome.winners, outcome.placings) == ((2,), (3, 2, 1))


def test_falling_together_is_a_stalemate_with_no_tie_break():
    table = Table(kariqo=3)
    table.run({table.field(ANA, WOLF): BO, table.field(BO, creature(9, 1)): ANA})
    outcome = table.referee.outcome
    assert (outcome.winners, outcome.placings) == ((), (1, 1))
    assert "stalemate" in outcome.reason


@pytest.mark.parametrize(("kariqo", "winners"), [(34, (1,)), (35, ())])
def test_after_100_rounds_the_most_kariqo_wins(kariqo, winners):
    table = Table()
    table.state.round, table.sides[0].kariqo = 99, kariqo
    table.run()
    assert table.referee.outcome is None
    table.play(Done(), Done())
    assert table.referee.outcome.winners == winners
