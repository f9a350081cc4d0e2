"""Who may see which finished games, and how many are kept."""

from cardgames_tui.link.hosted.lobby import AtTable, GoOn, Leave, UseCode
from cardgames_tui.link.messages import Resign
from cardgames_tui.server.lobby import limits
from tests.server.rig import running_hub, table_for
from tests.server.test_guest_library import refusal


def play(client, game="kanoka", *, finish=True, **terms):
    client.game = game
    client.send(table_for(game, "me,bot", **terms))
    if finish:
        client.send(Resign(0))
    client.send(Leave())


def ids(games):
    return [game.id for game in games]


async def test_everybody_replays_finished_listed_games_and_no_others(home):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        play(ana), play(ana, private=True), play(ana, finish=False), play(ana, "raka")
        await rig.crash()
        eve = rig.library("Eve")
        assert (eve.count(None), eve.count(None, True), eve.count("raka", True)) == (0, 2, 1)
        assert ids(eve.latest(None, 0, 9, True)) == [4, 1]
        assert ids(eve.latest(None, 1, 1, True)) == ids(eve.latest("kanoka", 0, 9, True)) == [1]
        assert eve.replay(1).ending.outcome.winners == (1,)
        for match in (2, 3, 5, 0, -1, 10**30):
            assert refusal(eve.recording, match) == (
                f"There is no game {match} for you. Your history keeps your latest 1,000."
            )
        assert refusal(eve.delete, 1).startswith("There is no game 1")
        assert rig.library("Ana").replay(2).ending is not None


async def test_watching_an_unlisted_game_gives_no_right_to_its_replay(home):
    async with running_hub(home) as rig:
        ana, eve = rig.connect("Ana"), rig.connect("Eve")
        ana.send(table_for(seats="me,bot", private=True))
        eve.send(UseCode(ana.last(AtTable).code))
        ana.send(Resign(0))
        assert eve.table.stage == "over"
        assert refusal(rig.library("Eve").recording, 1).startswith("There is no game 1")


async def test_past_the_quota_only_ones_own_oldest_games_go(home, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_EACH", 2)
    async with running_hub(home, stored_games=4) as rig:
        ana, bo = rig.pair()
        ana.send(Resign(0)), ana.send(Leave()), bo.send(Leave())
        play(ana, finish=False)
        for _ in range(5):
            play(ana)
        rig.hub.tidy()
        ana, bo = rig.library("Ana"), rig.library("Bo")
        assert (ids(ana.latest(None, 0, 9)), ids(bo.latest(None, 0, 9))) == ([7, 6, 2], [1])
        assert ids(bo.latest(None, 0, 9, True)) == [7, 6, 1]
        assert refusal(ana.recording, 3).endswith("Your history keeps your latest 2.")


async def test_only_its_players_go_on_with_a_game_by_its_number(home):
    async with running_hub(home) as rig:
        ana, eve = rig.connect("Ana"), rig.connect("Eve")
        play(ana), play(ana, "raka", finish=False, private=True)
        for match in (1, 2, 3):
            eve.send(GoOn(match))
            assert (
                eve.notice
                == f"Game {match} is at no table of yours. Go on from where you began it."
            )
        ana.lines.clear()
        ana.send(GoOn(2))
        assert (eve.last(AtTable), ana.table.game) == (None, "raka")


async def test_the_quotas_are_stated(home):
    async with running_hub(home, stored_games=300) as rig:
        assert rig.library("Ana").quotas() == {
            "games": "Your history keeps your latest 300 games.",
            "decks": "You have 0 of your 20 decks.",
            "thinking": "Reviews and deck tests get 5 minutes an hour; you have 5 left.",
        }
