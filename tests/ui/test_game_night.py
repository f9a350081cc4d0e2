"""Game night's screens, at home."""

import threading
from random import Random

import pytest

from cardgames_tui.competition.progress import Progress
from cardgames_tui.engine.value import replace
from cardgames_tui.link.competition import Competition, Competitor, Entry, Terms
from cardgames_tui.link.messages import Resign
from cardgames_tui.simulation import unseen
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.screens.night.competition import FOOT, views_of
from cardgames_tui.ui.screens.night.names import initials
from cardgames_tui.ui.screens.night.standings import paint_standings
from tests.support.app import plan_for, running


async def first_seat_resigns(ui):
    ui.screen.link.send(Resign(0))
    ui.wait(5)
    await ui.settle()


async def test_a_knockout_goes_from_the_menu_to_its_podium():
    async with running() as ui:
        await ui.press("t", "n", "right", "down", "down", "down", "down", "left")
        assert "2 games in all" in ui.text
        await ui.press("down", *"Ana", "down", "left", "left", *"Bo")
        await ui.press("down", "left", "left", "left", *"Cy", "enter")
        names = ui.screen.progress.names
        assert f"Next  {names[1]} v {names[2]} · Semi-final" in ui.text
        await ui.press("enter")
        await first_seat_resigns(ui)
        assert f"Semi-final: {names[2]} beat {names[1]}" in ui.text
        assert "rematch" not in ui.text
        await ui.press("enter", "x", "2")
        assert "forfeits this pairing, and is out." in ui.text
        await ui.press("2")
        assert f"{names[2]} is the champion!" in ui.text
        await ui.press("enter", "end", "x", "2")
        assert "Finished" not in ui.text
        assert ui.app.library.competitions() == []


async def test_a_tournament_of_one_game_has_house_rules_and_a_rotation_has_none():
    async with running() as ui:
        await ui.press("t", "n")
        while "▸ Life" not in ui.text:
            await ui.press("up")
        await ui.press("7")
        assert "not rated: house rules" in ui.text
        await ui.press("enter", "enter")
        assert ui.referee.setup.rules.life == 7
        ui.app.open_game_night()
        await ui.settle()
        assert "▸ Kanoka round robin" in ui.text
        await ui.press("n", "down", "down", "right")
        assert "house rules" not in ui.text.lower()
        await ui.press("enter")
        assert ui.screen.progress.terms == Terms(("kanoka", "kari-ta"), "round-robin")


async def test_the_game_that_the_bots_are_playing_is_shown(monkeypatch):
    finish = threading.Event()
    monkeypatch.setattr(unseen, "winner_of", lambda plan: finish.wait() and 0)
    async with running() as ui:
        entries = [Entry(name, "random") for name in "ABCD"]
        ui.app.open_competition(ui.app.library.organise(Terms(("raka",), "knockout"), entries))
        try:
            await ui.settle()
            first = ui.screen.progress.names[0], ui.screen.progress.names[3]
            assert "Now   {} v {} · Semi-final".format(*first) in ui.text
        finally:
            finish.set()


def test_the_columns_of_names_that_begin_alike_have_different_heads():
    names = ("Ana", "Al", "Hard bot B", "Hard bot C", "Player 12", "Player 13")
    progress = Progress(
        Competition(1, Terms(("raka",), "round-robin"), tuple(map(Competitor, names)))
    )
    assert initials(progress, 3) == ["Ana", "Al", "B", "C", "12", "13"]
    assert initials(progress, 6) == ["Ana", "Al", "Hard B", "Hard C", "Pla 12", "Pla 13"]
    names = tuple(map(Competitor, ("Easy bot", "Normal bot", "Normal bot B")))
    progress = Progress(Competition(1, Terms(("raka",), "round-robin"), names))
    assert initials(progress, 6) == ["Easy", "Normal", "Norm B"]


def test_the_standings_keep_their_heads_apart_where_there_is_room():
    names = tuple(map(Competitor, ("Ana", "Normal bot", "Normal bot B", "Normal bot C")))
    progress = Progress(Competition(1, Terms(("raka",), "round-robin"), names))
    paint_standings(area := Area.blank(78, 5), progress, None)
    assert "Normal   Normal B  Normal C" in area.canvas.text()


async def test_a_series_from_the_set_up_goes_from_game_to_game_with_its_score():
    async with running() as ui:
        await ui.press("1", "2", *"Ana", "down", "left", "left", "left", *"Bo")
        while "▸ Series" not in ui.text:
            await ui.press("down")
        await ui.press("right", "enter")
        await first_seat_resigns(ui)
        await ui.press("enter")
        assert ui.referee.setup.names == ("Bo", "Ana")
        await ui.reach_decision()
        assert "Game 2 of 3: Ana 0–1 Bo" in ui.text


@pytest.mark.parametrize("format", ["round-robin", "knockout", "series"])
@pytest.mark.parametrize("count", [3, 5, 9, 16])
def test_every_picture_shows_everybody_on_the_smallest_screen(format, count):
    rng, count = Random(count), min(count, 5) if format == "series" else count
    entrants = tuple(Competitor(f"Normal bot {letter}") for letter in "BCDEFGHIJKLMNOPQ"[:count])
    competition = Competition(1, Terms(("kata-basic",), format), entrants)
    for to_the_end in (False, True):
        while (now := Progress(competition)).due:
            results = [fixture.result(rng.randrange(2)) for fixture in now.due]
            competition = replace(competition, results=(*competition.results, *results))
            if not to_the_end:
                break
        for view in views_of(now := Progress(competition)):
            area = Area.blank(78, 22 - FOOT * (not now.is_over))
            view.paint(area, now, None)
            text, shown = area.canvas.text(), view.name not in ("podium", "play-off")
            assert "…" not in text
            assert not shown or all(
                name in text or name.replace("bot ", "") in text for name in now.names
            )


@pytest.mark.parametrize("size", [(80, 24), (110, 34), (110, 38)])
async def test_the_whole_menu_fits_with_a_game_to_continue(size):
    async with running(plan_for("kanoka", "Ana,Bo"), size) as ui:
        ui.app.open_menu()
        await ui.settle()
        assert all(row in ui.text for row in ("Continue", "Game night", "Settings"))
