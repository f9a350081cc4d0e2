import pytest

from cardgames_tui import simulate
from cardgames_tui.games.kanoka.rules.moves import Attack, Defend
from tests.support.matches import dealt


def holding(hand, attack=None, life=20):
    referee = dealt("kanoka")
    state = referee.state
    state.hands[0], state.attacker, state.picks = hand, int(attack is not None), [None, attack]
    state.life[0] = life
    referee.restore(state)
    return referee


def test_easy_goes_by_the_level_and_forgets_the_bonuses():
    assert holding(["648", "137"]).bot_turn(0, "easy").decide() == Attack("648")


def test_hard_gives_up_a_life_to_keep_a_great_attacker_unless_it_is_the_last():
    # Against 9, both 138 and 566 defend with 8, and 565 with 7.
    assert holding(["138", "566"], "135").bot_turn(0, "hard").decide() == Defend("566")
    assert holding(["138", "565"], "135").bot_turn(0, "hard").decide() == Defend("565")
    assert holding(["138", "565"], "135", life=2).bot_turn(0, "hard").decide() == Defend("138")


def test_hard_spends_its_best_defender_to_stay_ahead_in_the_last_duel():
    # Against 9, 138 defends with 8 and 565 with 7. Losing 2 would only draw.
    referee = holding(["138", "565"], "135")
    state = referee.state
    state.duel, state.life[1] = 100, 18
    referee.restore(state)
    assert referee.bot_turn(0, "hard").decide() == Defend("138")


def test_hard_beats_normal():
    assert simulate("kanoka", ["hard", "normal"], 60, seed=6, swap_seats=True).wins[0] > 36


def test_hard_finishes_off_a_player_who_does_not_hoard():
    assert simulate("kanoka", ["hard", "normal"], 20, seed=7).length.p95 < 100


@pytest.mark.parametrize(
    ("hand", "attack", "move", "reason"),
    [
        (["344", "138"], "645", Defend("344"), "holds, and keeps 138 for the attack"),
        (["138", "565"], "135", Defend("565"), "gives up 2 life, and saves 138 for later"),
        (["138", "565"], "135", Defend("138"), "loses 1, the least that you can"),
        (["648", "138"], "564", Defend("648"), "holds, and comes back to your hand"),
        (["138", "348"], None, Attack("138"), "your strongest attack, at 12, and keeps 348 for"),
        (["138", "227"], None, Attack("227"), "a cheaper attack, at 8, and it comes back if it"),
    ],
)
def test_a_reason_states_the_facts(hand, attack, move, reason):
    referee = holding(hand, attack)
    assert referee.game.reason(referee.controller, referee.view(0), move).startswith(reason)
