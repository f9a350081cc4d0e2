import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.color import Color, ColorType
from textual import events

from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.look import Look, values_of
from cardgames_tui.ui.look.palette import PALETTE
from cardgames_tui.ui.look.themes import THEMES
from cardgames_tui.ui.preferences import Preferences
from tests.support.app import plan_for, running
from tests.support.terminal import CARDGAMES, Terminal

HUES = ("accent", "good", "bad", "ember", "sand", "leaf", "teal", "sea", "ice", "violet", "rose")


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = Color.parse(colour).triplet.normalized
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


async def type_keys(ui, *characters):
    """Through the app, as from a terminal, a second apart."""
    for character in characters:
        event = events.Key(character, character)
        event.time = ui.now = ui.now + 1
        await ui.app.on_event(event)
        await ui.settle()


@pytest.mark.parametrize("name", THEMES)
def test_words_are_legible_on_every_background_of_every_theme(name):
    theme, least = THEMES[name], 6.5 if name == "high contrast" else 4.5
    assert theme.full.keys() == theme.sixteen.keys() == PALETTE.keys()
    on_tables = product(("text", "dim", *HUES), ("base", "panel", "raised"))
    on_cards = product(("pip_black", "pip_red"), ("card", "card_dim", "card_lit"))
    hues = ["", *(menu_art_for(info).hue for info in GAMES.values())]
    for (ink, paper), hue in product([*on_tables, *on_cards], hues):
        values = values_of(Look(name, hue=hue))
        assert contrast(values[ink], values[paper]) >= least, (ink, paper, hue)
        assert theme.sixteen[ink] != theme.sixteen[paper]
    assert {Color.parse(value).type for value in theme.sixteen.values()} == {ColorType.STANDARD}


@given(st.text("a é\u0301ß張ﬁ½♥▀\x1b\u00a0\u2028😀", max_size=12))
def test_in_ascii_any_row_is_ascii_and_keeps_its_width(text):
    area = Area.blank(10, 1)
    area.text(0, 0, text)
    row = area.canvas.rows[0].strip(Look(ascii=True)).text
    assert row.isascii() and row.isprintable() and len(row) == 10


@pytest.mark.parametrize("game", GAMES)
async def test_every_symbol_of_a_game_has_a_stand_in(game):
    async with running(plan_for(game), (120, 40)) as ui:
        for _ in range(1 if game == "showdown" else 10):
            if game != "showdown":
                await ui.take_defaults(1)
            rows = ui.screen.surface.canvas.rows
            plain = "".join(row.strip(Look(ascii=True)).text for row in rows)
            assert plain.count("?") == ui.text.count("?")


@pytest.mark.parametrize(
    ("environment", "look"),
    [
        ({"LANG": "en_GB.UTF-8", "COLORTERM": "truecolor"}, Look()),
        ({"TERM": "xterm-256color"}, Look(millions=False)),
        *(({"TERM": term}, Look()) for term in ("alacritty", "foot-extra", "xterm-ghostty")),
        ({"TERM": "xterm-kitty", "LANG": "en_IN"}, Look()),
        ({"TERM": "xterm-direct", "LC_CTYPE": "UTF-8"}, Look()),
        ({"LANG": "C"}, Look(colours="16", ascii=True)),
        (
            {"LANG": "de_DE.utf8", "LC_ALL": "de_DE.ISO-8859-1", "TERM": "tmux-256color"},
            Look(ascii=True, millions=False),
        ),
        ({"NO_COLOR": "1", "TERM": "foot"}, Look(colours="none")),
        ({"NO_COLOR": "", "TERM": "foot"}, Look()),
        ({"TERM": "vt100"}, Look(colours="none", ascii=True)),
        ({"TERM": "linux"}, Look(colours="16", ascii=True, console=True)),
        ({"TERM": "linux", "LANG": "C"}, Look(colours="16", ascii=True)),
    ],
)
def test_automatic_follows_the_terminal_and_a_choice_overrules_it(environment, look, monkeypatch):
    for name in ("LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR", "TERM", "COLORTERM"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert Preferences().look() == look
    assert Preferences(colours="full", characters="Unicode").look() == Look()


@pytest.mark.parametrize(
    ("environment", "forbidden"),
    [
        ({"LC_ALL": "C", "TERM": "xterm", "COLORTERM": ""}, rb"[\x80-\xff]|[34]8;[25];"),
        ({"TERM": "xterm-256color", "COLORTERM": ""}, rb"[34]8;2;"),
        ({"NO_COLOR": "1"}, rb"\x1b\[(\d+;)*(3|4|9|10)[0-8][;m]"),
    ],
)
def test_a_plainer_terminal_is_sent_nothing_that_it_lacks(environment, forbidden):
    with Terminal([*CARDGAMES, "play", "raka", "--seed", "1"], env=environment) as terminal:
        terminal.until("hint")
        assert not re.search(forbidden, terminal.output)


async def test_settings_take_effect_at_once_and_are_remembered():
    async with running() as ui:
        await ui.press("s", "right", "down", "left", "left", "down", "left", "down", "enter")
        assert ui.app.look == Look("light", "16", ascii=True)
    async with running() as ui:
        assert ui.app.preferences == Preferences("light", "16", "ASCII", "reduced")
        assert "enter play" in ui.text


@pytest.mark.parametrize("stored", [7, {"theme": ["x"], "keys": {"left": 5, "x": "y", "t": "1"}}])
async def test_damaged_settings_fall_back_to_the_defaults(stored):
    LocalLibrary().remember("preferences", stored)
    async with running() as ui:
        assert ui.app.preferences == Preferences()


async def test_with_reduced_motion_a_step_is_one_still_picture():
    LocalLibrary().remember("preferences", {"motion": "reduced"})
    async with running(plan_for("kanoka", seed=3), speed="normal") as ui:
        await ui.reach_decision()
        await ui.press("enter")
        boards = {}
        while shot := ui.screen.animator.shot:
            boards.setdefault(shot.event, set()).add(tuple(ui.text.splitlines()[:19]))
            ui.wait(0.1)
        assert len(boards) > 3
        assert {len(pictures) for pictures in boards.values()} == {1}


async def test_own_keys_work_are_shown_and_push_the_old_meaning_to_the_capital():
    async with running(plan_for("kanoka", seed=3)) as ui:
        await ui.press("escape")
        await ui.click("Settings")
        await ui.press(*["down"] * 5, "h", "down", "7")
        assert "Use a letter" in ui.text
        await ui.press("l", "down", "down", "down", "x", "escape", "1")
        assert "1-6 or hl disc  x attack  t hint  L log" in ui.text
        disc = ui.screen.scene().view.hand[1]
        await type_keys(ui, "l", "l", "h", "x", "L")
        assert "Kanoka · log" in ui.text
        assert f"Ana attacks with {disc}" in ui.text


async def test_own_keys_leave_typing_and_fights_alone():
    LocalLibrary().remember("preferences", {"keys": {"left": "h", "down": "j"}})
    async with running() as ui:
        ui.app.open_setup(GAMES["kanoka"])
        await ui.settle()
        await type_keys(ui, *"john")
        assert "john" in ui.text
    async with running(plan_for("showdown")) as ui:
        assert ui.app.keymap.meaning("j") is None
