from contextlib import asynccontextmanager

import pytest
from textual.events import MouseMove

from cardgames_tui.engine.value import replace
from cardgames_tui.games.kata.rules.cards import CARDS
from cardgames_tui.games.kata.rules.view import Laid
from tests.support.app import plan_for
from tests.support.fight_app import fighting
from tests.support.fights import FIRE, WATER, WIND

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])


@asynccontextmanager
async def basic(players, *hands, size=(80, 24), **changes):
    """The first seat is to play."""
    async with fighting(plan_for("kata-basic", players, 2), size, "instant") as ui:
        state = replace(ui.referee.state, hands=[list(hand) for hand in hands], turn=0)
        changes = {"field": [], "passed": [], "direction": 1, "phase": "play"} | changes
        ui.referee.restore(replace(state, **changes))
        ui.table.publish()
        await ui.reach_decision()
        yield ui


def going_out(players, **options):
    """The first seat goes out with Enter, and leaves two."""
    return basic(players, [FIRE], ["water kick", "dodge"], [WIND, "chaos"], **options)


async def choose(ui, *keys):
    await ui.press(*keys)
    await ui.reach_decision()


async def test_the_mouse_over_a_card_tells_what_it_does():
    async with basic("Ana,Bo", [FIRE, "dodge"], [WIND]) as ui:
        y, row = next((y, row) for y, row in enumerate(ui.text.split("\n")) if "DODGE" in row)
        assert "It reverses" not in ui.text
        await ui.mouse(row.index("DODGE"), y, MouseMove)
        assert "Plays on a punch" in ui.text
        assert "It reverses" in ui.text


@SIZES
async def test_snapshot_of_a_turn(size, stored_screen):
    field = [Laid(1, "fire kick"), Laid(2, "dodge"), Laid(1, "fire jump")]
    hand = [FIRE, FIRE, WATER, "counter", "chaos"]
    async with basic("Ana,Bo,Cy", hand, [WIND], [WIND] * 4, size=size, field=field) as ui:
        assert ui.text == stored_screen


@SIZES
async def test_snapshot_of_placing_a_card(size, stored_screen):
    async with going_out("Ana,Bo,Cy", size=size) as ui:
        await choose(ui, "enter")
        await choose(ui, "1", "enter")
        await choose(ui, "up", "enter", "right", "right", "right")
        assert ui.text == stored_screen


async def test_a_card_that_does_not_fit_says_why_and_d_passes():
    async with basic("Ana,Bo", [FIRE, WATER], [WIND], field=[Laid(1, FIRE)]) as ui:
        await ui.press("2")
        assert "An attack must follow the element, which is FIRE." in ui.text
        await ui.press("enter")
        assert ui.referee.state.hands[0] == [FIRE, WATER]
        await ui.press("d")
        assert len(ui.referee.state.hands[0]) == 3
        assert "Ana draws a card and passes." in ui.text


async def test_every_kind_of_card_can_be_reached_in_a_huge_hand():
    async with basic("Ana,Bo", CARDS, [WIND]) as ui:
        await ui.press("1", "left", "left")
        assert "Everybody else draws a card" in ui.text
        assert "wild" in ui.text


async def test_chaos_offers_both_directions_by_name():
    async with basic("Ana,Bo,Cy", ["chaos", FIRE], [WIND], [WIND]) as ui:
        await choose(ui, "1", "enter")
        await ui.click("Toward Cy")
        await choose(ui, "enter")
        assert ui.referee.state.direction == -1


async def test_two_people_stack_behind_the_curtain_and_start_when_they_are_ready():
    async with going_out("Ana,Bo,Cy") as ui:
        await choose(ui, "enter")
        assert "you are the MASTER" in ui.text
        await ui.press("1", "enter")
        assert "Pass to Bo" in ui.text
        await ui.reach_decision()
        await ui.press("up", "enter", "enter", "enter")
        assert "Pass to Cy" in ui.text
        assert "DODGE" not in ui.text
        await ui.reach_decision()
        assert "DODGE" not in ui.text
        await ui.press("enter")
        ui.wait(20_000)
        assert "Space starts the countdown" in ui.text
        await ui.press("space")
        assert ui.referee.state.fight.fighters[0].slots[:2] == ["dodge", "water kick"]
        await ui.hit("w", gap=3000)
        assert "Bo locks the upper zone with DODGE. LOCKED!" in ui.text


async def test_a_person_fights_a_bot_for_last_place_across_a_save():
    async with going_out("Ana,Bo,bot") as ui:
        await choose(ui, "enter")
        await choose(ui, "1", "enter")
        await ui.press("enter")
        ui.wait(5000)
        assert "Showdown for last place" in ui.text
        assert "↗" in ui.text
    async with fighting() as ui:
        assert "Space resumes" in ui.text
        await ui.press("space")
        ui.wait(200_000)
        assert "Ana wins!" in ui.text
        assert "In the Showdown" in ui.text


async def test_the_master_watches_two_bots_fight():
    async with going_out("Ana,bot,bot") as ui:
        await choose(ui, "enter")
        await ui.press("1", "enter")
        ui.wait(4000)
        assert "Showdown for last place" in ui.text
        await ui.press("w")
        assert "fumbles" not in ui.text
        ui.wait(200_000)
        assert "In the Showdown" in ui.text


async def test_a_fight_between_two_bots_calls_nobody_to_the_keys():
    async with going_out("Ana,bot,bot") as ui:
        await choose(ui, "enter")
        await ui.press("1", "enter", "escape", "escape")
        assert "The bots will fight it out. Space starts the countdown." in ui.text
