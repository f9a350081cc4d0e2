"""Games that last for days, and the time that is each player's own."""

import asyncio
import time
from unittest.mock import patch

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.hosted.lobby import Agenda, AtTable, Enter, HandToBot, Leave, PassAhead
from cardgames_tui.link.hosted.pace import DAY, HOUR
from cardgames_tui.link.messages import Answer, Rematch, Resign, Seated, Update
from cardgames_tui.link.plan import Plan
from cardgames_tui.server.lobby.tables.seating import Place, Seating
from tests.server.rig import on_turn, running_hub, table_for


@pytest.fixture(autouse=True)
def the_calendar_follows_the_loop(monkeypatch):
    def now(usual=time.time):
        try:
            return 2e9 + asyncio.get_running_loop().time()
        except RuntimeError:
            return usual()

    monkeypatch.setattr(time, "time", now)


def need(client):
    (mine,) = client.last(Agenda).tables
    return mine.need


def test_times_are_put_in_words():
    assert [pace.pace(limit) for limit in (0, 30, 300, HOUR, 7 * DAY)] == [
        "Live, no limit",
        "Live, 30 seconds",
        "Live, 5 minutes",
        "Slow, 1 hour",
        "Slow, 7 days",
    ]
    times = (9, 3599, HOUR + 60, 3 * DAY - 1)
    assert list(map(pace.clock, times)) == ["0:09", "59:59", "1 h 1 min", "2 d 23 h"]


async def test_a_limit_is_from_30_seconds_to_7_days_and_a_race_is_never_slow(home):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        for game, limit in (("kanoka", 29), ("kanoka", 7 * DAY + 1), ("showdown", HOUR)):
            ana.send(table_for(game, turn_seconds=limit))
        assert ana.last(AtTable) is None
        ana.send(table_for(turn_seconds=7 * DAY))
        assert ana.table.terms.startswith("Slow, 7 days a decision")


async def test_a_player_at_another_table_is_told_of_their_move(home):
    async with running_hub(home) as rig:
        mover, other = on_turn(*rig.pair(turn_seconds=DAY))
        other.send(Leave())
        other.send(table_for())
        assert need(other) == ""
        await rig.wait(HOUR)
        mover.take_default()
        await rig.wait()
        assert (need(other), other.last(Agenda).tables[0].seconds_left) == (
            "move",
            pytest.approx(DAY),
        )


@pytest.mark.parametrize(
    ("limit", "passed", "left"), [(DAY, 20 * HOUR, 4 * HOUR), (300, 100, 200), (300, 290, 30)]
)
async def test_a_clock_survives_a_restart(home, limit, passed, left):
    async with running_hub(home) as rig:
        mover, _ = on_turn(*rig.pair(turn_seconds=limit))
        await rig.wait(passed)
        await rig.crash()
        back = rig.connect(mover.name)
        assert back.last(AtTable).seconds_left == {mover.ask.seat: pytest.approx(left)}


async def test_time_that_ran_out_while_the_server_was_down_costs_no_move(home):
    async with running_hub(home) as rig:
        mover, _ = on_turn(*rig.pair(turn_seconds=DAY))
        rig.hub.close("")
        await rig.wait(2 * DAY)
        await rig.crash()
        assert rig.connect(mover.name).last(AtTable).seconds_left == {
            mover.ask.seat: pytest.approx(HOUR)
        }


async def test_a_slow_clock_runs_with_nobody_there_and_only_then_may_a_bot_stand_in(home):
    async with running_hub(home) as rig:
        mover, other = on_turn(*rig.pair(turn_seconds=7 * DAY))
        seat, referee = mover.ask.seat, rig.referee(mover)
        await rig.drop(mover)
        await rig.wait(7 * DAY - 60)
        other.send(HandToBot(seat))
        assert other.notice == f"No bot may play for {mover.name} before their time has run out."
        await rig.drop(other)
        await rig.wait(61)
        rig.hub.tidy()
        assert referee.moves_made[seat] == 1
        await rig.crash()
        back = rig.connect(other.name)
        assert back.presences[seat] == "away"
        back.send(HandToBot(seat))
        assert back.presences[seat] == "covered"
        await rig.drop(rig.connect(mover.name))
        assert back.presences[seat] == "later"


