"""One decision at a time, in positions whose answers follow from the rules."""

from random import Random

import pytest

from cardgames_tui.analysis.chances import calibrated, chances
from cardgames_tui.analysis.explain import explain
from cardgames_tui.analysis.judge import Verdict, alternatives, judge
from cardgames_tui.analysis.retrace import Position
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kanoka.rules.moves import Attack, Defend
from cardgames_tui.games.raka.rules.moves import CardMove, ToBattle
from tests.support.matches import dealt, random_decisions

GAMES = ("kanoka", "kari-ta", "raka", "kata-basic")


def position_of(referee, move, **more):
    seat = referee.to_act[0]
    return Position(1, 1, referee.view(seat), tuple(referee.legal(seat)), move, **more)


def judged(referee, move):
    position, plan = position_of(referee, move), calibrated(referee.game.lookahead)
    verdict = judge(plan, referee.controller, position, Random(0))
    return explain(referee.game, referee.controller, referee.setup.names, position, verdict)


def last_stand():
    """Ana has 2 life against an offense of 8. Only her 238, at 8, keeps her in the game."""
    referee = dealt("kanoka")
    state = referee.state
    state.attacker, state.life = 1, [2, 1]
    state.hands = [["141", "238", "631"], ["415", "111", "112"]]
    state.pile = [
        disc for disc in referee.controller.discs if disc not in sum(state.hands, ["357"])
    ]
    state.hands[1].append("357")
    referee.restore(state)
    referee.play(1, Attack("357"))
    return referee


def test_dying_with_a_defense_in_hand_is_a_blunder_and_the_defense_is_named():
    move = judged(last_stand(), Defend("141"))
    assert (move.mark, move.moment.played.chance) == ("blunder", 0)
    assert move.moment.other.label == "Defend with 238"
    assert move.moment.other.chance == pytest.approx(move.loss)
    assert "you lose" in move.moment.played.words and "worse in 0" in move.moment.facts[-1]


def test_a_reason_gives_the_largest_gain_first_and_the_costs_last():
    referee = last_stand()
    verdict = Verdict(1, 0.3, 0.2, 0.01, 0.2, 24, 20, 3, -2, -0.5, "cards", 0.1, -3)
    position = position_of(referee, Defend("141"))
    move = explain(referee.game, referee.controller, ("Ana", "Bo"), position, verdict)
    assert move.moment.facts == (
        "After the next duel, on average, it leaves Bo with 3 fewer cards and 0.5 less life,"
        " but Ana with 2 less life.",
        "Of 24 deals that fit what Ana saw, it did better in 20 and worse in 3.",
    )
    verdict = verdict._replace(own_score=0, own_asset=1, rival_asset=0)
    move = explain(referee.game, referee.controller, ("Ana", "Bo"), position, verdict)
    assert move.moment.facts[0].endswith(
        "it leaves Ana with 1 more card, and Bo with 0.5 less life."
    )


def test_the_only_move_that_survives_is_a_best_move():
    move = judged(last_stand(), Defend("238"))
    assert (move.mark, move.loss, move.moment.other.chance) == ("best", 0, 0)


def test_when_every_move_loses_none_is_a_mistake():
    referee = last_stand()
    referee.state.hands[0].remove("238")
    referee.state.discards.append("238")
    referee.restore(referee.state)
    move = judged(referee, Defend("141"))
    assert (move.mark, move.loss, move.stake) == ("", 0, 0)


@pytest.mark.parametrize(
    ("gain", "error", "is_mistake"),
    [(0.2, 0.01, True), (0.2, 0.1, False), (0.02, 0, False), (-0.2, 0.01, False)],
)
def test_a_mistake_is_both_large_and_beyond_the_noise(gain, error, is_mistake):
    assert Verdict(0, 0.5, gain, error, 0.2, 20, 10, 10, 0, 0).is_mistake == is_mistake


@pytest.mark.parametrize("game", GAMES)
def test_a_verdict_is_the_same_whatever_the_player_could_not_see(game):
    referee = dealt(game)
    moves = random_decisions(referee, 1)
    seat, move = next(
        (seat, move)
        for at, (seat, move) in enumerate(moves)
        if at > 5 and len(referee.legal(seat)) > 2
    )
    before, hidden = judged(referee, move), referee.state
    referee.restore(referee.controller.sample(referee.view(seat), Random(9)))
    assert referee.state != hidden
    assert judged(referee, move) == before


@pytest.mark.parametrize("game", GAMES)
def test_everybodys_chances_add_up_to_one_at_a_full_table(game):
    referee = dealt(game, 2 if game == "kanoka" else 4)
    plan = calibrated(referee.game.lookahead)
    for _ in random_decisions(referee, 2):
        assert sum(chances(plan, referee.controller, referee.state)) == pytest.approx(1)


def test_a_play_that_is_still_open_has_not_been_missed_but_stopping_is_an_alternative():
    referee = dealt("raka")
    for seat, _ in random_decisions(referee, 1):
        legal = referee.legal(seat)
        if ToBattle() in legal and len(legal) > 3:
            break
    played = next(move for move in legal if isinstance(move, CardMove))
    position, plan = position_of(referee, played), referee.game.lookahead
    assert len(alternatives(plan, referee.controller, position)) > 1
    position = replace(position, still_open=tuple(legal))
    assert not any(
        isinstance(move, CardMove) for move in alternatives(plan, referee.controller, position)
    )
