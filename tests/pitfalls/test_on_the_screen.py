"""Faults that players have met in other card-game programs, tried on the screen of every game."""

import asyncio
import json
import re
from contextlib import closing

import pytest

from cardgames_tui.decks.loading import deck_files, load_deck
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.hosted.lobby import Enter, Hello
from cardgames_tui.link.hosted.remote import release
from cardgames_tui.link.messages import Resume, Update
from cardgames_tui.link.plan import Player
from cardgames_tui.link.remembered import remember_plan
from tests.server.rig import Client, table_for
from tests.server.test_hosted_app import hosted
from tests.support.app import plan_for, running
from tests.ui.test_enter import strike
from tests.ui.test_every_game import TURN_BASED

every_game = pytest.mark.parametrize("game", GAMES)
turn_based = pytest.mark.parametrize("game", TURN_BASED)


@turn_based
async def test_a_held_enter_lifts_the_curtain_and_plays_nothing(game, monkeypatch):
    monkeypatch.setattr("cardgames_tui.ui.input_queue.WAIT_SECONDS", 600)
    async with running(plan_for(game, "Ana,Bo")) as ui:
        ui.wait(1)
        await strike(ui, 0, *(0.5 + 0.033 * repeat for repeat in range(15)))
        assert "Pass to" not in ui.text
        assert not any(ui.referee.moves_made)


@turn_based
async def test_a_bots_moves_take_the_time_that_the_player_sets_and_stay_in_the_log(game):
    async with running(plan_for(game, "Ana,bot"), speed="normal") as ui:
        playback, told = ui.screen.playback, []
        await ui.reach_decision()
        while ui.referee.moves_made[1] < 4:
            before, lines = ui.referee.moves_made[1], len(playback.log)
            await ui.press("enter")
            shots = []
            while shot := ui.screen.animator.shot:
                shots.append(shot)
                ui.wait(5)
            if ui.referee.moves_made[1] > before:
                assert shots
                told += [line for line in playback.log[lines:] if "Bot" in line]
                last_shown = shots[-1]
        assert told
        assert playback.log == ui._table.live_match.recorder.logs[0]
        seconds = []
        for ui.app.speed in ("instant", "fast", "normal", "slow"):
            seconds.append(ui.screen._seconds_for(last_shown))
        assert 0 == seconds[0] < seconds[1] < seconds[2] < seconds[3]


@every_game
async def test_the_bell_and_the_title_call_a_hosted_player(game, home):
    async with hosted(home) as ana:
        written = []
        ana.app._attention._write = written.append
        ana.app.client.open_table(table_for(game))
        await ana.press(until="Waiting for 1 more player")
        bo = Client(ana.hub, "bo", "127.0.0.1")
        bo.game = game
        bo.send(Hello(release(), "Bo"))
        bo.send(Enter(1))
        await ana.press(until=GAMES[game].title.split()[-1] + " ·")
        if bo.last(Update).clock:
            bo.send(Resume())
        while bo.ask:
            bo.take_default()
        title = f"(Your turn|Play now): {GAMES[game].title}"
        async with asyncio.timeout(60):
            while not re.search(title, written[-1]):
                await asyncio.sleep(0.005)
        # Once as the game begins, and once for the turn.
        assert written.count("\a") == 2


@every_game
async def test_the_last_set_up_comes_back_and_a_rematch_is_one_key(game):
    info = GAMES[game]
    deck = list(deck_files(info))[-1]
    rules = {rule.key: rule.values[-1] for rule in info.load().house_rules.options()[:1]}
    people = ",".join(["Ana", *["bot:easy"] * (info.players[-1] - 1)])
    with closing(LocalLibrary()) as library:
        remember_plan(library, plan_for(game, people, 1, [deck], rules))
    for _ in ("as it was stored", "as the form stored it"):
        async with running() as ui:
            ui.app.open_setup(info)
            await ui.settle()
            await ui.press("enter")
            first = ui.referee
            assert ui.screen.seated.players[0] == Player("Ana")
            assert [one.bot for one in ui.screen.seated.players[1:]] == ["easy"] * people.count(",")
            assert rules.items() <= first.setup.rules.model_dump().items()
            assert (
                first.setup.decks[0].name == json.loads(deck_files(info)[deck].read_text())["name"]
            )
            for seat in range(info.players[-1] - 1):
                ui._table.resign(seat)
            ui.wait(5)
            await ui.press("r")
            assert (ui.referee.outcome, ui.referee.setup.rules) == (None, first.setup.rules)


@every_game
async def test_cards_with_markup_and_control_characters_in_their_names_are_shown_as_text(
    game, home
):
    info = GAMES[game]
    deck = load_deck(info.load().default_decks[0], game)
    text = deck.model_dump_json(indent=1, exclude_unset=True)
    names = set(re.findall(r'"name": "([^"]+)"', text))
    for name in names:
        text = text.replace(f'"{name}"', f'"[/]\\u001b\\u0007{name}"')
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "odd.json").write_text(text)
    async with running(plan := plan_for(game, decks=["odd"]), size=(120, 40)) as ui:
        remember_plan(ui.app.library, plan)
        pictures = [ui.text]
        for _ in range(4 if game in TURN_BASED else 0):
            await ui.take_defaults(1)
            pictures.append(ui.text)
        ui.app.open_setup(info)
        await ui.settle()
        pictures.append(ui.text)
    assert "[/]" in pictures[-1]
    # In some games only the deck has a name.
    assert len(names) == 1 or "[/]" in "".join(pictures[:-1])
    assert not re.search("[\x1b\x07]", "".join(pictures))


@turn_based
async def test_the_highlighted_choice_can_be_told_without_colour(game):
    async with running(plan_for(game, "Ana,bot")) as ui:
        await ui.reach_decision()
        while len(ui.referee.legal(0)) < 3:
            await ui.take_defaults(1)
        before = ui.text
        await ui.press("right")
        moved = [
            [line.find(mark) for line in text.split("\n") for mark in "┏▸▶"]
            for text in (before, ui.text)
        ]
        assert moved[0] != moved[1]
