from typing import get_args

from cardgames_tui.games.kari_ta.bots.evaluation import WEIGHTS, features
from cardgames_tui.games.kari_ta.rules.moves import Order
from cardgames_tui.games.kari_ta.rules.vocabulary import Trigger
from tests.games.kari_ta.scenario import ANA, BO, Table, creature
from tests.support.matches import dealt, random_decisions

WOLF = creature(3, 3)


def with_a_wolf(rival_kariqo):
    table = Table()
    wolf = table.field(ANA, WOLF)
    table.sides[BO.seat].kariqo = rival_kariqo
    table.rules.catalogue.decks = [side.deck.copy() for side in table.sides]
    table.act()
    return table.referee, Order(wolf, "attack", BO.seat)


def reason(referee, move):
    return referee.game.reason(referee.controller, referee.view(ANA.seat), move)


def test_the_reason_for_an_attack_is_what_it_would_cost_them():
    assert reason(*with_a_wolf(10)) == "as things stand, it costs Bo 3 more kariqo"


def against_a_defender(defender):
    table = Table()
    wolf, guard = table.field(ANA, WOLF), table.field(BO, defender)
    table.sides[BO.seat].kariqo = 10
    table.act(order=(BO.seat, ANA.seat))
    table.play(Order(guard, "defend"))
    return table.referee, Order(wolf, "attack", BO.seat)


def test_the_reason_for_an_attack_names_a_defender_who_is_already_waiting():
    wall, brute = creature(2, 9, name="Wall"), creature(3, 9, name="Brute")
    assert reason(*against_a_defender(wall)) == "as things stand, it wears down Bo's Wall"
    assert reason(*against_a_defender(brute)).endswith("Bo's Brute, but would fall")


def test_hard_takes_a_win_and_says_so():
    referee, attack = with_a_wolf(3)
    assert referee.bot_turn(ANA.seat, "hard").decide() == attack
    assert reason(referee, attack) == "as things stand, it finishes Bo"


def test_every_feature_of_the_shipped_clans_has_a_weight():
    referee, names = dealt("kari-ta", players=4), set()
    for seat, _ in random_decisions(referee, 0):
        names |= features(referee.controller, referee.state, seat).keys()
    assert len(names) > 20
    assert names <= WEIGHTS.keys()


def test_every_trigger_that_lasts_on_a_unit_has_a_weight():
    lasting = set(get_args(Trigger)) - {"on_activate", "on_play"}
    assert {f"ability {trigger}" for trigger in lasting} <= WEIGHTS.keys()
