import pytest

from cardgames_tui import simulate
from cardgames_tui.games.raka.rules import moves as m
from tests.games.raka.decks import TOPSY_TURVY
from tests.games.raka.positions import ANA, BO, CY, battle, play, seat, table
from tests.support.matches import dealt


def choice(referee):
    return referee.bot_turn(referee.to_act[0], "normal").decide()


@pytest.mark.parametrize(("cards", "players"), [(None, 2), (TOPSY_TURVY, 3)])
def test_the_bot_uses_the_ability_of_every_rank(cards, players):
    idle, used = (m.ChooseWarrior, m.Ascend, m.PlaySupport, m.SetCard, m.Discard), set()
    for seed in range(12):
        referee = dealt("raka", players, seed, cards)
        while not referee.outcome:
            play(referee, move := choice(referee))
            if isinstance(move, m.CardMove) and not isinstance(move, idle):
                used.add(move.card)
    assert len({card[:-1] for card in used}) == 13
    assert cards or len(used) == 52


def test_the_bot_beats_random_nine_times_in_ten():
    assert simulate("raka", ["normal", "random"], 60, seed=1, swap_seats=True).wins[0] >= 54


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", [{}, {"decks": "own"}, {"rocks": 20, "turn_limit": 15}])
def test_games_between_bots_finish(players, rules):
    assert simulate("raka", ["normal"] * players, 3, seed=1, rules=rules).unfinished == 0


def test_the_bot_boosts_only_when_that_makes_a_hit():
    assert choice(battle(seat(back="8S"), seat(arms="3H"))) == m.Boost("8S")
    assert choice(battle(seat(back="8S"), seat())) == m.Attack(BO)
    assert choice(battle(seat(back="8S"), seat(arms="3H 2H"))) == m.EndTurn()


@pytest.mark.parametrize(
    ("arms", "answer"), [("", m.Stop("9H")), ("3H", m.Pass()), ("4H", m.Pass())]
)
def test_the_bot_keeps_its_smoke_bomb_for_an_attack_that_would_hit(arms, answer):
    referee = battle(seat(), seat(back="9H", arms=arms))
    play(referee, m.Attack(BO))
    assert choice(referee) == answer


@pytest.mark.parametrize(("rocks", "answer"), [(0, m.Pass()), (4, m.Stop("JC"))])
def test_the_bot_defends_a_rival_only_to_deny_the_leader(rocks, answer):
    referee = battle(seat(rocks=rocks), seat(hits=1), seat(support="JC"))
    play(referee, m.Attack(BO))
    assert choice(referee) == answer


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_bot_uses_every_support_in_one_turn(level):
    referee = table(seat(support="QS KH AH", hits=1, discards="3S"), seat(arms="3H"))
    while referee.state.turn.phase == "preparation" and referee.to_act == (ANA,):
        play(referee, referee.bot_turn(ANA, level).decide())
    assert [one.uses for one in referee.state.sides[ANA].supports] == [1, 1, 1]


def test_the_bot_takes_a_rock_before_a_hit_and_never_helps_a_rival():
    assert choice(battle(seat(), seat(), seat(hits=1))) == m.Attack(CY)
    referee = table(seat("7S", arms="2S", support="QS"), seat(hits=1))
    assert m.Disarm("7S", ANA, "2S") in referee.legal(ANA)
    assert choice(referee) == m.ToBattle()
