import re
from contextlib import asynccontextmanager
from random import Random

import pytest

from cardgames_tui.engine.value import replace
from cardgames_tui.link.messages import Resume
from cardgames_tui.ui.games.kata.controls import SETTING, Controls
from tests.support.app import plan_for
from tests.support.fight_app import fighting
from tests.support.fights import ANA, BO, FIRE, WATER, WIND

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
CARD_WORDS = ("punch", "kick", "jump")


@pytest.fixture(autouse=True)
def at_the_keyboard(monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)


def fight(players="Ana,Bo", **rules):
    return plan_for("showdown", players, 4, rules=rules)


@asynccontextmanager
async def laid(*slots, players="Ana,Bo", size=(80, 24), hosted=False, **layout):
    async with fighting(fight(players), size, hosted=hosted) as ui:
        ui.wait(4000)
        ui.lay_out(*slots, **layout)
        ui.log_before = len(ui.screen.playback.log)
        yield ui


def plays(ui):
    return [line for line in ui.screen.playback.log[ui.log_before :] if " plays " in line]


def shows_cards(ui):
    return any(word in ui.text for word in CARD_WORDS)


@SIZES
async def test_snapshot_of_the_countdown(size, stored_screen):
    async with fighting(fight(), size) as ui:
        assert ui.text == stored_screen


@SIZES
async def test_snapshot_of_a_lock_a_fumble_and_an_empty_deck(size, stored_screen):
    decks = ([WIND] * 9, [])
    async with laid([FIRE, WATER, "chaos"], ["dodge", WIND, FIRE], size=size, decks=decks) as ui:
        await ui.hit("j")
        await ui.hit("d", gap=900)
        assert ui.text == stored_screen


async def test_each_of_the_twelve_keys_plays_its_card_to_its_zone_whatever_caps_lock_says():
    cards = ["fire punch", "fire kick", "fire jump"]
    async with laid(cards, cards, lower=FIRE, decks=[cards * 3] * 2) as ui:
        await ui.hit("werSDFuioJKL")
        assert plays(ui) == [
            f"{name} plays FIRE {kind} on the {zone} zone."
            for name in ("Ana", "Bo")
            for zone in ("upper", "lower")
            for kind in CARD_WORDS
        ]


async def test_the_true_state_shows_at_once_and_a_flight_holds_up_no_key():
    async with laid([FIRE, "fire kick"], [FIRE]) as ui:
        await ui.press("w")
        assert "11 left" in ui.text
        await ui.hit("e", gap=50)
        assert "10 left" in ui.text
        assert "▲ FIRE" in ui.text
        ui.wait(300)
        assert "▲ FIRE" not in ui.text


async def test_the_keys_that_fit_are_marked_and_can_be_clicked():
    async with laid([FIRE, WIND, WATER], [WIND]) as ui:
        assert [key for key in "WERSDFUIOJKL" if f"▸{key}◂" in ui.text] == ["W", "F"]
        await ui.click("▸F◂")
        assert plays(ui) == ["Ana plays WATER punch on the lower zone."]


async def test_pausing_hides_the_cards_and_resuming_counts_down():
    async with laid([FIRE], [WATER]) as ui:
        await ui.press("space")
        ui.wait(20_000)
        await ui.press("w")
        assert not shows_cards(ui)
        await ui.hit(["space"])
        await ui.hit("j", gap=2900)
        assert (shows_cards(ui), plays(ui)) == (False, [])
        await ui.hit("w", gap=200)
        assert (shows_cards(ui), len(plays(ui))) == (True, 1)


async def test_a_first_fight_waits_until_the_newcomer_has_seen_their_keys():
    async with fighting(fight("Ana,bot"), newcomer=True) as ui:
        ui.log_before = 0
        ui.wait(20_000)
        assert ("Ana's keys" in ui.text, plays(ui)) == (True, [])
        assert "race" not in ui.app.library.progress("introduced")
        await ui.hit(["space"])
        ui.wait(9000)
        assert shows_cards(ui) and plays(ui)
        assert "race" in ui.app.library.progress("introduced")


@pytest.mark.parametrize(("motion", "flies"), [("full", True), ("reduced", False)])
async def test_a_card_flies_unless_motion_is_reduced(motion, flies):
    async with fighting(fight()) as ui:
        ui.app.prefer(replace(ui.app.preferences, motion=motion))
        ui.wait(3000)
        ui.wait(100)
        assert bool(re.search("[▲●≈■*] [A-Z]{4}", ui.text)) == flies


async def test_a_pause_in_the_opening_countdown_does_not_count_down_twice():
    async with fighting(fight()) as ui:
        await ui.hit(["space"], gap=1200)
        await ui.hit(["space"], gap=5000)
        ui.wait(2999)
        assert "FIGHT!" not in ui.text
        ui.wait(1)
        assert "FIGHT!" in ui.text


@pytest.mark.parametrize("key", ["?", "escape", "tab"])
async def test_anything_that_covers_the_fight_pauses_it(key):
    async with laid([FIRE], [WATER], players="Ana,bot") as ui:
        await ui.press(key)
        ui.wait(20_000)
        await ui.press("escape")
        assert (plays(ui), shows_cards(ui)) == ([], False)


async def test_a_window_that_is_too_small_pauses_the_fight():
    async with laid([FIRE], [WATER], players="Ana,bot") as ui:
        await ui.resize(60, 20)
        ui.wait(100)
        ui.wait(20_000)
        assert plays(ui) == []


