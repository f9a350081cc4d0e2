import pytest

from cardgames_tui.games.kari_ta.rules.moves import (
    Activate,
    Divert,
    Done,
    KeepQuiet,
    Order,
    StandDown,
    Summon,
)
from cardgames_tui.games.kari_ta.rules.pieces import Turn
from tests.games.kari_ta.scenario import (
    ANA,
    BO,
    COUNTER,
    CY,
    MEND,
    SLAY,
    SMASH,
    ZAP,
    Table,
    creature,
    effect,
)

WOLF, OX = creature(3, 3), creature(1, 9)


def targets(table):
    return {move.target for move in table.legal if isinstance(move, Activate)}


def turns_asked(table):
    """Everybody passes until the round is over."""
    turns = []
    while table.state.round == 1:
        turns.append(table.turn)
        table.play(Done())
    return turns


def test_a_unit_attacks_any_other_player_defends_or_holds():
    table = Table(3)
    wolf = table.field(ANA, WOLF)
    table.act()
    attacks = [Order(wolf, "attack", 1), Order(wolf, "attack", 2)]
    assert table.legal == (*attacks, Order(wolf, "defend"), Order(wolf, "hold"), Done())
    table.refuses(Order(wolf, "attack", 0), "attacks another player")


def test_each_unit_takes_one_action():
    table = Table()
    wolf, _ = table.field(ANA, WOLF), table.field(ANA, OX)
    table.act()
    table.play(Order(wolf, "attack", 1))
    table.refuses(Order(wolf, "defend"), "one action")


@pytest.mark.parametrize("order", [("attack", 1), ("defend", None)])
def test_a_new_unit_can_neither_attack_nor_defend_unless_it_is_swift(order):
    table = Table()
    slow = table.field(ANA, WOLF, fresh=True)
    swift = table.field(ANA, creature(2, 2, "swift"), fresh=True)
    table.act()
    table.refuses(Order(slow, *order), "unless it is Swift")
    assert Order(swift, *order) in table.legal


def test_a_unit_is_ready_in_the_round_after_it_was_played():
    table = Table()
    table.give(ANA, WOLF)
    table.prepare()
    table.play(Summon(WOLF.name))
    assert table.state.round == 2
    table.run({table.sides[0].units[0].ref: BO})
    assert table.kariqo == [35, 32]


def test_holding_avoids_combat_but_not_effects():
    table = Table()
    ox, wolf = table.field(BO, OX), table.field(ANA, WOLF)
    table.run({wolf: BO, ox: "hold"}, {table.lay(ANA, ZAP): ox})
    assert (table.stats(ox), table.stats(wolf), table.kariqo) == ((1, 7), (3, 3), [35, 32])


def test_only_one_effect_action_a_round():
    table = Table()
    table.field(ANA, OX)
    first, second = table.lay(ANA, ZAP), table.lay(ANA, ZAP)
    table.act()
    table.play(Activate(first, BO))
    table.refuses(Activate(second, BO), "one Effect action")
    table.finish()
    table.run(effects={second: BO})
    assert table.kariqo == [35, 31]


def test_a_reaction_spends_the_effect_action():
    table = Table()
    table.field(BO, WOLF)
    first, second = table.lay(BO, ZAP), table.lay(BO, ZAP)
    table.act()
    assert table.turn == Turn("orders", 0, 1, window=True)
    table.play(Activate(first, ANA))
    table.refuses(Activate(second, ANA), "one Effect action or reaction")


def test_windows_follow_each_players_orders_and_ask_the_others_in_roll_order():
    table = Table(3)
    for player in (ANA, BO, CY):
        table.lay(player, ZAP)
    table.act(order=(2, 0, 1))
    asked = [(turn.active, turn.asked) for turn in turns_asked(table)]
    assert asked == [(2, 2), (2, 0), (2, 1), (0, 0), (0, 2), (0, 1), (1, 1), (1, 2), (1, 0)]


def test_a_reaction_touches_only_the_active_players_side_or_your_own():
    table = Table(3)
    units = [table.field(player, OX) for player in (ANA, BO, CY)]
    snare = table.lay(BO, effect("stun any_unit"))
    table.act()
    table.play(Done())
    assert targets(table) == set(units[:2])
    table.refuses(Activate(snare, units[2]), "active player's side")
    table.play(Done())
    assert (table.turn.active, targets(table)) == (1, set(units))


def test_the_active_player_may_answer_a_reaction_on_any_legal_target():
    table = Table(3)
    table.lay(ANA, ZAP)
    zap = table.lay(BO, ZAP)
    table.act()
    table.play(Done(), Activate(zap, ANA))
    assert (table.turn, targets(table)) == (Turn("orders", 0, 0, window=True), {BO, CY})


def test_a_reaction_can_be_countered_in_reply():
    table = Table()
    wolf = table.field(ANA, WOLF)
    counter, slay = table.lay(ANA, COUNTER, hidden=True), table.lay(BO, SLAY)
    table.act()
    table.play(Order(wolf, "attack", 1), Done(), Activate(slay, wolf), Activate(counter, slay))
    assert (table.stats(wolf), table.kariqo) == ((3, 3), [35, 32])


def test_no_window_opens_where_public_facts_show_no_choice():
    table = Table()
    table.field(ANA, WOLF)
    table.lay(BO, COUNTER)
    table.act()
    assert turns_asked(table) == [Turn("orders", 0, 0)]


@pytest.mark.parametrize("card", [ZAP, COUNTER], ids=["usable", "useless"])
def test_a_hidden_effect_opens_the_same_windows_whatever_it_is(card):
    table = Table()
    table.lay(BO, card, hidden=True)
    table.act()
    assert table.prompt.needs_secret
    assert turns_asked(table) == [Turn("orders", 0, 1, window=True), Turn("orders", 1, 1)]


