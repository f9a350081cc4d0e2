"""A guest's tournament on the full screen."""

from tests.server.guest import hosted


async def test_a_guest_organises_and_plays_on_the_full_screen(home):
    async with hosted(home) as ui:
        ui.friend("Bo"), ui.friend("Cy")
        await ui.press("t", "n", "right", "enter", until="Waiting for 2 more players")
        for name in ("Bo", "Cy"):
            ui.hub.house.library(ui.hub.accounts.named(name)).sign_up(1, None)
        ui.screen.renew()
        await ui.press("enter", until=lambda: len(ui.hub.rooms) == 1)
        ui.screen.renew()
        await ui.press("enter", until="Game night")
        assert ui.room.info().competition == 1
        await ui.press("escape", until="how it works")
        await ui.press("escape", "enter", "x", "2", "2", until="Ana withdrew")
