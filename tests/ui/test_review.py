"""From a loss to its review, the board at a mistake, and another try."""

import asyncio
from contextlib import closing

import pytest

from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.review import Moment, Option, ReviewedMove
from cardgames_tui.ui.plain.guest import PlainGuest
from cardgames_tui.ui.words.review_words import abridgements, size, verdict
from tests.server.guest import hosted
from tests.server.rig import DirectLine, table_for
from tests.support.app import plan_for, running
from tests.support.history import play_out
from tests.support.reviews import SEED, SHORT, thrown_away, weakest


@pytest.fixture(autouse=True)
def quick_polls_and_one_deal(monkeypatch):
    monkeypatch.setattr("tests.server.guest.SEED", SEED)
    monkeypatch.setattr("cardgames_tui.link.jobs.POLL_SECONDS", 0.02)


async def lose(ui):
    await ui.reach_decision()
    while ask := ui.screen.playback.ask:
        ui.screen.answer(weakest(ask))
        await ui.settle()
        await ui.reach_decision()


async def test_one_key_leads_from_a_loss_to_the_board_at_the_mistake_and_to_another_try():
    async with running(plan_for("kanoka", seed=SEED, rules=SHORT)) as ui:
        await lose(ui)
        assert "y review  v replay" in ui.text
        await ui.press("v")
        assert "Replay · All cards" in ui.text
        await ui.press("escape")
        await ui.click("reviews it")
        await ui.screen.following
        assert "Ana's chance of winning" in ui.text and "Luck" in ui.text
        worst = max((m for m in ui.screen.review.moves if m.seat == 0), key=lambda m: m.loss)
        await ui.press("right")
        assert "What mattered for Bot" in ui.text
        await ui.press("left", "enter")
        played, better = (one.label[-3:] for one in (worst.moment.played, worst.moment.other))
        assert "as Ana saw it" in ui.text and f"s with {played} ─" in ui.text.replace("━", "─")
        await ui.press("down")
        assert f"s with {better} ─" in ui.text.replace("━", "─")
        assert "…" not in ui.text
        await ui.press("y")
        assert "deals that fit what Ana saw" in ui.text
        await ui.press("escape", "t")
        assert f"duel {worst.point} · practice" in ui.text
        assert f"Another try, in place of: {worst.label}" in ui.text
        assert f"s with {better} ─" in ui.text.replace("━", "─")
        await ui.take_defaults(100)
        assert "r try again  y review" in ui.text and "Another try" in ui.text
        assert ui.app.library.count(None) == 1


def test_a_reason_is_shortened_by_whole_sentences_and_then_by_clauses():
    first = (
        "Later, on average, it leaves Bo with 0.5 less life and 3 fewer cards,"
        " but Ana with 2 less life."
    )
    assert abridgements(f"{first} It did better in 20 and worse in 3.")[1:] == [
        first,
        "On average it leaves Bo with 0.5 less life and 3 fewer cards, but Ana with 2 less life.",
        "On average it leaves Bo with 0.5 less life and 3 fewer cards.",
        "On average it leaves Bo with 0.5 less life.",
    ]


async def test_the_history_offers_a_review_only_of_a_finished_game():
    with closing(LocalLibrary(bot_pause=0)) as library:
        await thrown_away(library)
    await play_out("kanoka", moves=1)
    async with running() as ui:
        await ui.press("h", "y")
        assert "History" in ui.text and "review" not in ui.text
        await ui.press("down", "y")
        following = ui.screen.following
        await ui.press("escape")
        await asyncio.wait([following])
        assert "History" in ui.text and ui.app.library._jobs._running is None


async def test_a_showdown_is_reviewed_by_its_reactions_and_has_nothing_to_try():
    await play_out("showdown", "Ana,bot:hard")
    async with running() as ui:
        await ui.press("h", "y")
        await ui.screen.following
        assert "reaction times" in ui.text and "missed play" in ui.text
        await ui.press("enter")
        assert "was open for" in ui.text and "try it" not in ui.text


async def test_a_guest_goes_from_the_end_of_a_game_to_practice_and_leaves_the_table(home):
    async with hosted(home) as ui:
        ui.client.open_table(table_for(seats="me,bot", rules=SHORT))
        await ui.until("duel 1")
        while True:
            await ui.until(
                lambda: ui.wait(5) or ui.screen.playback.ask or ui.screen.playback.ending
            )
            if not (ask := ui.screen.playback.ask):
                break
            ui.screen.answer(weakest(ask))
        await ui.press("y", until="Luck")
        await ui.press("right", "t", until="· practice")
        assert ui.room is None


async def test_a_plain_guest_is_offered_the_review_and_another_try(home):
    async with hosted(home) as ui:
        line, said = DirectLine(ui.hub, "Bo", "key:Bo"), []
        client = LobbyClient(line, line.welcome)
        guest = PlainGuest(client, lambda *lines: said.extend(lines))
        await client.open(guest.changed)

        async def answer(text, *replies):
            said.clear()
            guest.typed(text)
            await ui.until(lambda: any(reply in line for line in said for reply in replies))

        client.open_table(table_for(seats="me,bot", rules=SHORT))
        await ui.until(lambda: any("the default is" in line for line in said))
        while "3. Leave the table, and review this game." not in said:
            await answer("6", "the default is", "What next?")
        await answer("3", "To try a move again")
        assert any(line.startswith("Bo: accuracy") for line in said)
        await answer("1", "the default is")
        await answer("quit", "To try a move again")
        assert "You left the game. It was only practice." in said


@pytest.mark.parametrize(
    ("played", "other", "figures", "gap"),
    [
        (0.176, 0.104, "18% to win, instead of 10%", "+8"),
        (0.106, 0.184, "11% to win, instead of 18%", "-7"),
    ],
)
def test_the_size_of_a_move_is_the_gap_between_the_figures_shown(played, other, figures, gap):
    moment = Moment(None, (), Option({}, "a", played, ""), Option({}, "b", other, ""))
    loss, edge = max(0, other - played), max(0, played - other)
    move = ReviewedMove(1, 0, 1, "a", "best", played, loss, edge, moment=moment)
    assert verdict(move).endswith(figures) and size(move) == gap