def test_orders_and_face_up_reactions_need_no_secret():
    table = Table()
    table.field(ANA, WOLF)
    table.lay(BO, ZAP)
    table.act()
    while table.state.round == 1:
        assert not table.prompt.needs_secret
        table.play(Done())
    assert table.prompt.needs_secret


def test_dont_ask_again_skips_this_rounds_windows_but_never_orders_or_pairing():
    table = Table(3)
    wolf, ox = table.field(CY, WOLF), table.field(BO, OX)
    table.lay(BO, ZAP)
    table.act()
    table.play(KeepQuiet(), Order(ox, "defend"), Done(), Order(wolf, "attack", 1))
    assert turns_asked(table) == [Turn("pair", 1, 1)]
    table.act()
    assert table.turn == Turn("orders", 0, 1, window=True)


def test_a_hidden_effect_is_named_only_when_it_is_activated():
    table = Table()
    table.field(ANA, OX)
    zap = table.lay(ANA, ZAP, hidden=True)
    table.act()
    assert "Zap" not in repr(table.referee.view(1)) + repr(table.referee.view(None))
    table.play(Activate(zap, BO))
    assert table.log(1) == ["Ana activates Zap on Bo."]


@pytest.mark.parametrize("remover", [SMASH, effect("return_to_hand effect")])
def test_a_hidden_effect_can_be_targeted_blind_and_stays_secret(remover):
    table = Table()
    table.run(effects={table.lay(ANA, remover): table.lay(BO, ZAP, hidden=True)})
    assert table.sides[1].chains == []
    assert "Zap" not in repr([table.referee.view(0), table.log(0)])


def test_a_counter_needs_an_activated_target():
    table = Table()
    table.field(ANA, WOLF)
    counter, zap = table.lay(ANA, COUNTER), table.lay(BO, ZAP)
    table.act()
    table.refuses(Activate(counter, zap), "needs a target")


def test_a_chain_takes_one_target_that_is_legal_for_every_card():
    table = Table()
    ox = table.field(BO, OX)
    table.lay(ANA, ZAP, effect("stun any_unit"))
    table.field(ANA, OX)
    table.act()
    assert targets(table) == {ox}


def ready_to_pair(defender=OX, players=2):
    table = Table(players)
    wolves = [table.field(ANA, WOLF) for _ in range(3)]
    guards = [table.field(BO, defender), table.field(BO, OX)]
    table.act()
    table.play(*(Order(wolf, "attack", 1) for wolf in wolves))
    table.play(*(Order(guard, "defend") for guard in guards))
    return table, wolves, guards


def test_a_defender_diverts_one_attacker_and_an_attack_is_diverted_once():
    table, wolves, guards = ready_to_pair()
    table.play(Divert(guards[0], wolves[0]))
    table.refuses(Divert(guards[0], wolves[1]), "diverts one attacker")
    table.refuses(Divert(guards[1], wolves[0]), "only one defender")


def test_a_guardian_diverts_two():
    table, wolves, guards = ready_to_pair(creature(1, 9, "guardian"))
    table.play(Divert(guards[0], wolves[0]), Divert(guards[0], wolves[1]))
    table.refuses(Divert(guards[0], wolves[2]), "two if it is a Guardian")


def test_sensible_pairs_are_preselected():
    table, _, _ = ready_to_pair()
    assert table.prompt.choices[table.prompt.default].move == Done()
    table.play(Done())
    assert table.kariqo == [35, 32]


def test_confirming_says_which_pairs_it_will_make():
    table = Table()
    wolf, ox = table.field(ANA, WOLF), table.field(BO, OX)
    table.act()
    table.play(Order(wolf, "attack", 1), Order(ox, "defend"))
    assert table.prompt.find(Done()).preview == "Then 1/9 diverts Ana's 3/3."


def test_pairing_is_optional():
    table, _, guards = ready_to_pair()
    table.play(*map(StandDown, guards))
    assert table.kariqo == [35, 26]


def test_a_defender_diverts_only_attacks_on_its_owner():
    table = Table(3)
    at_bo, at_cy, ox = table.field(ANA, WOLF), table.field(ANA, WOLF), table.field(BO, OX)
    table.act()
    table.play(Order(at_bo, "attack", 1), Order(at_cy, "attack", 2), Order(ox, "defend"))
    table.refuses(Divert(ox, at_cy), "only an attack on you")


def test_pairing_comes_after_all_orders_in_roll_order_and_a_window_follows_it():
    table = Table()
    units = {player: (table.field(player, WOLF), table.field(player, OX)) for player in (ANA, BO)}
    table.act(order=(1, 0))
    for player, foe in ((BO, ANA), (ANA, BO)):
        wolf, ox = units[player]
        table.play(Order(wolf, "attack", foe.seat), Order(ox, "defend"))
    table.lay(ANA, MEND)
    expected = [Turn("pair", 1, 1), Turn("pair", 1, 0, window=True), Turn("pair", 0, 0)]
    assert turns_asked(table) == expected


def test_the_game_goes_on_when_the_active_player_resigns_during_a_window():
    table = Table(3)
    wolf, at_ana = table.field(ANA, WOLF), table.field(CY, WOLF)
    table.lay(BO, ZAP)
    table.act(order=(2, 0, 1))
    table.play(Order(at_ana, "attack", 0), Done(), Order(wolf, "attack", 1))
    table.referee.resign(0)
    assert table.turn == Turn("orders", 1, 1)
    table.finish()
    assert table.kariqo[1:] == [35, 35]
