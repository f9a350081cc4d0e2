import re

import pytest
from textual.events import MouseMove

from cardgames_tui.games.kanoka.rules.events import Clash, Duel, Pick
from tests.support.app import plan_for, running

# Ana attacks first with this seed.
# She holds 138 613 338 227 326 663; Bo holds 588 242 533 411 363 528.
SEED = 3


def game(players="Ana,Bo", **rules):
    return plan_for("kanoka", players, SEED, rules=rules)


def shows_disc(text, disc):
    return disc in text or "  ".join(disc) in text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
@pytest.mark.parametrize("decisions", [0, 1, 2, 999], ids=["first", "defend", "attack", "end"])
async def test_snapshot(size, decisions, stored_screen):
    async with running(game(), size) as ui:
        await ui.take_defaults(decisions)
        assert ui.text == stored_screen


async def test_the_mouse_over_a_disc_tells_what_its_digits_mean():
    async with running(game()) as ui:
        await ui.reach_decision()
        y, row = next((y, row) for y, row in enumerate(ui.text.split("\n")) if "6  6  3" in row)
        assert "Kept if it wins on defense." not in ui.text
        await ui.mouse(row.index("6  6  3"), y, MouseMove)
        assert all(words in ui.text for words in ("6 Onu-Metru", "6 Shrink", "3 Level"))
        assert "Kept if it wins on defense." in ui.text


async def test_each_disc_says_what_it_would_cost():
    async with running(game()) as ui:
        await ui.take_defaults(1)
        # 138 attacks for 8+2+2. The defenses are 11, 4, 5, 1±1, 5 and 10.
        assert re.findall(r"lose [\d/]+(?=[─━]*[╯┛])", ui.text) == [
            "lose 1",
            "lose 8",
            "lose 7",
            "lose 10/12",
            "lose 7",
            "lose 2",
        ]


async def test_the_sums_are_built_up_one_bonus_at_a_time_before_life_is_lost():
    async with running(game(), speed="normal") as ui:
        await ui.take_defaults(1)
        await ui.press("enter")
        totals, lives = [], []
        while ui.screen.animator.shot:
            event = ui.screen.animator.shot.event
            if isinstance(event, Clash):
                totals.append(tuple(re.findall(r"(?:offense|defense) +(\d+)", ui.text)))
            if isinstance(event, Clash | Duel):
                lives.append(re.findall(r"[█▒░] (\d+) life", ui.text)[-1])
            ui.wait(0.05)
        assert list(dict.fromkeys(totals)) == [
            ("8",),
            ("10",),
            ("12",),
            ("12", "8"),
            ("12", "10"),
            ("12", "11"),
        ]
        assert (lives[0], lives[-1]) == ("20", "19")


async def frames_of(ui, kind):
    while not isinstance(ui.screen.scene().event, kind):
        ui.wait(5)
    frames = []
    while isinstance(ui.screen.scene().event, kind):
        frames.append(ui.text.split("\n"))
        ui.wait(1 / 30)
    return frames


def places(frames, text):
    """Its row and column in each frame that shows it, above the log."""
    return [
        (y, row.index(text)) for rows in frames for y, row in enumerate(rows[:24]) if text in row
    ]


async def test_a_disc_rises_from_its_place_in_the_hand():
    async with running(game("Ana,bot"), (100, 30), speed="normal") as ui:
        await ui.reach_decision()
        await ui.press("6", "enter")
        way = places(await frames_of(ui, Pick), "6 6 3")
    assert way[0][0] > 15 > 10 > way[-1][0]
    assert way[0][1] > 80 > 50 > way[-1][1]
    assert len(set(way)) > 5


async def test_the_attack_lunges_the_damage_stays_on_the_losers_life_and_their_disc_breaks():
    async with running(game(life=1), (100, 30), speed="normal") as ui:
        await ui.take_defaults(1)
        await ui.press("enter")
        frames = await frames_of(ui, Duel)
    lunge = [x for _, x in places(frames, "1 3 8")]
    assert lunge[0] == lunge[-1] < max(lunge)
    assert {frames[0][y].split()[0] for y, _ in places(frames, "−1")} == {"Bo"}
    assert places(frames[:1], "5 8 8")
    assert not places(frames[55:], "5 8 8")
    assert places(frames[-1:], "Bo has no life left.")


async def test_digits_arrows_and_clicks_choose_and_a_second_click_plays():
    async with running(game()) as ui:
        await ui.reach_decision()
        await ui.press("4")
        assert "If Ana attacks with 227" in ui.text
        await ui.press("right", "right", "right")
        assert "If Ana attacks with 138" in ui.text
        ui.wait(1)
        await ui.click("3  2  6")
        assert "If Ana attacks with 326" in ui.text
        await ui.click("3  2  6")
        assert ui.referee.state.picks == ["326", None]


async def test_a_double_click_never_answers_the_next_prompt_too():
    async with running(game("Ana,bot", hand=1)) as ui:
        await ui.reach_decision()
        for _ in range(2):
            await ui.click("enter ")
        assert ui.referee.moves_made[0] == 1


@pytest.mark.parametrize("blind", [False, True])
async def test_no_frame_or_log_shows_a_disc_that_only_the_other_player_knows(blind):
    async with running(game(blind=blind), speed="fast") as ui:
        while not ui.referee.outcome:
            state, playback = ui.referee.state, ui.screen.playback
            for seat in {0, 1} - {playback.eyes}:
                hidden_pick = [state.picks[seat]] if blind and state.picks[seat] else []
                for disc in {*state.hands[seat], *hidden_pick} - {*state.known[seat]}:
                    assert not shows_disc(re.sub(r"pile \d+", "", ui.text), disc)
                    assert disc not in " ".join(playback.log)
            ui.wait(0.75)
            if not ui.screen.animator.shot:
                await ui.press("enter")


async def test_a_hand_too_wide_for_the_screen_scrolls():
    async with running(game("Ana,bot", hand=20)) as ui:
        await ui.reach_decision()
        await ui.press("1")
        for disc in ui.referee.state.hands[0]:
            assert "  ".join(disc) in ui.text
            await ui.press("right")


@pytest.mark.parametrize(
    ("limit", "shown"), [(31, ""), (30, " · 30 duels left"), (1, " · the last duel")]
)
async def test_the_duels_left_are_shown_once_the_limit_is_near(limit, shown):
    async with running(plan_for("kanoka", "Ana,bot", rules={"duel_limit": limit})) as ui:
        await ui.reach_decision()
        assert f"Kanoka · duel 1{shown}  " in ui.text
