import pytest

from cardgames_tui.games.raka.bots.evaluation import WEIGHTS, features
from cardgames_tui.games.raka.bots.hard import candidates
from cardgames_tui.games.raka.rules import moves as m
from tests.games.raka.positions import ANA, BO, battle, play, seat, table
from tests.support.matches import dealt, random_decisions


def reason(referee, move):
    (who,) = referee.to_act
    assert move in referee.legal(who)
    return referee.game.reason(referee.controller, referee.view(who), move)


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (m.Equip("3S"), "takes you from 5 to 15 hp"),
        (m.Disarm("7S", BO, "3H"), "drops Bo to 5 hp; you have 5"),
        (m.Boost("8S"), "then an attack on Bo would hit"),
        (m.EndTurn(), "as things stand, an attack on Bo would miss by 10"),
    ],
)
def test_a_reason_states_the_facts(move, expected):
    assert reason(table(seat("3S 7S 8S"), seat(arms="3H")), move) == expected


def test_the_reason_to_stop_an_attack_is_what_it_would_do():
    referee = battle(seat(), seat(back="9S", hits=1))
    play(referee, m.Attack(BO))
    assert reason(referee, m.Stop("9S")) == "otherwise it would knock out, for a rock"


def test_the_reason_to_pass_says_whether_there_was_a_choice():
    helpless, armed = (
        battle(seat(), seat(back="8S"), seat(back="8H")),
        battle(seat(), seat(back="9S")),
    )
    play(helpless, m.Attack(BO), m.Pass())
    assert reason(helpless, m.Pass()) == "none of your cards can answer this attack"
    play(armed, m.Attack(BO))
    assert reason(armed, m.Pass()).startswith("the attack would hit, and your answers will keep")


def test_a_pass_that_loses_the_game_keeps_nothing_and_hard_never_weighs_it():
    referee = battle(seat(rocks=1), seat(back="9S", hits=1))
    play(referee, m.Attack(BO))
    assert reason(referee, m.Pass()) == "the attack would knock out, for the last rock"
    assert candidates(referee.controller, referee.view(BO), referee.legal(BO)) == [m.Stop("9S")]


def test_hard_never_skips_its_other_plays_to_save_one_card():
    referee = table(seat("3S 7S 9S"), seat(arms="2H"))
    tried = candidates(referee.controller, referee.view(ANA), referee.legal(ANA))
    assert tried == [m.Equip("3S")]


def test_hard_disarms_and_then_takes_the_last_rock():
    referee = table(seat("7S", rocks=1), seat(arms="4H", hits=1, rocks=1))
    for _ in range(3):
        play(referee, referee.bot_turn(ANA, "hard").decide())
    assert referee.outcome.winners == (ANA,)


@pytest.mark.parametrize(
    ("hand", "arms", "move"), [("4S", "", m.Equip("4S")), ("7S", "4H", m.Disarm("7S", BO, "4H"))]
)
@pytest.mark.parametrize(("armor_draw", "wanted"), [(0, True), (3, False)])
def test_hard_values_armor_only_if_it_gives_the_attacker_no_cards(
    hand, arms, move, armor_draw, wanted
):
    referee = table(seat(hand), seat(arms=arms), armor_draw=armor_draw)
    first, *_ = candidates(referee.controller, referee.view(ANA), referee.legal(ANA))
    assert (first == move) is wanted


def test_every_feature_of_the_usual_deck_has_a_weight():
    referee, names = dealt("raka"), set()
    for who, _ in random_decisions(referee, 0):
        if referee.state.turn.number:
            names |= features(referee.controller, referee.state, who).keys()
    assert len(names) > 30
    assert names <= WEIGHTS.keys()
