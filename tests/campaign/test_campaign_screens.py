import pytest

from cardgames_tui.campaign import steps
from cardgames_tui.campaign.scenes import opened
from cardgames_tui.campaign.shipped import shipped_book
from cardgames_tui.campaign.view import view_of
from cardgames_tui.engine.value import replace
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.screens.campaign import pages
from cardgames_tui.ui.screens.campaign.map import paint_spot
from tests.server.guest import hosted
from tests.support.app import running
from tests.support.campaign import resign, walk

BOOK = shipped_book()


async def test_from_the_menu_through_a_fight_to_the_high_seat_and_the_next_rank():
    async with running() as ui:
        await ui.press("l", "enter", "5")
        assert "Win a run with the Kitadori first." in ui.text
        await ui.press("enter", "3", *["right"] * 6)
        assert "Rukh" in ui.text and "Rakha" in ui.text
        await ui.press("enter", "down", "enter")
        foe = ui.screen.run.here.foes[0]
        assert ui.screen.run.path == (1,) and foe.twist.partition(":")[0] in ui.text
        await ui.press("enter")
        await ui.reach_decision()
        resign(ui.screen.link._table, 1)
        await ui.settle()
        await ui.reach_decision()
        await ui.press("enter")
        card = ui.screen.run.page.choices[1].label
        await ui.click(card)
        await ui.press("enter", "d", "end")
        assert card in ui.text
        await ui.press("escape")
        walk(ui.app.library, ui.screen.run)
        await ui.press("enter")
        assert "7 of 7 fights won" in ui.text and "opened rank 2" in ui.text
        await ui.press(*["down"] * 9)
        assert "chieftain of Roka" in " ".join(ui.text.split())
        await ui.press("s")
        assert "among your decks" in ui.text
        await ui.press("enter", "enter", "enter")
        assert "Rank 2 of 5" in ui.text


async def test_a_guest_loses_the_daily_run_and_finds_it_on_the_scoreboard(home):
    async with hosted(home) as ana:
        await ana.press("l", until="Today's run")
        await ana.press("2", until="go there")
        await ana.press("enter", until="A loss ends the run")
        await ana.press("enter", until="Ana, ")
        await ana.press("escape", until="Resign as Ana")
        await ana.choose("Resign as Ana", until="Yes, resign")
        assert "your run" in ana.text
        await ana.choose("Yes, resign", until="go on")
        await ana.press("enter", until="0 of 7 fights won, 0 points · place 1 today")
        await ana.press("enter", "down", until="0 wins, fell")


def painted(paint, height, *arguments):
    area = Area.blank(78, height)
    paint(area, *arguments)
    return area.canvas.text()


@pytest.mark.parametrize("scene", BOOK.scenes, ids=lambda scene: scene.name)
def test_no_scene_is_cut_short_on_the_smallest_terminal(scene):
    for seed in range(8 if any(option.gain.draw for option in scene.options) else 1):
        run = replace(steps.begin(BOOK, list(BOOK.starters)[seed], 1, seed, seed), path=(0,))
        more = seed % 2 * (scene.kind not in BOOK.kinds)
        page = view_of(BOOK, replace(run, scenes=(opened(BOOK, run, scene, more),)), 1).page
        text = painted(pages.paint_scene, 20, page, 0, print)
        assert "…" not in text and page.text.split()[-1] in text
        for choice in page.choices:
            words = f"{choice.card.text if choice.card else choice.label} {choice.about}".split()
            assert all(word in text for word in words), text


def test_every_twist_is_whole_on_the_map_and_before_its_fight():
    unseen = {foe.persona.name for foe in BOOK.opponents}
    for seed in range(6):
        run = view_of(BOOK, steps.begin(BOOK, "takri", 1, seed, seed), 1)
        for at, column in enumerate(run.map):
            for lane, spot in enumerate(column):
                if unseen & (names := {foe.name for foe in spot.foes}):
                    here = replace(run, path=(lane,) * (at + 1))
                    for text in (
                        painted(paint_spot, 7, spot),
                        painted(pages.paint_fight, 22, here),
                    ):
                        assert all(word in text for foe in spot.foes for word in foe.twist.split())
                        assert "…" not in text
                    unseen -= names
    assert not unseen
