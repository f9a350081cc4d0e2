"""Title screens, each game's own table, and the victory moment."""

import pytest

from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.log import log_lines
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.look import Look, values_of
from tests.support.app import plan_for, running

SIZES = [(80, 24), (120, 40), (200, 50)]


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize("game", GAMES)
async def test_a_title_screen_is_whole_at_every_size(game):
    info = GAMES[game]
    async with running() as ui:
        await ui.press(str(list(GAMES).index(game) + 1))
        for size in SIZES:
            await ui.resize(*size)
            assert "…" not in ui.text
            assert info.credit in ui.text and f"{2 + info.has_lesson}  Rules" in ui.text
            assert all(word in ui.text for word in info.tagline.split())


async def test_the_title_screen_starts_the_last_set_up_again():
    async with running() as ui:
        await ui.press("1", "2", *"Zoë", "down", "right", "enter")
        first = ui.screen.seated.players
    async with running() as ui:
        await ui.press("1")
        assert f"Play: Zoë, {first[1].bot} bot" in ui.text
        await ui.press("enter")
        assert ui.screen.seated.players == first


def test_no_two_games_have_the_same_table():
    tables = [values_of(Look(hue=menu_art_for(info).hue))["base"] for info in GAMES.values()]
    assert len(set(tables)) == len(GAMES)


def test_with_256_colours_the_table_is_grey():
    values = values_of(Look(millions=False, hue="sea"))
    assert [len(set(bytes.fromhex(values[name][1:]))) for name in ("base", "raised")] == [1, 1]


def test_without_colour_only_the_playing_card_in_focus_is_reversed():
    papers = ("card", "card_dim", "card_lit")
    styles = [Look(colours="none").style("pip_black", paper) for paper in papers]
    assert [str(style) for style in styles] == ["none", "dim", "reverse"]


@pytest.mark.parametrize("game", GAMES)
def test_a_cover_fills_the_smallest_room(game):
    area = Area.blank(42, 7)
    menu_art_for(GAMES[game]).paint(area)
    assert "…" not in area.canvas.text() and len(squeezed(area.canvas.text())) > 40


def test_the_log_colours_whole_names_only():
    gap, line = log_lines(["Turn 2: Bot 2 hits Bo, not Bob (.*)."], ("Bo", "Bot 2", ".*"), 80)
    assert [span for span in line if span[1] != "text"] == [
        ("Bot 2", "rose"),
        ("Bo", "teal"),
        (".*", "sand"),
    ]
    assert gap == ""


async def pictures_after_resigning(players, motion="full"):
    """The result, a second on, five seconds on, and six."""
    async with running(plan_for("kanoka", players), speed="normal") as ui:
        ui.app.prefer(replace(ui.app.preferences, motion=motion))
        await ui.reach_decision()
        await ui.press("escape")
        await ui.click("Resign as")
        await ui.click("Yes, resign")
        await ui.reach_decision()
        pictures = []
        for seconds in (0.5, 0.5, 4, 1):
            ui.wait(seconds)
            pictures.append(ui.text)
        return pictures


async def test_confetti_falls_on_a_win_and_then_stops():
    early, later, after, long_after = await pictures_after_resigning("Ana,Bo")
    assert len({early, later, after}) == 3 and after == long_after


@pytest.mark.parametrize(("players", "motion"), [("Ana,bot", "full"), ("Ana,Bo", "reduced")])
async def test_nothing_falls_on_a_defeat_or_with_reduced_motion(players, motion):
    assert len(set(await pictures_after_resigning(players, motion))) == 1
