import pytest

from cardgames_tui.analysis.summary import summary
from cardgames_tui.engine.value import replace
from cardgames_tui.link.review import Review, ReviewedMove
from cardgames_tui.ui.words.review_words import conclusions, moments

REVIEW = Review(
    names=("Ana", "Bo"),
    chances=((0.5, 0.5), (0.7, 0.3), (0.4, 0.6), (0, 1)),
    shares=(0, 1),
    moves=(
        ReviewedMove(1, 0, 1, "a", "best", edge=0.1, stake=0.2, card="Wolf"),
        ReviewedMove(2, 1, 1, "b", "mistake", loss=0.1, stake=0.1),
        ReviewedMove(3, 0, 2, "c", "mistake", loss=0.1, stake=0.2, card="Hare"),
        ReviewedMove(4, 0, 3, "d", "blunder", loss=0.2, stake=0.2),
    ),
)


def test_luck_is_what_the_decisions_leave_unexplained():
    ana, bo = summary(REVIEW, 0), summary(REVIEW, 1)
    assert (ana.skill, ana.luck, ana.luck_share) == pytest.approx((-0.2, -0.3, 0.6))
    assert (bo.skill, bo.luck) == pytest.approx((0.2, 0.3))


def test_the_costliest_fault_leads_and_the_best_card_is_the_one_that_raised_the_chart():
    ana = summary(REVIEW, 0)
    assert ([move.label for move in ana.faults], ana.best_move.label) == (["d", "c"], "a")
    assert ana.card == ("Wolf", pytest.approx(0.2))


@pytest.mark.parametrize(
    ("luck", "skill", "said"),
    [
        (-0.3, -0.2, "Explains about 60% of the result. "
         "The cards cut Ana's chance by 30 points. The players' moves cut it by 20."),
        (0.9, -1.4, "Explains none of the result. "
         "Summed duel by duel, the cards gave Ana 90 points; moves took 140."),
        (-2.65, 2.4, "Explains all of the result. "
         "Summed duel by duel, the cards took 265 points from Ana; moves gave 240."),
        (-0.6, 0.1, "Explains all of the result. "
         "The cards cut Ana's chance by 60 points. The players' moves raised it by 10."),
        (0.2, -0.2, "Explains none of the result. "
         "The cards raised Ana's chance by 20 points. The players' moves cut it by 20."),
    ],
)  # fmt: skip
def test_luck_is_blamed_only_for_a_result_that_it_pulled_towards(luck, skill, said):
    found = replace(summary(REVIEW, 0), luck=luck, skill=skill)
    assert conclusions(replace(REVIEW, unit="duel"), 0, found)[0] == ("Luck", said)


def test_the_three_that_mattered_come_from_different_turns_if_they_can():
    def order(*turns):
        moves = [
            ReviewedMove(at, 0, turn, "", "mistake", loss=0.3 - at / 100, stake=0.3)
            for at, turn in enumerate(turns)
        ]
        return [move.number for move in moments(summary(replace(REVIEW, moves=moves), 0))]

    assert order(1, 1, 1, 2, 3) == [0, 3, 4, 1, 2]
    assert order(1, 1, 1, 2) == [0, 1, 3, 2]


def test_luck_gets_no_share_of_a_resignation():
    given_up = replace(REVIEW, shares=(0.4, 0.6))
    assert conclusions(given_up, 0, summary(given_up, 0))[0][1] == (
        "Until the resignation, the cards raised Ana's chance by 10 points. "
        "The players' moves cut it by 20."
    )
