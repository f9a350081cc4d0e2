import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import called, shortened, width_of, wrapped
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.canvas.parts.log import log_tail
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.canvas.parts.stamp import MOST_CELLS, stamped

texts = st.text("ab [/]張é\u0301\x1b\n\u200d\ufe0f\u202e❤", max_size=20)


@given(st.lists(st.tuples(st.integers(-3, 14), texts), max_size=6))
def test_no_text_changes_the_width_of_a_row_or_leaves_its_area(writes):
    whole = Area.blank(16, 1)
    whole.fill("", "#")
    for x, text in writes:
        whole.inset(2).text(x, 0, text)
    row = whole.canvas.rows[0].strip().text
    assert cell_len(row) == 16
    assert row.startswith("##") and row.endswith("##")
    assert row.isprintable()


@given(texts, st.integers(2, 12))
def test_shortened_and_wrapped_text_fits(text, width):
    assert width_of(shortened(text, width)) <= width
    assert all(width_of(row) <= width for row in wrapped(text, width))


def test_text_is_cut_with_an_ellipsis_and_wrapped_at_spaces():
    assert shortened("張三李四", 6) == "張三…"
    assert wrapped("one two three", 7) == ["one two", "three"]


def test_a_spacing_mark_takes_a_cell_and_its_row_is_redrawn_whole():
    def painted(score):
        area = Area.blank(12, 1)
        area.text(0, 0, f"राहुल {score}")
        return area.canvas

    assert (width_of("राहुल"), width_of("सीता")) == (4, 4)
    assert painted(2).changes_since(painted(1)) == [(0, 0, 12, 1)]


def test_a_meter_is_empty_only_at_zero_and_full_only_when_full():
    def bar(*arguments):
        return "".join(text for text, _ in meter(*arguments))

    assert [bar(life, 999, 4, "") for life in (999, 1, 0, -3)] == ["████", "█░░░", "░░░░", "░░░░"]
    assert [bar(accuracy, 100, 4, "") for accuracy in (93, 100, 120)] == ["███░", "████", "████"]
    assert bar(2, 4, 4, "", 1) == "██▒░"


def test_a_stamp_is_painted_once_and_old_ones_are_forgotten():
    painted = []

    @stamped
    def paint(area, number):
        painted.append(number)
        area.text(0, 0, str(number))

    area = Area.blank(90, 9)
    for number in (1, 2, 1):
        paint(area, number)
    assert (painted, area.canvas.text().strip()) == ([1, 2], "1")
    for number in range(3, 3 + MOST_CELLS // (90 * 9)):
        paint(area, number)
    paint(area, 2)
    assert painted[-1] == 2


styles = st.sampled_from(["", "bold accent", "dim on panel", "base on bad", "raised"])
scribbles = st.lists(st.tuples(st.integers(0, 11), st.integers(0, 2), texts, styles), max_size=6)


@given(scribbles, scribbles)
def test_redrawing_the_changed_regions_gives_the_new_picture(first, second):
    def painted(writes):
        area = Area.blank(12, 3)
        for write in writes:
            area.text(*write)
        return area.canvas

    def cells(canvas):
        return [list(zip(row.chars, row.styles, strict=True)) for row in canvas.rows]

    old, new = painted(first), painted(second)
    shown, wanted = cells(old), cells(new)
    for x, y, width, height in new.changes_since(old):
        assert (x, width) == (0, 12)
        shown[y : y + height] = wanted[y : y + height]
    assert shown == wanted == cells(new)
    assert new.changes_since(painted(second)) == []


@pytest.mark.parametrize(
    ("width", "shown"),
    [
        (25, "m mute  h history  q quit"),
        (24, "m mute  q quit  > more"),
        (21, "q quit  > more"),
        (13, "q quit"),
        (5, ""),
    ],
)
def test_a_crowded_keys_line_spares_the_way_out_and_cuts_no_label(width, shown):
    area, labels = Area.blank(width, 1), {"m": "mute", "h": "history", "q": "quit"}
    keys_line(area, [Command(key, print, label) for key, label in labels.items()])
    assert area.canvas.text() == shown


@pytest.mark.parametrize(
    ("width", "shown"),
    [(31, "t hint  l log  ? rules  esc"), (26, "t hint  l log  ?  esc"), (20, "?  esc  > more")],
)
def test_only_help_and_escape_are_ever_listed_without_a_label(width, shown):
    area, labels = Area.blank(width, 1), {"t": "hint", "l": "log", "?": "rules", "escape": "menu"}
    keys_line(area, [Command(key, print, label) for key, label in labels.items()])
    assert area.canvas.text() == shown


@pytest.mark.parametrize(
    ("height", "shown"),
    [(1, ["Bo is out."]), (2, ["", "Bo is out."]), (3, ["Ana hits Bo", "for 10.", "Bo is out."])],
)
def test_a_log_never_begins_in_the_middle_of_a_line(height, shown):
    log_tail(area := Area.blank(12, height), ["Ana hits Bo for 10.", "Bo is out."], ("Ana", "Bo"))
    assert area.canvas.text().split("\n") == shown


@pytest.mark.parametrize(
    ("names", "first"),
    [
        (["Ana Lee", "Ana Ray"], "Ana Lee"),
        (["Wolfgang Amadeus Mozart", "Bo"], "Wolfgang"),
        (["Maximiliana Oglethorpe", "Maximiliana Featherstone"], "Oglethorpe"),
        (["Normal bot 2", "Normal bot 1"], "Normal bo…"),
    ],
)
def test_a_name_that_is_too_wide_keeps_the_word_that_tells_it_apart(names, first):
    assert called(names, 0, 10) == first
