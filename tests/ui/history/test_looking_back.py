from random import Random

import pytest

from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.ui.screens.history.replay_screen import DAMAGED, ReplayScreen
from cardgames_tui.ui.screens.play import end
from tests.support.app import running
from tests.support.history import play_out


@pytest.mark.parametrize("game", GAMES)
async def test_a_replay_shows_the_same_pictures_backwards_as_forwards(game):
    await play_out(game, "Ana,bot:random", moves=12)
    async with running() as ui:
        await ui.press("h", "v")
        pictures = [ui.text]
        while len(pictures) < 60 and ui.screen.reel.at < ui.screen.reel.last:
            await ui.press("right")
            pictures.append(ui.text)
        assert len(set(pictures)) == len(pictures) > 10
        for picture in reversed(pictures):
            assert ui.text == picture
            assert DAMAGED not in picture
            await ui.press("left")


@pytest.mark.parametrize("game", GAMES)
async def test_every_moment_of_a_finished_game_can_be_shown_through_any_eyes(game):
    await play_out(game, "Ana" + ",bot:random" * (GAMES[game].players[-1] - 1))
    rng, keys = Random(1), [*["right"] * 6, "down", "down", "left", "up", *"vvj", "space"]
    async with running(size=(120, 40), speed="normal") as ui:
        await ui.press("h", "enter")
        for _ in range(150):
            await ui.press("home" if ui.screen.reel.at_result else rng.choice(keys))
            ui.wait(0.3)
            assert DAMAGED not in ui.text
        await ui.press("end")
        assert "game over" in ui.text


async def test_the_views_are_all_cards_then_each_seat_then_a_spectator():
    hands = (
        await play_out("kanoka", "Ana,Bo", moves=2, resigning=0)
    ).live_match.referee.state.hands

    def shown(ui):
        return [all(disc in ui.text.replace(" ", "") for disc in hand) for hand in hands]

    async with running() as ui:
        await ui.press("h", "enter", "end", "left")
        for view, seen in [
            ("All cards", [True, True]),
            ("As Ana", [True, False]),
            ("As Bo", [False, True]),
            ("As a spectator", [False, False]),
        ]:
            assert view in ui.text
            assert shown(ui) == seen
            await ui.press("v")


async def test_an_unfinished_game_is_shown_only_as_a_spectator_saw_it_and_can_go_on():
    await play_out("kanoka", "Ana,Bo", moves=4)
    async with running() as ui:
        await ui.press("h", "v", "end", "v", "v")
        assert "Unfinished, so no secrets" in ui.text
        assert ui.screen.reel.shot().after.hand == ()
        await ui.press("escape", "enter")
        assert "Pass to" in ui.text


@pytest.mark.parametrize(("players", "banner"), [("Ana,Bo", "VICTORY"), ("Ana,bot", "DEFEAT")])
async def test_with_all_cards_shown_any_persons_win_is_a_victory(players, banner, monkeypatch):
    banners = []
    monkeypatch.setattr(end, "big_text", lambda area, text, *_: banners.append(text))
    await play_out("kanoka", players, moves=1, resigning=0)
    async with running() as ui:
        await ui.press("h", "enter", "c")
        assert set(banners) == {banner}


async def test_the_replay_leaps_to_the_chart_and_by_duels():
    await play_out("kanoka", seed=3)
    async with running() as ui:
        await ui.press("h", "enter", "c")
        assert "Life, duel by duel" in ui.text
        await ui.press("home", "down")
        assert "duel 2 " in ui.text.splitlines()[0]


async def test_a_replay_plays_by_itself_to_the_result():
    await play_out("kanoka", moves=2, resigning=0)
    async with running(speed="normal") as ui:
        await ui.press("h", "enter", "space")
        for _ in range(30):
            ui.wait(3)
        assert "Ana resigned." in ui.text


async def test_a_step_that_no_game_could_reach_is_reported_and_can_be_passed():
    await play_out("kanoka", moves=3, resigning=0)
    async with running() as ui:
        replay = ui.app.library.replay(1)
        track = replay.tracks[0]
        track[1] = replace(track[1], text="x", view={**track[1].view, "life": []})
        track[2] = replace(track[2], text="", event={"type": "nonsense"})
        ui.app.turn_to(ReplayScreen(replay))
        await ui.settle()
        await ui.press("right")
        assert DAMAGED in ui.text
        await ui.press(*["right"] * 4)
        assert DAMAGED not in ui.text


async def test_the_list_filters_exports_deletes_and_shows_records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    await play_out("kanoka", "Ana,Bo", moves=1, resigning=1)
    await play_out("raka", "Cy,bot", moves=1)
    async with running() as ui:
        await ui.press("h")
        assert "1 of 2 games" in ui.text
        await ui.press("right", "e")
        assert "Cy" not in ui.text and "Ana won" in ui.text
        assert (tmp_path / "kanoka-1.replay.json").exists()
        await ui.press("r")
        assert "against Bo 1 0 0" in " ".join(ui.text.split())
        await ui.press("escape", "d", "enter")
        assert "Ana won" in ui.text
        await ui.press("d", "2")
        assert "No games yet." in ui.text
        await ui.press("enter", "d", "down", "left")
        assert "1 of 1 game" in ui.text
