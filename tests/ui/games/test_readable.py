"""With two players, nothing on a table is cut short or needs a key."""

import re

import pytest

from tests.support.app import plan_for, running
from tests.support.fight_app import fighting

SIZES = [(80, 24), (100, 30)]
CUT = re.compile(r"(?<!Get ready)(?<!3-2-1)…")
SHORTHAND = re.compile(r"\b(asc|wpn|ctr|atk|def|cntr|rev\.|reconstr\.|rem\.poison)(?!\w)", re.I)


def faults(text):
    lines = (line for line in text.split("\n") if not line.startswith(" Waiting for"))
    return [line for line in lines if CUT.search(line) or SHORTHAND.search(line)]


async def tables(ui, decisions):
    """The screen near the end of each step, and with the cursor on each card of each decision."""
    while decisions and not ui.screen.playback.ending:
        if ui.screen.animator.shot:
            ui.screen.animator.progress = 1.0
            yield ui.text
            ui.wait(9)
            continue
        if ui.screen.playback.ask is None:
            return
        cursor = ui.screen.board._cursor
        default = cursor.choice.move
        for choice in ui.screen.playback.ask.prompt.choices:
            cursor.point_at(choice.move)
            yield ui.text
        cursor.point_at(default)
        decisions -= 1
        await ui.press("enter")


@pytest.mark.parametrize(
    ("size", "players"), [(SIZES[0], "Cordelia van der Meer,bot"), (SIZES[1], "Ana,bot")]
)
@pytest.mark.parametrize(("game", "decisions"), [("kanoka", 8), ("raka", 25), ("kata-basic", 10)])
async def test_nothing_is_cut_in_a_seeded_game(game, decisions, size, players):
    async with running(plan_for(game, players, seed=3), size, speed="normal") as ui:
        seen = [text async for text in tables(ui, decisions)]
    assert len(seen) > 2 * decisions
    assert not [fault for text in seen for fault in faults(text)]


@pytest.mark.parametrize("size", SIZES, ids=["80x24", "100x30"])
@pytest.mark.parametrize("players", ["Ana,bot", "Ana,Bo"])
async def test_nothing_is_cut_in_a_fight(players, size):
    async with fighting(plan_for("showdown", players, seed=3), size) as ui:
        seen = [ui.text]
        for _ in range(20):
            ui.wait(1000)
            seen.append(ui.text)
    assert not [fault for text in seen for fault in faults(text)]
