"""Every shipped puzzle is proved again, and the proof itself is checked."""

from random import Random

import pytest

from cardgames_tui.engine.codec import decode_tagged
from cardgames_tui.games.kanoka.rules.moves import Attack, Defend
from cardgames_tui.puzzles.catalogue import GAME_IDS, find_puzzle, puzzles_of
from cardgames_tui.puzzles.games import Unprovable, endgame
from cardgames_tui.puzzles.luck import Dice
from cardgames_tui.puzzles.position import set_up
from cardgames_tui.puzzles.proof import Proof
from cardgames_tui.table.referee import Referee

ALL = [puzzle for game in GAME_IDS for puzzle in puzzles_of(game)]
every_puzzle = pytest.mark.parametrize("puzzle", ALL, ids=lambda puzzle: puzzle.id)


def begin(puzzle):
    referee, problem = set_up(puzzle)
    return referee, Proof(problem), problem.belief(referee.state)


def can_be_refuted(proof, belief, moves):
    """Whether some replies let the solver make all these moves, and leave no sure way."""
    seat = proof.problem.to_act(belief)
    if not moves:
        return not proof.is_sure(belief)
    if seat == proof.problem.seat and moves[0] in proof.moves(belief):
        plies, moves = proof.outcomes(belief, moves[0]), moves[1:]
    else:
        plies = proof.replies(belief) if seat == 1 - proof.problem.seat else ()
    return any(can_be_refuted(proof, ply.after, moves) for ply in plies)


@every_puzzle
def test_the_key_move_is_sure_and_the_obvious_ones_are_not(puzzle):
    referee, proof, belief = begin(puzzle)
    key, *obvious = (decode_tagged(referee.game.moves, m) for m in (puzzle.key, *puzzle.obvious))
    assert referee.to_act == (puzzle.seat,)
    assert key in referee.legal(puzzle.seat)
    assert proof.works(belief, key)
    assert can_be_refuted(proof, belief, obvious)


def what_matters(game, state, rival):
    if game == "kanoka":
        return sorted(state.hands[rival]), state.pile
    if game == "kari-ta":
        return state.sides[rival].chains
    row = sorted(card[:-1] for card in state.back_rows[rival])
    if state.turn.seat < rival:
        return row, sorted(state.hands[rival]), sorted(state.pile_of(rival)[-2:])
    return row


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_worlds_are_all_that_fit_the_view_and_the_brief_tells_none_apart(game):
    rng, brief = Random(1), endgame(game).brief
    for puzzle in puzzles_of(game):
        referee, _, belief = begin(puzzle)
        rules, seat, view = referee.controller, puzzle.seat, referee.view(puzzle.seat)
        assert all(rules.view(world.state, seat) == view for world in belief)
        assert len({tuple(brief(rules, world.state, seat)) for world in belief}) == 1
        listed = [what_matters(game, world.state, 1 - seat) for world in belief]
        for _ in range(20):
            assert what_matters(game, rules.sample(view, rng), 1 - seat) in listed, puzzle.id


@pytest.mark.parametrize("puzzle", ALL[1::9], ids=lambda puzzle: puzzle.id)
def test_sure_moves_meet_the_goal_with_a_real_deal_real_luck_and_a_random_rival(puzzle):
    start, problem = set_up(puzzle)
    rng, seat = Random(puzzle.id), puzzle.seat
    dealt = start.controller.sample(start.view(seat), rng)
    referee = Referee(start.info, start.setup, seed=puzzle.number, state=dealt)
    while referee.to_act:
        if referee.to_act == (seat,):
            referee.play(seat, Proof(problem).sure_move(problem.belief(referee.state)))
        else:
            referee.play(1 - seat, rng.choice(referee.legal(1 - seat)))
    assert problem.is_met(referee.state)


def kanoka(life, hand, attack, rival, unseen, face_down=0):
    """The solver, in seat 1, is to defend and then attack, and must win."""
    referee, problem = set_up(find_puzzle("kanoka", 1))
    state = referee.state
    state.life, state.picks, state.known = life, [attack, None], [rival, []]
    state.hands, state.pile = [rival + unseen[:face_down], hand], unseen[face_down:]
    return Proof(problem), problem.belief(state)


def test_a_move_that_needs_a_good_roll_is_not_sure():
    # 666 attacks with 6. 615 defends with 4 or 6, and 665 with 5; 138 then deals 12 - 1.
    proof, belief = kanoka([5, 2], ["615", "665", "138"], "666", ["661", "661"], ["661", "661"])
    assert not proof.works(belief, Defend("615"))
    assert proof.works(belief, Defend("665"))


@pytest.mark.parametrize(("unseen", "sure"), [("661", True), ("348", False)])
def test_one_unseen_disc_that_would_hold_is_enough_to_refute(unseen, sure):
    # 138 attacks with 12, and 348 defends with 12.
    proof, belief = kanoka([5, 9], ["665", "662", "138"], "666", ["661", "661"], ["661", unseen])
    assert proof.is_sure(belief) == sure


def test_the_solver_cannot_choose_by_a_disc_that_is_face_down():
    # Both attack with 5. 523 holds only the Ta-Metru 163, and 673 only the Weaken 633.
    hand, unseen = ["268", "163", "633"], ["523", "673"]
    proof, belief = kanoka([1, 9], hand, "666", ["661"], [*unseen, "661", "661"], face_down=1)
    rivals = [world for world in belief if world.state.pile[-2:] == ["661", "661"]]
    [ply] = proof.outcomes(tuple(rivals), Defend("268"))
    assert len(ply.after) == 2
    assert all(Proof(proof.problem).is_sure((world,)) for world in ply.after)
    assert not proof.works(ply.after, Attack("163"))
    assert not proof.is_sure(ply.after)


def test_the_dice_list_every_roll_once_and_refuse_a_shuffle():
    waiting, rolled = [()], []
    while waiting:
        dice = Dice(waiting.pop())
        first = dice.choice("abc")
        rolled.append(first + (dice.choice("xy") if first == "b" else ""))
        waiting += dice.others()
    assert sorted(rolled) == ["a", "bx", "by", "c"]
    with pytest.raises(Unprovable):
        Dice(()).generator().shuffle([1, 2])


def test_the_suit_of_one_face_down_card_tells_nothing_of_the_other():
    referee, problem = set_up(next(one for one in puzzles_of("raka") if one.goal == "win"))
    state = referee.state
    state.back_rows[0], state.hands[0], state.piles = ["8S", "8H"], ["8D", "9S"], [["9H", "2S"]]
    rows = [world.state.back_rows[0] for world in problem.belief(state)]
    for shown in {card for row in rows for card in row}:
        others = {card[0] for row in rows if shown in row for card in row if card != shown}
        assert others == {"8", "9"}
