from cardgames_tui.games.kata.bots.hard import candidates
from cardgames_tui.games.kata.rules.moves import Lay, Pass, ShuffleIn
from cardgames_tui.games.kata.text.hints import reason
from tests.games.kata.test_basic import ANA, BO, JUMP, called, game, play
from tests.support.fights import FIRE, WATER


def test_normal_leads_the_element_that_the_discards_show_to_be_scarce():
    for gone, lead in ((FIRE, FIRE), (WATER, WATER)):
        referee = game([FIRE, WATER], [JUMP] * 3, discards=[gone] * 3)
        assert referee.bot_turn(ANA, "normal").decide() == Lay(lead)


def test_hard_keeps_its_blow_to_go_out_on():
    assert game([FIRE, JUMP], [WATER] * 3).bot_turn(ANA, "hard").decide() == Lay(JUMP)


def test_hard_does_not_search_in_a_fight_where_its_move_is_due_at_once():
    referee = called(pile=[FIRE, WATER] * 5)
    play(referee, ShuffleIn(), ShuffleIn())
    seat = referee.to_act[0]
    assert len(referee.legal(seat)) > 1
    assert len(candidates(referee.controller, referee.view(seat), referee.legal(seat))) == 1


def test_the_reason_to_pass_says_whether_there_was_a_choice():
    for held, expected in ((WATER, "no card of yours fits"), (FIRE, "your cards keep for a")):
        referee = game([FIRE, FIRE], [held, held])
        play(referee, FIRE)
        assert reason(None, referee.view(BO), Pass()).startswith(expected)
