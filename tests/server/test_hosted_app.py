"""The hosted screens, with no terminal, on a real socket to a hub in this process."""

import asyncio

from cardgames_tui.link.hosted.lobby import Enter, Leave, Say
from cardgames_tui.link.messages import Resign, Update
from tests.server.guest import hosted
from tests.server.rig import table_for


async def test_a_bot_takes_an_away_seat_from_the_menu_and_the_lobby_keeps_ones_own(
    home, monkeypatch
):
    async with hosted(home) as ana:
        await ana.press("n", "1", "enter", until="Waiting for 1 more player")
        bo = ana.friend("Bo")
        bo.send(Enter(1))
        bo.abort()
        await ana.press(until="Bo is away: wait, or esc for a bot")
        await ana.press("escape", until="Let a bot play for Bo")
        await ana.choose("Let a bot", until=", a bot will stand in.")
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(loop, "time", lambda usual=loop.time: usual() + 121)
        await ana.until("A bot plays for Bo")
        await ana.press("escape", until="Lobby")
        await ana.choose("Lobby", until="your move")
        await ana.press("enter", until="Ana, choose a disc")


async def test_pass_and_play_on_one_connection_opens_behind_the_curtain(home):
    async with hosted(home) as ana:
        await ana.press("n", "1", "left", *"gran", until="At this keyboard")
        await ana.press("enter", until="Pass to ")


async def test_the_form_is_remembered_and_shows_the_hubs_refusal(home):
    async with hosted(home) as ana:
        await ana.press("n", "1", "left", *"ana", "down", "down")
        await ana.press("down", "right", "down", "right", "enter")
        await ana.press(until="Two players are called 'ana'")
        await ana.press("escape", "n", "1", until="By code only")
        assert "30 seconds" in ana.text
        await ana.press("backspace", "enter", until="Pass to ")


async def test_a_timer_may_fall_between_a_rematch_and_its_first_update(home):
    async with hosted(home) as ana:
        await ana.press("n", "1", "enter", until="Waiting for 1 more player")
        await ana.press("b", until="Ana, choose a disc")
        ana.app.client.receive(ana.app.page.seated)
        ana.app.page.advance()
        assert "Ana, choose a disc" in ana.text


async def test_the_turn_timer_plays_the_default_wherever_the_cursor_is(home, monkeypatch):
    async with hosted(home) as ana:
        await ana.press("n", "1", "down", "down", "down", "right", until="30 seconds")
        await ana.press("enter", until="Waiting for 1 more player")
        bo = ana.friend("Bo")
        bo.send(Enter(1))
        await ana.until("Ana, choose a disc")
        prompt, before = ana.room.table.prompts.pending[0], ana.text
        await ana.press("right")
        assert ana.text != before
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(loop, "time", lambda usual=loop.time: usual() + 31)
        await ana.until("Ana ran out of time")
        assert bo.last(Update).views[1].picks[0] == prompt.choices[prompt.default].move.disc


async def test_the_cursor_stays_on_its_table_while_others_come_and_go(home):
    async with hosted(home) as ana:
        bo, cy = ana.friend("Bo"), ana.friend("Cy")
        bo.send(table_for("kanoka"))
        cy.send(table_for("raka"))
        await ana.until("Raka")
        await ana.press("end", until="▸ Raka")
        bo.send(Leave())
        await ana.until(lambda: "Kanoka" not in ana.text)
        assert "▸ Raka" in ana.text
        assert "join  w watch" in ana.text
        await ana.press("w", until="Waiting for 1 more player")
        assert "Table code" not in ana.text
        assert "start with bots" not in ana.text


async def test_the_lobby_opens_with_the_cursor_on_a_free_seat(home):
    async with hosted(home) as ana:
        ana.friend("Bo").send(table_for("raka"))
        await ana.until("1 seat free")
        assert "▸ n  New table" in ana.text
        await ana.press("n", "escape", until="▸ Raka")


async def test_the_mouse_opens_the_chat_and_joins_a_table(home):
    async with hosted(home) as ana:
        ana.friend("Bo").send(table_for())
        await ana.until("1 seat free")
        await ana.click("Nobody has said")
        await ana.until("Chat · lobby")
        await ana.press("escape")
        await ana.click("1 seat free")
        await ana.click("enter ready")
        await ana.until("Kanoka · duel 1")


async def test_muting_hides_one_person_or_everybody(home):
    async with hosted(home) as ana:
        ana.friend("Bo").send(Say("spam"))
        ana.friend("Cy").send(Say("hello"))
        await ana.until("Cy: hello")
        await ana.press("m")
        await ana.choose("Mute Bo", until="Unmute Bo")
        await ana.press("escape", until="Cy: hello")
        assert "spam" not in ana.text
        await ana.press("m", "1", "escape", until="Chat is muted.")


async def test_a_guest_is_taught_a_game_and_then_plays_one_and_replays_it(home):
    async with hosted(home) as ana:
        await ana.press("n", "g", until="Kanoka · duel 1")
        assert ana.visitor.own_table is not None
        await ana.press("escape")
        await ana.choose("Lobby", until="Here: 1")
        assert ana.visitor.own_table is None
        await ana.press("n", "1", "enter", until="Waiting for 1 more player")
        await ana.press("b", until="Ana, choose a disc")
        ana.client.link.send(Resign(0))
        ana.client.leave_table()
        await ana.until("Here: 1")
        await ana.press("h", until="Bot won")
        assert "export" not in ana.text
        await ana.press("enter", until="Replay")


async def test_a_guest_makes_a_deck_and_opens_a_table_with_it(home):
    async with hosted(home) as ana:
        await ana.press("d", until="this server")
        await ana.press("c", until="not saved")
        name = ana.screen.working.name
        await ana.press("p", until="Who plays")
        await ana.press("enter", until="Table code")
        assert f"Deck: {name}" in ana.text


async def test_the_smallest_lobby_labels_every_key(home):
    async with hosted(home) as ana:
        await ana.until(
            "enter new  c code  / chat  h history  d decks  s settings  ? rules  q quit"
        )
