import re

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.plan import Player
from cardgames_tui.ui.rulebook import rules_text
from tests.support.app import plan_for, running


async def test_snapshot_of_the_set_up_screen(stored_screen):
    async with running() as ui:
        await ui.press("1", "2", *"Ana")
        assert ui.text == stored_screen


async def test_snapshot_of_the_curtain(stored_screen):
    async with running(plan_for("kanoka", "Ana,Bo", 3)) as ui:
        await ui.take_defaults(2)
        await ui.press("enter")
        assert ui.text == stored_screen


@pytest.mark.parametrize("number", range(1, len(GAMES) + 1))
async def test_every_game_is_in_the_menu_with_its_credit_and_rules_and_starts_on_enter(number):
    info = list(GAMES.values())[number - 1]
    async with running() as ui:
        await ui.press(*["down"] * (number - 1))
        assert info.credit in ui.text
        await ui.press("?", "end")
        last_word = re.findall(r"[\w=]+", rules_text(info))[-1]
        assert f"{info.title} · rules" in ui.text
        assert last_word in "".join(ui.text.splitlines()[-4:-1])
        await ui.press("escape", "enter", "2", "enter")
        assert ui.referee.info == info


async def test_the_set_up_is_used_and_remembered():
    async with running() as ui:
        await ui.press("1", "2", *"Zoë [b]x", "backspace", "down", "left", "left", "left", *"Bo")
        await ui.press("down", "down", "down", "right", "down", "3", "5", "down", "down", "right")
        form = ui.text
        await ui.press("enter")
        setup = ui.referee.setup
        assert (setup.names, setup.decks[0].name) == (("Zoë [b]", "Bo"), "Collector")
        assert (setup.rules.life, setup.rules.hand, setup.rules.blind) == (35, 6, True)
    async with running() as ui:
        await ui.press("1", "2", "up", "up", "up", "up")
        assert ui.text == form


@pytest.mark.parametrize(
    "remembered",
    [
        "nonsense",
        {"game": "kanoka", "players": [{"name": "Ana"}]},
        {"game": "kanoka", "players": [{"name": "", "bot": "gone"}] * 2},
        {
            "game": "kanoka",
            "players": [{"name": ""}] * 2,
            "decks": ["gone"],
            "rules": {"life": "x"},
        },
    ],
)
async def test_a_remembered_set_up_that_no_longer_fits_falls_back_to_the_defaults(remembered):
    LocalLibrary().remember("setup.kanoka", remembered)
    async with running() as ui:
        await ui.press("1", "2", "enter")
        assert (ui.referee.setup.decks[0].name, ui.referee.setup.rules.life) == ("Metru Nui", 20)


async def test_a_set_up_that_cannot_be_played_says_why_and_keeps_what_was_typed(home):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "attic.txt").write_text("135 13")
    async with running() as ui:
        await ui.press("1", "2", *"Ana", "down", "down", "down", "right")
        assert "attic.txt (broken)" in ui.text
        await ui.press("enter")
        assert "not a disc code" in " ".join(ui.text.split())
        await ui.press("right", "down", "down", "1", "2", "enter")
        assert "a hand of 12 needs 48" in ui.text
        assert "Ana" in ui.text


async def test_a_name_is_edited_like_any_text_and_its_seat_stays_a_persons():
    LocalLibrary().remember("preferences", {"keys": {"left": "h", "down": "j"}})
    async with running() as ui:
        await ui.press("1", "2")
        await ui.type("jon Ana")
        await ui.press("ctrl+w", "backspace", "left", "h", "home", "delete", "J", "end", "?")
        await ui.press("enter")
        assert ui.screen.seated.players[0] == Player("John?")


async def test_backspace_and_a_paste_on_a_persons_row_go_to_their_name():
    LocalLibrary().remember("setup.kanoka", {"game": "kanoka", "players": [{"name": "Ana"}] * 2})
    async with running() as ui:
        await ui.press("1", "2", "backspace", "down")
        await ui.paste(" Lu")
        await ui.press("enter")
        assert ui.referee.setup.names == ("An", "Ana Lu")


async def test_seats_and_their_decks_follow_the_number_of_players():
    async with running() as ui:
        await ui.press("2", "2", "left")
        assert "Seat 4's deck" in ui.text
        await ui.press("left")
        assert "Seat 4" not in ui.text
        await ui.click("Start game")
        assert [deck.name for deck in ui.referee.setup.decks] == ["Kitadori", "Matari", "Chatari"]


async def test_leaving_a_game_offers_continue_and_older_saves():
    for players in ("Ana,bot", "Cy,bot"):
        async with running(plan_for("kanoka", players, 3)) as ui:
            await ui.take_defaults(1)
            await ui.press("escape")
            await ui.click("Main menu")
            assert f"{players[:-4]} vs Bot · duel 2" in ui.text
    async with running() as ui:
        await ui.press("right", "enter")
        assert "Ana, choose a disc to defend with." in ui.text


async def test_the_speed_is_set_from_the_game_menu_and_remembered():
    async with running(plan_for("kanoka", "Ana,bot", 3)) as ui:
        await ui.press("escape", "2")
        assert "Animation speed: slow" in ui.text
    async with running(speed=None) as ui:
        assert ui.app.speed == "slow"


async def test_the_log_holds_the_whole_game():
    async with running(plan_for("kanoka", "Ana,bot", 3)) as ui:
        await ui.take_defaults(14)
        await ui.press("l")
        assert "Duel 14:" in ui.text
        await ui.press("home")
        assert "Ana wins the coin flip" in ui.text


async def test_a_page_with_unsaved_work_can_refuse_ctrl_c():
    async with running() as ui:
        left, answers = [], [True, False]
        ui.app.exit, ui.screen.may_quit = lambda: left.append(True), answers.pop
        await ui.pilot.press("ctrl+c")
        assert not left
        await ui.pilot.press("ctrl+c")
        assert left


@pytest.mark.parametrize("game", GAMES)
async def test_the_smallest_set_up_form_shows_every_house_rule_by_its_whole_name(game):
    async with running() as ui:
        ui.app.open_setup(GAMES[game])
        await ui.settle()
        await ui.press("up")
        text = ui.text
        assert "Start game" in text
        for option in GAMES[game].load().house_rules.options():
            assert f"{option.title} " in text


async def test_a_rule_that_depends_on_the_players_says_its_value():
    async with running(size=(120, 40)) as ui:
        await ui.press("3", "2")
        assert re.search(r"Rocks to win +◀ +2, for 2 players", ui.text)
        await ui.press("right")
        assert re.search(r"Rocks to win +◀ +5, for 3 players", ui.text)


@pytest.mark.parametrize(("game", "has_curtain"), [("kanoka", True), ("showdown", False)])
async def test_the_set_up_screen_promises_a_curtain_only_where_there_is_one(game, has_curtain):
    async with running() as ui:
        ui.app.open_setup(GAMES[game])
        await ui.settle()
        assert "People share the keyboard." in ui.text
        assert ("curtain" in ui.text) == has_curtain
