"""Whatever the hub says, and whenever, it breaks no dialog and turns no typing into moves."""

import asyncio
from unittest.mock import call, patch

import pytest
from textual.widgets import Input

from cardgames_tui.link.hosted.lobby import Chat, Enter, Leave, Notice, Say, UseCode, Welcome
from cardgames_tui.link.hosted.wire import pack
from cardgames_tui.link.messages import Pause, Rematch, Request, Resign, Undo, Update, WantHint
from cardgames_tui.ui.screens.play.screen import GameScreen
from tests.server.guest import hosted
from tests.server.rig import table_for

LINE = "back in 5 min, r u ok? q"
"""Nearly every character is a key of the game."""


def watch_requests(guest):
    """All that the guest asks of a table from now on."""
    asked, handle = [], guest.hub.handle

    def noting(visitor, request):
        if visitor is guest.visitor and isinstance(request, Request):
            asked.append(request)
        handle(visitor, request)

    guest.hub.handle = noting
    return asked


async def open_table(guest, game="kanoka"):
    guest.client.open_table(table_for(game))
    await guest.until("Table code")


def draft(guest):
    field = guest.app.focused
    assert isinstance(field, Input), guest.text
    return field.value, field.cursor_position


def last_said(friend):
    lines = friend.last(Chat).lines
    return lines[-1].text if lines else None


async def test_whoever_chats_while_a_game_ends_comes_back_to_its_result(home):
    async with hosted(home) as ana:
        ana.app.speed = "normal"
        await open_table(ana)
        await ana.type("/gg")
        bo = ana.friend("Bo")
        bo.send(Enter(1))
        bo.send(Resign(1))
        await ana.until("Kanoka is over.")
        await ana.press("enter", "r", until="Rematch: waiting for Bo")


async def test_a_rematch_with_somebody_who_has_left_says_what_it_lacks(home):
    async with hosted(home) as ana:
        await open_table(ana)
        bo = ana.friend("Bo")
        for request in (Enter(1), Resign(1), Leave()):
            bo.send(request)
        await ana.until("Bo has left")
        assert "esc lobby" in ana.text
        await ana.press("r", until="Bo has left. No rematch without them")
        bo.send(Enter(1))
        await ana.until("Rematch: waiting for Bo")


async def test_the_others_are_told_when_a_player_is_back(home):
    async with hosted(home) as ana:
        await open_table(ana)
        bo = ana.friend("Bo")
        bo.send(Enter(1))
        bo.send(Leave())
        await ana.until("Bo is away")
        bo.send(Enter(1))
        await ana.until("Bo is back.")
        assert bo.all(Notice) == []


async def test_at_a_result_the_next_table_has_a_key_that_is_not_the_reviews(home):
    async with hosted(home) as ana:
        bo, cy = ana.friend("Bo"), ana.friend("Cy")
        await open_table(ana)
        bo.send(Enter(1))
        await ana.until("choose a disc")
        ana.client.leave_table()
        await ana.until("Here: ")
        await open_table(ana)
        cy.send(Enter(2))
        await ana.until("y next")
        cy.send(Resign(1))
        await ana.until("y review")
        assert "n next" in ana.text
        await ana.press("n", until="choose a disc")
        assert ana.client.at.table.id == 1


async def test_somebody_who_is_reading_the_rules_is_warned_before_their_time_is_up(home):
    async with hosted(home) as ana:
        ana.client.open_table(table_for("kanoka", turn_seconds=30))
        await ana.until("Table code")
        ana.friend("Bo").send(Enter(1))
        await ana.until("choose a disc")
        await ana.press("?")
        now = ana.app.clock()
        ana.app.clock = lambda: now + 21
        await ana.until("left to move.")


async def test_a_spectator_is_offered_no_rematch(home):
    async with hosted(home) as ana:
        bo = ana.friend("Bo")
        bo.send(table_for("kanoka", "me,bot"))
        ana.client.enter(1, only_watch=True)
        await ana.until("Watching")
        await ana.press("escape", until="You are watching")
        assert "your seat" not in ana.text
        await ana.press("escape")
        bo.send(Resign(0))
        await ana.until("game over")
        assert "rematch" not in ana.text


