from cardgames_tui.games import GAMES
from tests.support.app import plan_for, running


async def test_a_rated_game_warns_before_help_and_its_change_reaches_the_profile():
    async with running(plan_for("kanoka", seed=None), assist="preview") as ui:
        await ui.reach_decision()
        assert "─ Rated ─" in ui.text
        await ui.take_defaults(1)
        await ui.reach_decision()
        await ui.press("t")
        assert "Take a hint?" in ui.text
        await ui.press("enter", "escape")
        assert "counts it as lost" in ui.text
        await ui.press("3")
        assert "Switch on the guide?" in ui.text
        await ui.press("2")
        assert "Help: none" in ui.text and "─ Rated ─" in ui.text
        await ui.press("4", "2")
        assert "Rating: Ana 1370 (-130)" in ui.text
        await ui.press("escape", "h", "t")
        assert "1370?" in ui.text and "at best 1500 · last game -130" in ui.text
        assert "Bot (normal)          0    1     0" in ui.text
        await ui.press("home")
        assert "would beat it" in ui.text
        await ui.press("right")
        assert "Ratings · Kari-Ta" in ui.text and "Nobody is rated yet" in ui.text


async def test_the_set_up_says_whether_the_game_will_be_rated():
    async with running(assist="preview") as ui:
        ui.app.open_setup(GAMES["kanoka"])
        await ui.settle()
        assert "new game · rated" in ui.text
        await ui.press("up", "up", "right")
        assert "new game · not rated: house rules" in ui.text
