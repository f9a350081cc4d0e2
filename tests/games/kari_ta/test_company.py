"""Tribes, conditions, tokens, searches, recalls, and the abilities that other cards set off."""

import pytest
from pydantic import ValidationError

from cardgames_tui import load_deck
from cardgames_tui.decks.editing import Editor
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.games.kari_ta.bots.values import Values
from cardgames_tui.games.kari_ta.rules.cards import Card, KariTaDeck
from cardgames_tui.games.kari_ta.rules.forecast import forecast
from cardgames_tui.games.kari_ta.rules.moves import Done, Order, Summon
from cardgames_tui.games.kari_ta.text.listing import LISTING
from cardgames_tui.games.kari_ta.text.wording import rules_text
from tests.games.kari_ta.scenario import (
    ANA,
    BO,
    COUNTER,
    FILLER,
    SLAY,
    ZAP,
    Table,
    creature,
    effect,
    equipment,
)

HOUNDS = effect("summon you 3 token=hound", name="Hounds")
SEARCH = effect("search you 1 find=effect", name="Search")
STAG = creature(1, 1, name="Stag", tribe="beast")


def names(table, player=ANA):
    return [unit.card for unit in table.sides[player.seat].units]


def with_hounds():
    table = Table()
    table.lay(BO, ZAP)
    table.run(effects={table.lay(ANA, HOUNDS): ANA})
    return table, table.sides[0].units[0].ref


# Tokens.


def test_tokens_stop_at_five_units():
    table = Table()
    for _ in range(4):
        table.field(ANA, FILLER)
    table.run(effects={table.lay(ANA, HOUNDS): ANA})
    assert names(table) == ["Filler"] * 4 + ["Hound token"]
    assert "Ana's Hounds summons 1 Hound token." in table.log()


def test_a_token_acts_from_the_next_round():
    table, hound = with_hounds()
    assert table.kariqo == [35, 35]
    table.run({hound: BO})
    assert table.kariqo == [35, 32]


def test_a_token_that_comes_as_the_round_closes_acts_in_the_next_too():
    table = Table()
    table.field(ANA, creature(0, 1, "on_death summon you 1 token=hound"), passing=(0, 1), damage=1)
    table.run()
    assert [(unit.card, unit.ready) for unit in table.sides[0].units] == [("Hound token", True)]


@pytest.mark.parametrize("removal", [SLAY, effect("return_to_hand enemy_unit")])
def test_a_token_that_leaves_the_field_is_gone(removal):
    table, hound = with_hounds()
    table.run(effects={table.lay(BO, removal): hound})
    assert table.stats(hound) is None
    assert "Hound token" not in table.sides[0].hand + table.sides[0].discards


def test_a_tokens_death_sets_off_anything_but_a_summon():
    table = Table()
    table.field(BO, creature(0, 5, "ongoing modify_kariqo enemy_units -1"))
    mourns = ("on_friend_death summon you 1 token=wisp", "on_friend_death damage opponents 1")
    table.field(ANA, creature(0, 5, *mourns, name="Mourner"))
    table.field(ANA, FILLER)
    table.run()
    # The Filler falls, and then the one Wisp that it is replaced by.
    assert (names(table), table.kariqo) == (["Mourner"], [35, 33])


def test_a_deck_may_not_name_a_card_after_a_token_that_it_summons():
    cards = [*load_deck("takri").cards, HOUNDS, creature(9, 9, name="Hound Token")]
    with pytest.raises(ValidationError, match="'Hound token' is also a token that it summons"):
        KariTaDeck(game="kari-ta", format=1, name="Mine", cards=cards)


# Searches and recalls.


def searched(deep):
    table = Table()
    table.sides[0].deck[0] = table._known(ANA, deep)
    table.run(effects={table.lay(ANA, SEARCH): ANA})
    return table


def test_a_search_that_finds_nothing_draws_the_top_card():
    assert searched(ZAP).sides[0].hand == ["Zap", "Filler"]
    assert searched(STAG).sides[0].hand == ["Filler", "Filler"]


def test_nobody_else_learns_what_a_search_found_or_whether_it_did():
    found, missed = searched(ZAP), searched(STAG)
    assert "Ana draws Zap." in found.log(0)
    for eyes in (1, None):
        assert found.referee.view(eyes).sides == missed.referee.view(eyes).sides
        assert found.log(eyes) == missed.log(eyes)


