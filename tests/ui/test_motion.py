import pytest

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts import motion
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.sprite import paste
from cardgames_tui.ui.screens.play.animator import until_next_frame


def named(name):
    return lambda area: box(area).text(0, 0, name)


def where(table, word):
    rows = table.canvas.text().split("\n")
    return [(row.index(word), y) for y, row in enumerate(rows) if word in row]


@pytest.fixture
def table():
    return Area.blank(40, 20)


@pytest.mark.parametrize(("progress", "place"), [(0, (1, 16)), (0.5, (11, 9)), (1, (21, 2))])
def test_a_card_travels_whole(table, progress, place):
    motion.travel(table, named("Ox"), table.part(0, 15, 8, 4), table.part(20, 1, 8, 4), progress)
    assert where(table, "Ox") == [place]


@pytest.mark.parametrize(("progress", "seen"), [(0.1, "back"), (0.5, "face"), (1, "face")])
def test_a_card_turns_over(table, progress, seen):
    source, large = table.part(0, 0, 6, 3), table.middle(20, 10)
    motion.turn_over(table, named("back"), named("face"), source, large, progress)
    assert [side for side in ("back", "face") if where(table, side)] == [seen]


@pytest.mark.parametrize(("progress", "place"), [(motion.IMPACT, (1, 4)), (1, (21, 16))])
def test_a_lunge_reaches_the_edge_of_its_target_and_comes_back(table, progress, place):
    attacker, target = table.part(20, 15, 8, 4), table.part(0, 0, 8, 4)
    named("Ox")(attacker)
    named("Elk")(target)
    motion.lunge(table, attacker, target, progress)
    assert (where(table, "Ox"), where(table, "Elk")) == ([place], [(1, 1)])


@pytest.mark.parametrize("progress", [0.01, 0.5, 1])
def test_a_mark_is_only_ever_on_its_target(table, progress):
    motion.land(table, table.part(10, 5, 10, 5), "−4", "bad", progress)
    assert where(table, "−4") == [(14, 8)]


def test_a_card_breaks_up_into_nothing():
    left = []
    for progress in (0, 0.7, 1):
        table = Area.blank(40, 20)
        table.middle(12, 5).fill("", "#")
        motion.break_up(table, table.middle(12, 5), progress)
        left.append(table.canvas.text().count("#"))
    assert 60 == left[0] > left[1] > left[2] == 0


def test_the_last_blow_fades_all_but_the_loser(table):
    table.fill("good", "#")
    motion.last_blow(table, table.row(0), "out", "Bo is out", 1)
    assert [table.canvas.rows[y].styles[0] for y in (0, 1)] == ["good on base", "faint on base"]
    assert where(table, "Bo is out")


def test_a_wide_character_is_never_cut_in_half(table):
    sprite = Area.blank(6, 1)
    sprite.text(0, 0, "火水木")
    paste(table.part(1, 0, 4), sprite, 0, 0)
    assert table.canvas.rows[0].chars[:6] == [" ", " ", "水", "", " ", " "]


@pytest.mark.parametrize("late", [-0.002, 0, 0.01])
def test_a_frame_that_is_early_or_late_does_not_move_the_next(late):
    assert 100 + late + until_next_frame(100 + late) == pytest.approx(100 + 1 / 30)
