from cardgames_tui.link.hosted.lobby import Enter
from cardgames_tui.link.messages import Update, WantAssist
from tests.server.guest import hosted
from tests.server.rig import running_hub, table_for
from tests.support.assist import ask_for


async def test_help_follows_the_account_up_to_the_tables_terms_even_after_a_restart(home):
    async with running_hub(home) as rig:
        ask_for(rig.library("Ana"), "guide")
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        ana.send(table_for(most_assist="preview"))
        bo.send(Enter(1))
        bo.send(WantAssist(1, "none"))
        assert "no guide" in ana.table.terms
        assert ana.last(Update).assists | bo.last(Update).assists == {0: "preview", 1: "none"}
    async with running_hub(home) as rig:
        assert rig.connect("Ana").last(Update).assists == {0: "preview"}


async def test_a_guest_sets_the_terms_in_the_form_and_their_help_in_the_menu(home):
    async with hosted(home) as ana:
        await ana.press("n", "1", *["down"] * 5, "right", "enter", until="no guide")
        await ana.press("b", until="Ana, choose a disc")
        await ana.press("escape", until="Help: preview, the most at this table")
        await ana.press("3", until="Help: none")
