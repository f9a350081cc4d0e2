"""A guest's series and tournaments in lines of text."""

from cardgames_tui.link.competition import Entry, Terms
from tests.server.rig import running_hub
from tests.server.test_plain_lobby_words import plain


async def test_a_plain_guest_organises_plays_and_hears_the_result(home):
    async with running_hub(home) as rig:
        ana, bo = await plain(rig, "Ana"), await plain(rig, "Bo")
        for line in ("night", "1", "1", "1", "2", "1"):
            await ana(line)
        assert "life=20." in await ana("1")
        assert "life=5." in await ana("rule life=5")
        assert "Waiting for 2 more players" in await ana("1")
        await rig.wait(1)
        assert "1 tournament open for sign-up: type night." in await bo("")
        for line in ("night", "2"):
            await bo(line)
        assert "Signed up: Ana and Bo.\nLive, 30 seconds a decision; Life: 5." in await bo("1")
        for line in ("2", "1"):
            await ana(line)
        assert "2. Random bot." in await ana("3")
        assert "Signed up: Ana and Bo." in await ana("2")
        await ana("2")
        assert "Signed up: Ana, Bo and Easy bot." in await ana("2")
        assert "Semi-final: " in await ana("1")
        await rig.wait()
        assert [room.seating.plan.rules for room in rig.hub.rooms] == [{"life": 5}]


async def test_a_plain_guest_is_led_to_the_packs_and_an_old_menu_does_not_forfeit(home):
    async with running_hub(home) as rig:
        ana, bo = rig.library("Ana"), await plain(rig, "Bo")
        sealed = Terms(("kari-ta",), "knockout", turn_seconds=300, packs="sealed")
        ana.organise(sealed, [Entry("")])
        for line in ("night", "2"):
            await bo(line)
        assert "1. Take your name off." in await bo("1")
        ana.begin_competition(1)
        await rig.wait()
        said = await bo("1")
        assert "your packs are open. Type night to go to them." in said
        assert "1. Go to your cards." in said
        assert ana.competition(1).results == ()


async def test_plain_guests_go_on_from_one_game_of_a_series_to_the_next(home):
    async with running_hub(home) as rig:
        ana = await plain(rig, "Ana")
        for line in ("series", "1", "1", "1", "1", "1", "1"):
            await ana(line)
        assert "Best of 3" in await ana("1")
        assert "Game 1 of 3: Ana 0–0 Bot" in await ana("1")
        await ana("resign")
        assert "1. Go on." in await ana("yes")
        assert "1. Play Ana 0–1 Bot; Game 2 of 3." in await ana("1")
        assert "Game 2 of 3: Ana 0–1 Bot" in await ana("1")