async def test_a_half_typed_line_survives_a_start_an_end_a_rematch_and_the_tables_closing(home):
    async with hosted(home) as ana:
        await open_table(ana)
        asked, bo = watch_requests(ana), ana.friend("Bo")
        await ana.type("/back in min")
        await ana.press(*["left"] * 3)
        bo.send(Enter(1))
        await ana.until("Kanoka is in play. It is your turn.")
        await ana.type("5 ")
        assert draft(ana) == ("back in 5 min", 10)
        bo.send(Resign(1))
        await ana.until("Kanoka is over.")
        await ana.type("r q ")
        assert asked == []
        ana.client.link.send(Rematch())
        bo.send(Rematch())
        await ana.until("Kanoka is in play.")
        await ana.type("1 ")
        assert draft(ana) == ("back in 5 r q 1 min", 16)
        ana.hub._close_room(ana.room)
        await ana.until("That table has closed.")
        assert "Chat · lobby" in ana.text
        await ana.type("n ")
        await ana.press("enter", until="Ana: back in 5 r q 1 n min")
        assert asked == [Rematch()]


@pytest.mark.parametrize("turns", [0, 1, 3, 10, 30, 100])
async def test_a_burst_of_keys_is_chat_wherever_in_it_the_game_begins(home, turns):
    async with hosted(home) as ana:
        ana.app.speed = "slow"
        await open_table(ana)
        asked, bo = watch_requests(ana), ana.friend("Bo")
        for key in f"/{LINE}":
            ana.app.post_message(ana.key(key))
        for _ in range(turns):
            await asyncio.sleep(0)
        bo.send(Enter(1))
        await ana.until("is in play")
        await ana.press("enter", until=lambda: last_said(bo))
        assert (last_said(bo), asked) == (LINE, [])


async def test_slash_opens_the_chat_during_an_animation(home):
    async with hosted(home) as ana:
        await open_table(ana)
        ana.app.speed = "slow"
        await ana.press("b", until="any key skip")
        asked = watch_requests(ana)
        await ana.type(f"/{LINE}")
        assert (draft(ana)[0], asked) == (LINE, [])


@pytest.mark.parametrize("game", ["raka", "kari-ta", "kata-basic", "showdown"])
async def test_no_game_takes_the_keys_from_the_chat_as_it_begins(home, game):
    async with hosted(home) as ana:
        await open_table(ana, game)
        asked, bo = watch_requests(ana), ana.friend("Bo", game)
        await ana.type("/so ")
        bo.send(Enter(1))
        await ana.until("is in play")
        await ana.type(LINE)
        assert draft(ana)[0] == f"so {LINE}"
        assert set(asked) <= {Pause()}


async def test_the_bell_and_the_title_call_somebody_who_is_chatting(home):
    async with hosted(home) as ana:
        await open_table(ana)
        written = []
        ana.app._driver.write = written.append
        await ana.type("/brb")
        ana.friend("Bo").send(Enter(1))
        await ana.until("It is your turn.")
        assert "\a" in written
        assert "Your turn: Kanoka" in "".join(written)


async def test_a_half_typed_code_never_turns_into_moves(home):
    async with hosted(home) as ana:
        bo = ana.friend("Bo")
        bo.send(table_for(seats="open,me"))
        asked = watch_requests(ana)
        await ana.type("cAB")
        ana.client.enter(1, ready=True)
        await ana.until(lambda: isinstance(ana.app.page, GameScreen))
        await ana.type("5 1")
        await ana.press("enter", until="You are at a table now.")
        assert (draft(ana)[0], asked) == ("AB5 1", [])
        await ana.press("escape", until="choose a disc")


async def test_a_dialog_opens_empty_each_time(home):
    async with hosted(home) as ana:
        await ana.press(*"/a/b", "enter", until="Ana: a/b")
        await ana.press("/")
        assert draft(ana) == ("", 0)


AT_A_GAME = {
    "chat": ["/"],
    "log": ["l"],
    "rules": ["?"],
    "menu": ["escape"],
    "mute": ["escape", "Mute"],
    "settings": ["escape", "Settings"],
    "resign": ["escape", "Resign"],
    "chat over the rules": ["?", "/"],
}


async def cover(guest, steps):
    """Open the dialog, unless it still is."""
    if guest.screen is guest.app.page:
        for step in steps:
            await (guest.choose if step.istitle() else guest.press)(step)
    assert guest.screen is not guest.app.page