def test_a_search_of_an_empty_deck_costs_as_a_draw_does():
    table = Table()
    table.sides[0].deck = []
    table.run(effects={table.lay(ANA, SEARCH): ANA})
    assert table.kariqo == [34, 35]


def test_a_recall_takes_the_latest_that_fits_and_everybody_knows_it():
    table = Table()
    cards = [creature(1, 1, name="Doe", tribe="beast"), STAG, FILLER]
    table.sides[0].discards = [table._known(ANA, card) for card in cards]
    recall = effect("recall you 1 find=unit tribe=beast", name="Recall")
    table.run(effects={table.lay(ANA, recall): ANA})
    assert table.referee.view(1).sides[0].known == ("Stag",)
    assert table.sides[0].discards == ["Doe", "Filler", "Recall"]
    assert "Ana's Recall returns Stag from the discards." in table.log()


def test_a_recall_reaches_neither_itself_nor_a_card_that_left_face_down():
    table = Table()
    table.sides[0].buried = [table._known(ANA, ZAP)]
    table.run(effects={table.lay(ANA, effect("recall you 1 find=effect")): ANA})
    assert table.sides[0].hand == ["Filler"]


# Tribes and conditions.


def test_a_tribe_means_only_your_own_units():
    table = Table()
    own, other, enemy = table.field(ANA, STAG), table.field(ANA, FILLER), table.field(BO, STAG)
    table.field(ANA, creature(0, 1, "ongoing modify_attack your_units 2 your_unit tribe=beast"))
    assert [table.stats(unit)[0] for unit in (own, other, enemy)] == [3, 0, 1]


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        ("ongoing modify_attack self 2 enemy_unit", [5, 1, 1]),
        ("ongoing modify_attack self 2 only_if=outnumbered", [3, 1, 1]),
        ("ongoing modify_attack enemy_units 2", [1, 3, 3]),
    ],
)
def test_an_ongoing_ability_follows_a_play_on_another_field(text, attacks):
    table, recruit = Table(), creature(1, 5)
    table.field(ANA, creature(1, 5, text))
    table.field(BO, recruit)
    table.give(BO, recruit)
    table.prepare(order=(1, 0))
    table.play(Summon(recruit.name))
    assert [unit.attack for side in table.sides for unit in side.units] == attacks


def test_an_ongoing_condition_follows_the_field():
    table = Table()
    loner = table.field(ANA, creature(1, 5, "ongoing modify_attack self 2 only_if=alone"))
    table.run({loner: BO}, {table.lay(BO, SLAY): table.field(ANA, FILLER)})
    assert table.kariqo == [35, 32]


def test_a_condition_is_judged_when_the_ability_fires():
    table = Table()
    table.field(ANA, creature(0, 1, "each_round heal you 1 only_if=behind"))
    table.run(effects={table.lay(BO, ZAP): ANA})
    assert table.kariqo == [34, 35]


def test_a_copy_from_before_there_were_tribes_is_still_the_pools_card():
    hunter = pool_cards("kari-ta")["Hunter"].entry()
    assert hunter.model_copy(update={"tribe": None}).plays_as(hunter)
    assert not hunter.model_copy(update={"tribe": "beast"}).plays_as(hunter)


# Set off by other cards.


def test_a_unit_does_not_see_its_own_play_an_enemys_or_a_tokens_arrival():
    table, greeter = Table(), creature(0, 1, "on_friend_play damage opponents 1")
    table.give(ANA, greeter)
    table.give(BO, FILLER)
    hounds = table.lay(ANA, HOUNDS)
    table.prepare()
    table.play(Summon(greeter.name))
    while table.turn.asked == 0:
        table.play(Done())
    table.play(Summon(FILLER.name))
    table.finish(effects={hounds: ANA})
    assert (len(names(table)), table.kariqo) == (4, [35, 35])


def test_using_an_effect_counts_once_for_a_chain_and_even_if_it_is_cancelled():
    table = Table()
    table.field(ANA, creature(0, 1, "on_your_effect damage opponents 1"))
    chain = table.lay(ANA, ZAP, ZAP)
    table.run(effects={chain: BO, table.lay(BO, COUNTER): chain})
    assert table.kariqo == [35, 34]


def test_units_that_fall_together_do_not_see_each_other_fall():
    table = Table()
    for _ in range(2):
        table.field(ANA, creature(0, 1, "on_friend_death damage opponents 1"))
    table.run(effects={table.lay(BO, effect("damage opponent_units 1")): ANA})
    assert (names(table), table.kariqo) == ([], [35, 35])