async def test_a_dialog_closes_when_the_other_fighter_resumes():
    async with laid([FIRE], [WATER], hosted=True) as ui:
        await ui.press("?")
        ui.app.page.link.send(Resume())
        await ui.settle()
        assert "Get ready" in ui.text


async def test_a_hold_says_who_is_away():
    async with laid([FIRE], [WATER], hosted=True) as ui:
        ui.table.clock.hold("Bo is away.")
        await ui.press("space")
        assert "Bo is away." in ui.text
        ui.table.clock.hold("")
        assert "Space resumes" in ui.text


async def test_a_resumed_fight_opens_paused_where_it_was():
    async with fighting(fight("Ana,bot")) as ui:
        ui.wait(9000)
        left = ui.referee.controller.scores(ui.referee.state)
    async with fighting() as ui:
        ui.wait(9000)
        assert "Space resumes" in ui.text
        assert ui.referee.controller.scores(ui.referee.state) == left != (28, 28)


@pytest.mark.parametrize(("hosted", "warning"), [(False, "disqualifies"), (True, "one card at a")])
async def test_an_empty_deck_warns_of_two_hands_and_keys_are_judged_by_arrival(hosted, warning):
    async with laid([FIRE] * 3, [FIRE], decks=([], [WIND]), hosted=hosted) as ui:
        assert "ONE HAND ONLY" in ui.text
        assert warning in ui.text
        await ui.hit("we", gap=40)
        assert ("DISQUALIFIED!" in ui.text) != hosted


async def test_keys_still_being_hammered_do_not_dismiss_the_result():
    async with laid([FIRE], [WATER], decks=([], [WIND])) as ui:
        await ui.hit("w")
        assert "WINNER!" in ui.text
        await ui.hit("rlqr" * 5, gap=200)
        assert "Ana wins!" in ui.text
        assert "Hands off" in ui.text
        ui.wait(1001)
        assert "r rematch" in ui.text
        await ui.press("r")
        for words in ("fight 2", "Ana [1 : 0] Bo", "Bo, the Wretched Dog, deals"):
            assert words in ui.text


async def test_presets_change_the_keys_and_are_remembered():
    async with laid([FIRE], [WATER]) as ui:
        await ui.press("tab", "1", "1", "1")
        assert "Dvorak   , . P / O E U   G C R / H T N" in ui.text
    async with laid([FIRE], [WATER]) as ui:
        await ui.hit(",h")
        assert len(plays(ui)) == 2


async def test_all_twelve_keys_can_be_chosen_but_not_twice_or_from_those_reserved():
    async with laid([FIRE], [WATER]) as ui:
        await ui.press("tab", "2", "1", "1")
        assert "1 is already in use." in ui.text
        await ui.press("?")
        assert "needed for the pause and the rules" in ui.text
        await ui.press("x", "backspace", *"23qÖe890iop", "escape")
        await ui.hit(["space"])
        ui.wait(3000)
        await ui.hit("1i")
        assert len(plays(ui)) == 2
        assert Controls.load(ui.app.library).keys == "123qöe890iop"


@pytest.mark.parametrize("players", ["Ana,bot:random", "bot:random,Ana"])
async def test_a_solo_player_sits_on_the_side_of_the_hand_that_they_prefer(players):
    async with laid([FIRE], [FIRE], players=players) as ui:
        assert ui.text.index("Ana") < ui.text.index("Bot")
        assert "▸W◂" in ui.text
        await ui.press("tab", "3", "escape")
        await ui.hit(["space"])
        ui.wait(3000)
        assert ui.text.index("Bot") < ui.text.index("Ana")
        assert "▸U◂" in ui.text
        await ui.press("u")
        assert plays(ui) == ["Ana plays FIRE punch on the upper zone."]


@pytest.mark.parametrize(
    "stored",
    ["x", {"layout": []}, {"layout": "custom", "custom": "a" * 12}, {"layout": "custom"}, None],
)
def test_damaged_settings_give_the_usual_keys(stored):
    class Library:
        def setting(self, key):
            return {SETTING: stored}[key]

    assert Controls.load(Library()) == Controls()


async def test_two_bots_can_be_watched_to_the_end():
    async with fighting(fight("bot:hard,bot:easy")) as ui:
        ui.wait(90_000)
        assert "game over" in ui.text
        assert ui.referee.outcome.winners in ((ANA,), (BO,))


@pytest.mark.parametrize("size", [(80, 24), (97, 31), (200, 50)])
async def test_random_keys_and_clicks_with_awkward_names_never_crash(size):
    rng = Random(size[0])
    keys = [*"wersdfuiojkl" * 6, "space", "space", "enter", "escape", "tab", "1", "2"]
    plan = plan_for(
        "showdown", "[/b][@click=app.quit],張三李四王五趙六孫七周八", decks=["street-fight"]
    )
    async with fighting(plan, size) as ui:
        ui.app.exit = ui.screen.actions.leave = lambda: None
        for _ in range(150):
            await ui.hit([rng.choice(keys)], gap=rng.choice([30, 800, 3100]))
            await ui.click_at(rng.randrange(size[0]), rng.randrange(size[1]))
            if ui.screen is not ui.app.page and rng.random() < 0.5:
                await ui.press("escape")
            assert all(len(row.chars) == size[0] for row in ui.app.page.surface.canvas.rows)
        assert ui.app.page.seated.setup.run.games or len(ui.app.page.playback.log) > 5