async def has_heard(guest):
    """Messages come in order, so when this one shows, all before it have been taken."""
    # A later notice may take its place before the screen is looked at.
    with patch.object(guest.client, "set_notice", wraps=guest.client.set_notice) as heard:
        guest.visitor.send(Notice("Hear this."))
        await guest.until(lambda: call("Hear this.") in heard.call_args_list)
    assert guest.text.strip()


@pytest.mark.parametrize(
    ("role", "dialog"),
    [
        (role, dialog)
        for role in ("player", "spectator")
        for dialog in AT_A_GAME
        if (role, dialog) != ("spectator", "resign")
    ],
)
async def test_every_message_is_safe_under_every_dialog_of_a_game(home, role, dialog):
    async with hosted(home) as ana:
        bo, cy = ana.friend("Bo"), ana.friend("Cy")
        bo.send(table_for())
        if role == "spectator":
            cy.send(Enter(1))
        ana.client.enter(1, ready=True)
        await ana.until(lambda: ana.client.update)
        other = cy.visitor if role == "spectator" else ana.visitor

        def hint_and_refusal():
            for ask in ana.client.update.asks:
                ana.visitor.data_received(pack(WantHint(ask.seat, ask.number), "kanoka"))
            ana.visitor.data_received(pack(Undo(1, 99), "kanoka"))

        def end_and_rematch():
            bo.send(Resign(0))
            ana.hub.handle(other, Rematch())
            bo.send(Rematch())
            assert not bo.last(Update).ending

        for event in (
            lambda: bo.ask and bo.take_default(),
            hint_and_refusal,
            lambda: bo.send(Say("hello")),
            end_and_rematch,
            lambda: bo.send(Leave()),
            lambda: bo.send(Enter(1)),
            lambda: ana.hub._close_room(ana.room),
        ):
            await cover(ana, AT_A_GAME[dialog])
            event()
            await has_heard(ana)
        await ana.press(*["escape"] * ("chat" in dialog), until="New table")


@pytest.mark.parametrize("role", ["player", "spectator"])
@pytest.mark.parametrize("key", ["/", "l", "?"])
async def test_a_rematch_may_begin_under_each_dialog_of_the_end_screen(home, role, key):
    async with hosted(home) as ana:
        bo, cy = ana.friend("Bo"), ana.friend("Cy")
        bo.send(table_for())
        if role == "spectator":
            cy.send(Enter(1))
        ana.client.enter(1, ready=True)
        await ana.until(lambda: ana.client.update)
        bo.send(Resign(0))
        await ana.until("game over")
        cy.send(Rematch())
        await ana.press("r", key)
        await has_heard(ana)
        bo.send(Rematch())
        await ana.until(lambda: not ana.client.update.ending)
        await ana.press(*["escape"] * (ana.screen is not ana.app.page), until="Kanoka · ")
        assert "game over" not in ana.text


@pytest.mark.parametrize("key", ["/", "c", "m", "s", "?"])
async def test_every_message_is_safe_under_every_dialog_of_the_lobby(home, key):
    async with hosted(home) as ana:
        bo = ana.friend("Bo")
        bo.send(table_for())
        await ana.until("1 seat free")
        await ana.press("end")
        for event in (
            lambda: bo.send(Say("hello")),
            lambda: ana.friend("Cy").send(table_for("raka")),
            lambda: ana.hub.handle(ana.visitor, Enter(1, only_watch=True)),
            lambda: ana.friend("Di").send(Enter(1)),
        ):
            if key not in "cs" or not ana.client.at_table:
                await cover(ana, [key])
            event()
            await has_heard(ana)
        assert isinstance(ana.app.page, GameScreen)
        assert ana.screen is ana.app.page or key in "/c"


@pytest.mark.parametrize("key", ["/", "c", "m", "s"])
async def test_a_new_name_and_a_farewell_may_come_under_any_dialog(home, key):
    async with hosted(home) as ana:
        guest = ana.friend("Old", keyless=True)
        guest.send(table_for(seats="me,bot"))
        guest.abort()
        await cover(ana, [key])
        ana.hub.handle(ana.visitor, UseCode(guest.last(Welcome).guest_code))
        await ana.until(lambda: ana.client.name == "Old")
        ana.hub.close("Good night.")
        async with asyncio.timeout(30):
            while ana.app.return_code is None:
                await asyncio.sleep(0.005)
        assert (ana.app.return_code, ana.client.farewell) == (1, "Good night.")
