import re
from collections import Counter

import pytest
from textual.events import MouseMove

from cardgames_tui.games.kari_ta.rules.moves import Done, Order
from cardgames_tui.puzzles.catalogue import puzzles_of
from tests.games.kari_ta.crowded import HAND, save_crowded
from tests.support.app import plan_for, running
from tests.support.fixed_decks import fixed_decks

TABLES = ["Ana,bot", "Ana,bot,bot", "Ana,bot,bot,bot"]
SIZES = {"small": (80, 24), "large": (120, 40)}


def crowded(players="Ana,bot", stage="orders", **options):
    save_crowded(players, stage)
    return running(resume=True, **options)


def prompt_row(ui):
    return ui.text.split("\n")[-2]


async def go_to(ui, words, key="right"):
    for _ in range(40):
        if words in prompt_row(ui):
            return
        await ui.press(key)
    raise AssertionError(f"{words!r} never came up:\n{ui.text}")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 3, 4])
async def test_snapshot(players, size, stored_screen):
    async with crowded(TABLES[players - 2], size=SIZES[size]) as ui:
        await ui.press("1")
        assert ui.text == stored_screen


@pytest.mark.parametrize("players", TABLES)
async def test_full_fields_and_each_card_of_a_hand_of_15_are_named_on_the_smallest_screen(players):
    async with crowded(players, "prepare") as ui:
        state = ui.referee.state
        for unit in state.units():
            assert unit.card in ui.text
        assert ui.text.count(" kariqo") >= len(state.sides)
        await ui.press("1")
        assert len(state.sides[0].hand) == HAND
        for card in state.sides[0].hand:
            assert f"┏{card}" in ui.text
            assert "…" not in ui.text
            await ui.press("right")


async def test_a_key_during_ones_own_play_is_not_lost():
    async with running(plan_for("kari-ta", seed=3), speed="normal") as ui:
        await ui.reach_decision()
        await go_to(ui, "Play ")
        await ui.press("enter")
        assert ui.screen.animator.shot
        await ui.press("i")
        assert "Kari-Ta Matilo · cards" in ui.text


async def test_hovering_shows_a_card_whole():
    async with crowded() as ui:
        assert "most hurt" not in ui.text
        rows = ui.text.split("\n")
        y = next(y for y, row in enumerate(rows) if "Engineer" in row)
        await ui.mouse(rows[y].index("Engineer"), y, MouseMove)
        assert "most" in ui.text
        assert "hurt unit by 1." in ui.text


async def test_every_card_in_sight_can_be_inspected_but_no_hidden_one():
    async with crowded(TABLES[2]) as ui:
        state, card = ui.referee.state, ui.referee.controller.catalogue.card
        await ui.press("i")
        seen = ""
        for _ in range(60):
            seen += ui.text
            await ui.press("down")
        wanted = [card(unit.seat, unit.card) for unit in state.units()]
        wanted += [card(u.seat, gear.card) for u in state.units() for gear in u.equipment]
        wanted += [card(0, name) for name in state.sides[0].hand]
        assert all(one.flavour[:20] in seen for one in wanted)
        assert "A hidden effect" in seen
        assert state.sides[2].chains[0].title not in seen


async def test_a_refused_play_names_its_rule():
    async with crowded(stage="prepare") as ui:
        await go_to(ui, "Play ")
        assert "No more than five Creatures and Figures" in ui.text
        await ui.press("enter")
        assert "No more than five Creatures and Figures" in prompt_row(ui)


async def test_the_forecast_follows_the_highlighted_order():
    async with crowded() as ui:
        await ui.press("1")
        await go_to(ui, "Hold with Trail Scout", "down")
        # Apprentice 2, Engineer 3, and Scrap Golem 2 + 3 for Bo's equipment.
        assert "Forecast: Ana 35→25" in ui.text
        await go_to(ui, "Defend with Trail Scout", "down")
        assert re.search(r"Forecast: Ana 35→27.* would fall", ui.text)


async def test_orders_can_be_undone_until_they_are_confirmed():
    async with crowded() as ui:
        await ui.press("1", "a", "2", "d")
        orders = [unit.order for unit in ui.referee.state.sides[0].units]
        assert orders == ["attack", "defend", None, None, None]
        await ui.press("u", "u")
        assert not any(unit.order for unit in ui.referee.state.sides[0].units)


async def test_hiding_a_card_can_be_undone_but_showing_one_cannot():
    async with running(plan_for("kari-ta", seed=3, decks=fixed_decks("kitadori", "matari"))) as ui:
        await ui.reach_decision()
        await go_to(ui, "Pit Trap")
        await go_to(ui, "face down", "down")
        await ui.press("enter", "u")
        assert ui.referee.state.sides[0].chains == []
        await go_to(ui, "Play ")
        await ui.press("enter", "u")
        assert "Nothing to undo" in ui.text