def test_a_death_in_a_fight_is_seen_before_the_attacks_on_players():
    table = Table()
    kite = table.field(ANA, FILLER, equipment(0, 1, "on_enemy_death modify_attack self 2"))
    killer, victim = table.field(ANA, creature(1, 1)), table.field(BO, FILLER)
    table.run({kite: BO, killer: BO, victim: "defend"}, pairs=[(victim, killer)])
    assert table.kariqo == [35, 33]


# Forecasts, bots, words and the card form.


def test_the_forecast_counts_what_a_token_adds():
    table = Table()
    texts = ("on_attack summon you 2 token=hound", "ongoing modify_attack self 1 your_unit")
    leader = table.field(ANA, creature(1, 1, *texts))
    table.act()
    rules, view = table.rules, table.referee.view(0)
    assert forecast(rules.catalogue, rules.rules, view, Order(leader, "attack", 1)).kariqo[1] == 31


@pytest.mark.parametrize(
    ("card", "useful"),
    [
        (HOUNDS, True),
        (SEARCH, True),
        (effect("recall you 1 find=unit"), True),
        (effect("recall you 1 find=equipment"), False),
        (effect("draw you 1 only_if=empty_hand"), True),
        (effect("draw you 1 only_if=outnumbered"), False),
        (effect("draw you 1 discarded_unit tribe=beast"), True),
        (effect("draw you 1 discarded_unit tribe=spirit"), False),
    ],
)
def test_the_bot_values_only_what_would_work(card, useful):
    table = Table()
    table.sides[0].discards = [table._known(ANA, STAG)]
    values = Values(table.rules.catalogue, table.rules.rules, table.state)
    assert (values.effect(0, [table._known(ANA, card)], ANA) > 0) == useful


def test_the_bot_plays_the_unit_that_its_field_welcomes():
    table = Table()
    table.field(ANA, creature(0, 1, "on_friend_play damage opponents 4 tribe=beast"))
    table.give(ANA, creature(2, 1), STAG)
    table.prepare()
    assert table.prompt.choices[table.prompt.default].move == Summon("Stag")


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (HOUNDS, "Summon 3 Hounds (Beast, attack 3, kariqo 2)."),
        (effect("search you 2 find=copy"), "Search your deck for 2 copies of this."),
        (effect("recall you 1 find=unit tribe=outlaw"), "Take an Outlaw from your discards."),
        (effect("draw you 1 only_if=friend tribe=beast"), "If you have a Beast: draw 1 card."),
        (
            creature(1, 1, "on_hold draw you 1 only_if=friend", tribe="keeper"),
            "Keeper. On hold, if you have another unit: draw 1 card.",
        ),
        (
            creature(
                1,
                1,
                "ongoing modify_attack your_other_units 1 tribe=beast",
                "ongoing modify_kariqo your_other_units 2 tribe=beast",
            ),
            "Ongoing: give your other Beasts +1 attack and +2 kariqo.",
        ),
    ],
)
def test_the_text_is_made_from_the_data(card, text):
    assert rules_text(card) == text


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("summon you 1", "'summon' needs a 'token'; choose hound, "),
        ("search you 1", "'search' needs a 'find'; choose unit, "),
        ("draw you 1 token=hound", "'draw' takes no token"),
        ("summon opponent 1 token=hound", "cannot have the target 'opponent' here; choose you"),
        ("damage enemy 1 tribe=beast", "does not speak of your units"),
        ("draw you 1 only_if=hurt", "an Effect cannot be 'hurt'"),
        ("ongoing modify_attack your_units 1 only_if=behind", "cannot depend on 'behind'"),
    ],
)
def test_words_that_do_not_go_together_are_refused(words, fault):
    with pytest.raises(ValidationError, match=fault):
        effect(words)


@pytest.mark.parametrize("name", ["Falconer", "Drover", "Den Mother", "Cairn Warden", "Trapper"])
def test_the_card_form_reaches_a_new_ability_field_by_field(name):
    wanted, editor = pool_cards("kari-ta")[name].entry(), Editor(Card, LISTING.starters)
    data = editor.change(LISTING.starters["cards"], ("abilities", 0), LISTING.starters["abilities"])
    for key, value in wanted.abilities[0].model_dump().items():
        data = editor.change(data, ("abilities", 0, key), value)
    assert Card(**data).abilities == wanted.abilities
