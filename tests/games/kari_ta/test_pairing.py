"""Confirming the pairs makes only pairs that the player could have made."""

from cardgames_tui.games.kari_ta.rules.forecast import forecast
from cardgames_tui.games.kari_ta.rules.moves import Activate, Divert, Done, Order
from tests.games.kari_ta.scenario import ANA, BO, COUNTER, SLAY, Table, creature, effect, equipment

WOLF, OX = creature(3, 3), creature(1, 9)


def test_an_attack_is_diverted_once_even_if_its_defender_is_expected_to_fall_and_is_saved():
    table = Table()
    wolf, guard = table.field(ANA, creature(3, 9)), table.field(ANA, OX)
    doomed, spare, raider = table.field(BO, OX), table.field(BO, OX), table.field(BO, WOLF)
    slay, counter = table.lay(ANA, SLAY), table.lay(BO, COUNTER)
    table.act(order=(1, 0))
    table.play(Order(doomed, "defend"), Order(spare, "defend"), Order(raider, "attack", 0))
    table.play(Done(), Order(wolf, "attack", 1), Order(guard, "defend"), Activate(slay, doomed))
    table.play(Done(), Divert(doomed, wolf), Done(), Done(), Activate(counter, slay))
    assert [table.stats(ref) for ref in (wolf, doomed, spare)] == [(3, 8), (1, 6), (1, 9)]


def test_a_guardian_that_loses_the_keyword_keeps_its_two_pairs_and_gets_no_third():
    table = Table()
    wolves = [table.field(ANA, WOLF) for _ in range(3)]
    guard, spare = (
        table.field(BO, creature(1, 20), equipment(0, 0, "guardian")),
        table.field(BO, OX),
    )
    unit = table.state.unit(guard)
    smash = table.lay(ANA, effect("destroy equipment"))
    table.act()
    table.play(*(Order(wolf, "attack", 1) for wolf in wolves))
    table.play(Activate(smash, unit.gear_ref(unit.equipment[0])))
    table.play(Order(guard, "defend"), Order(spare, "defend"))
    table.play(Divert(guard, wolves[0]), Divert(guard, wolves[1]), Done())
    assert (table.stats(guard), table.stats(spare)) == ((1, 14), (1, 6))


def test_the_forecast_of_confirming_pairs_a_seat_once():
    table = Table()
    wolf = table.field(ANA, creature(3, 9, "on_attack destroy foe"))
    # Whichever is paired falls in tier 4, so a second pass would pair the other one too.
    first, second = table.field(BO, OX), table.field(BO, OX)
    table.act()
    table.play(Order(wolf, "attack", 1), Order(first, "defend"), Order(second, "defend"))
    seen = forecast(table.rules.catalogue, table.rules.rules, table.referee.view(1), Done())
    assert (seen.pairs, seen.kariqo, list(seen.lost)) == (((first, wolf),), (35, 32), [first])
    table.play(Done())
    assert (table.kariqo, table.stats(first), table.stats(second)) == ([35, 32], None, (1, 9))