async def test_the_mouse_picks_a_unit_and_a_target_and_a_second_click_gives_the_order():
    async with crowded(TABLES[1]) as ui:
        for text in ("Ridge Stalker", "Bot 3 █"):
            ui.wait(1)
            await ui.click(text)
        assert "Attack Bot 3 with Ridge Stalker" in prompt_row(ui)
        ui.wait(1)
        await ui.click("Bot 3 █")
        assert ui.referee.state.sides[0].units[2].target == 2


async def test_resolution_plays_tier_by_tier():
    async with crowded(speed="fast") as ui:
        await ui.press("1", "a", "2", "d")
        tiers = []
        while "round 7" not in ui.text:
            tiers += re.findall(r"\[(\d) [A-Z ]+\]", ui.text)
            if ui.screen.animator.shot:
                ui.wait(0.3)
            else:
                await ui.press("e")
        assert tiers == sorted(tiers)
        assert {"4", "5", "6"} <= set(tiers)


@pytest.mark.parametrize("players", ["Ana,Bo", "Ana,Bo,Cy,Di"])
async def test_with_nothing_face_down_there_is_one_curtain_a_player_a_round(players):
    async with running(plan_for("kari-ta", players)) as ui:
        playback, curtains = ui.screen.playback, Counter()
        while ui.referee.state.round < 4:
            if playback.curtain is not None:
                curtains[ui.referee.state.round, playback.curtain] += 1
                await ui.reach_decision()
            prompt = playback.ask.prompt
            if not prompt.needs_secret:
                assert playback.eyes is None
            await ui.press("up" if "face down" in prompt_row(ui) else "enter")
        assert set(curtains.values()) == {1}
        assert len(curtains) == 3 * len(players.split(","))


async def test_with_traps_set_there_is_still_one_curtain_a_player_a_round():
    async with running(plan_for("kari-ta", "Ana,Bo,Cy")) as ui:
        playback, curtains, offers_to_look = ui.screen.playback, Counter(), 0
        while ui.referee.state.round < 5:
            if playback.curtain is not None:
                curtains[ui.referee.state.round, playback.curtain] += 1
                await ui.reach_decision()
            prompt = playback.ask.prompt
            if playback.may_look:
                offers_to_look += 1
                assert playback.eyes is None
                assert "p look at your cards" in ui.text
            legal = [choice.move for choice in prompt.choices if not choice.refusal]
            traps = [move for move in legal if getattr(move, "hidden", False)]
            ui.screen.answer(traps[0] if traps else prompt.choices[prompt.default].move)
            await ui.press()
        assert offers_to_look > 10
        assert set(curtains.values()) == {1}


async def test_no_frame_or_log_names_a_card_that_only_another_player_knows():
    plan = plan_for("kari-ta", "Ana,Bo", decks=fixed_decks("matari", "takri"), rules={"kariqo": 12})
    async with running(plan, speed="fast") as ui:
        shown = set()
        while not ui.referee.outcome:
            state, playback = ui.referee.state, ui.screen.playback
            for side in state.sides:
                shown |= {*side.discards, *(unit.card for unit in side.units)}
                shown |= {gear.card for unit in side.units for gear in unit.equipment}
                shown |= {one.card for c in side.chains for one in c.links if c.status != "hidden"}
            for seat in {0, 1} - {playback.eyes}:
                side = state.sides[seat]
                secrets = {*side.hand, *(one.card for c in side.chains for one in c.links)}
                for card in secrets - shown:
                    assert card not in ui.text + " ".join(playback.log)
            ui.wait(0.75)
            if not ui.screen.animator.shot:
                await ui.press("enter")


async def test_a_game_resumes_in_the_middle_of_a_reaction_window():
    async with crowded("Ana,Bo,Cy") as ui:
        await ui.reach_decision()
        ui.screen.answer(Order(ui.referee.state.sides[0].units[0].ref, "attack", 1))
        ui.screen.answer(Done())
        await ui.reach_decision()
        assert "Bo, react to Ana?" in ui.text
        state, text = ui.referee.state.copy(), ui.text
    async with running(resume=True) as ui:
        await ui.reach_decision()
        assert (ui.referee.state, ui.text) == (state, text)
        await ui.press("s")
        assert "pass, or look at your cards?" in ui.text
        await ui.press("p")
        assert "Pass to Cy" in ui.text


async def test_the_shortcuts_that_do_not_fit_are_under_more():
    async with crowded() as ui:
        await ui.press("1", ">")
        await ui.click("Defend (d)")
        assert ui.referee.state.sides[0].units[0].order == "defend"


async def test_twins_have_their_numbers_in_the_log_and_in_the_list_of_cards():
    async with running() as ui:
        ui.app.open_puzzle(puzzles_of("kari-ta")[11])
        await ui.reach_decision()
        await ui.press("i")
        assert "Apprentice #1" in ui.text and "Apprentice #2" in ui.text
        await ui.press("escape")
        await ui.take_defaults(4)
        assert "Apprentice #1 attacks" in ui.text and "Apprentice #2 attacks" in ui.text