@pytest.mark.parametrize(("limit", "grace"), [(0, 120), (300, 300)])
async def test_at_a_live_table_a_bot_waits_for_the_grace_and_a_return_starts_it_again(
    home, limit, grace
):
    async with running_hub(home) as rig:
        mover, other = on_turn(*rig.pair(turn_seconds=limit))
        seat = 1 - mover.ask.seat
        await rig.drop(other)
        await rig.wait(20)
        mover.send(HandToBot(seat))
        left = pace.clock(grace - 20)
        assert mover.notice == f"Unless {other.name} is back in {left}, a bot will stand in."
        await rig.drop(rig.connect(other.name))
        mover.send(HandToBot(seat))
        await rig.wait(grace - 1)
        assert mover.presences[seat] == "away"
        await rig.wait(2)
        assert mover.presences[seat] == "covered"


async def test_a_return_cancels_the_wish_for_a_bot(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        await rig.drop(bo)
        ana.send(HandToBot(1))
        await rig.drop(rig.connect("Bo"))
        await rig.wait(HOUR)
        assert ana.presences == ["here", "away"]


async def test_an_absent_player_sees_the_result_and_a_rematch_is_agreed_over_days(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair(turn_seconds=DAY)
        bo.send(Leave())
        for wish in (Resign(0), Leave()):
            ana.send(wish)
        await rig.wait(3 * DAY)
        rig.hub.tidy()
        assert (need(ana), need(bo)) == ("", "result")
        for wish in (Enter(1), Rematch(), Leave()):
            bo.send(wish)
        await rig.wait()
        assert need(ana) == "rematch"
        await rig.crash()
        back = rig.connect("Ana")
        back.send(Rematch())
        assert (back.table.stage, len(back.all(Seated))) == ("playing", 2)


async def test_a_race_in_a_slow_game_calls_both_racers_and_times_the_one_who_stays_away(home):
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        owners = (client.visitor.account for client in (ana, bo))
        places = [Place(one.name, one.id, stepped_out=True, ready=True) for one in owners]
        rig.hub.rooms.open(Seating(Plan("showdown", ()), places, turn_seconds=DAY))
        await rig.wait()
        assert (need(ana), need(bo)) == ("move", "move")
        await rig.wait(DAY + 1)
        ana.send(Enter(1))
        ana.send(HandToBot(1))
        assert ana.presences == ["here", "covered"]


async def test_slow_games_do_not_use_up_ones_live_tables(home):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        for _ in range(16):
            ana.send(table_for(turn_seconds=DAY))
            ana.send(Leave())
        assert ana.notice == "You have seats at 15 slow tables; finish a game first."
        ana.send(table_for())
        assert len(ana.last(Agenda).tables) == 15


def hide_a_card_or_go_on(client):
    ask = client.ask
    hiding = (one for one in ask.prompt.choices if "face down" in str(one.move) and not one.refusal)
    client.send(
        Answer(ask.seat, ask.number, next(hiding, ask.prompt.choices[ask.prompt.default]).move)
    )


@pytest.mark.parametrize("game", ["kari-ta", "raka"])
async def test_passing_ahead_shows_the_others_just_what_passing_at_once_would(home, game):
    async def sent_to_ana(folder, ahead):
        with patch("secrets.randbits", return_value=3):
            async with running_hub(folder) as rig:
                ana, bo = rig.pair(game, turn_seconds=DAY)
                window_pass, referee, windows = GAMES[game].load().window_pass, rig.referee(ana), 0
                heard = len(ana.lines)
                bo.send(PassAhead(ahead))
                assert (ana.lines[heard:], bo.last(AtTable).passing) == ([], ahead)
                while sum(referee.moves_made) < 40 and referee.outcome is None:
                    mover = (ana, bo)[referee.to_act[0]]
                    if mover is bo and (move := window_pass(referee.view(None))):
                        windows += 1
                        bo.send(Answer(1, bo.ask.number, move))
                    else:
                        hide_a_card_or_go_on(mover)
                asked = [ask.prompt.text for update in bo.all(Update) for ask in update.asks]
                assert any(text.endswith("?") for text in asked) != ahead
                return windows, ana._lines_of(Update)[:40]

    (by_hand, seen), (left_over, seen_ahead) = [
        await sent_to_ana(home / str(ahead), ahead) for ahead in (False, True)
    ]
    # The loop never ran, so no pass can have waited for anything.
    assert (by_hand > 0, left_over, seen_ahead) == (True, 0, seen)


async def test_passing_ahead_survives_a_restart_and_is_only_for_slow_games_with_windows(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair("raka", turn_seconds=DAY)
        bo.send(PassAhead(True))
        await rig.crash()
        assert [rig.connect(one.name).last(AtTable).passing for one in (ana, bo)] == [False, True]
        for name, game, limit in (("Cy", "raka", 60), ("Di", "kanoka", DAY)):
            (client := rig.connect(name)).send(table_for(game, "me,bot", turn_seconds=limit))
            client.send(PassAhead(True))
            assert client.notice.startswith("Only the reactions of a slow game")
