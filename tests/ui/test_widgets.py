"""What every screen of stock widgets relies on."""

import gc

import pytest
from rich.cells import cell_len
from textual import events
from textual.strip import Strip

from cardgames_tui.engine.value import replace
from cardgames_tui.ui.keymap import STANDARD
from cardgames_tui.ui.look.themes import THEMES
from cardgames_tui.ui.widgets.dialogs import MenuDialog, SwitchDialog, TextDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.text_field import TextField
from tests.support.app import plan_for, running

MARKUP = "[@click=app.quit]x[/] [/b] $accent"


async def asking(ui, value="", **options):
    field, answers = TextField(value, longest=40, **options), []
    ui.app.push_screen(TextDialog("Name", field, answers.append))
    await ui.settle()
    return field, answers


@pytest.mark.parametrize(
    ("keys", "edited"),
    [
        ("left left X", "one tXwo"),
        ("home X end Y", "Xone twoY"),
        ("home delete right delete", "n two"),
        ("ctrl+w", "one "),
        ("backspace ? / q", "one tw?/q"),
    ],
)
async def test_text_is_edited_with_the_usual_keys(keys, edited):
    async with running() as ui:
        _, answers = await asking(ui, "one two")
        await ui.press(*keys.split(), "enter")
        assert answers == [edited]


async def test_a_long_text_scrolls_with_the_cursor():
    async with running() as ui:
        ui.app.push_screen(TextDialog("Chat", TextField(longest=200), print))
        await ui.type("first " + "x" * 100 + " last")
        assert "last" in ui.text and "first" not in ui.text
        await ui.press("home")
        assert "first" in ui.text and "last" not in ui.text


async def test_a_paste_is_one_line_of_text_cut_to_fit():
    async with running() as ui:
        field, _ = await asking(ui, "old", selected=True)
        await ui.paste("a\x1b[31m\nb" + "c" * 5000)
        assert field.value == "a[31m b" + "c" * 32


async def test_nothing_that_a_closed_screen_drew_is_kept():
    words = "Words that no other test draws"
    async with running() as ui:
        ui.app.push_screen(MenuDialog("Note", [Item("Back", lambda: None)], words))
        await ui.settle()
        assert words in ui.text
        await ui.app.pop_screen()
        await ui.settle()
        gc.collect()
        assert not [one for one in gc.get_objects() if type(one) is Strip and words in one.text]


async def test_keys_that_arrive_together_each_go_where_the_last_one_led():
    async with running() as ui:
        field, answers = TextField(longest=40), []
        ask = Item("Ask", lambda: ui.app.push_screen(TextDialog("Name", field, answers.append)))
        ui.app.push_screen(MenuDialog("Menu", [ask]))
        await ui.send(*map(ui.key, [*"1quit", "left", "ctrl+w", *"bi", "enter", "2"]))
        assert answers == ["bit"]
        assert "Kari-Ta Matilo · 2 to 4 players" in ui.text


async def test_keys_that_arrive_together_at_a_board_follow_it_to_the_log_and_back():
    async with running(plan_for("kanoka")) as ui:
        await ui.reach_decision()
        asked = ui.screen.playback.ask
        await ui.send(*map(ui.key, ["l", "enter", "escape"]))
        assert "Animation speed" in ui.text and ui.app.page.playback.ask == asked


async def test_own_keys_steer_a_list_and_are_letters_in_a_field():
    async with running() as ui:
        ui.app.prefer(replace(ui.app.preferences, keymap=STANDARD.bound("down", "j")))
        chosen = []
        items = [Item(name, lambda name=name: chosen.append(name)) for name in ("one", "two")]
        ui.app.push_screen(MenuDialog("Menu", items))
        await ui.press("j")
        assert "↑j move" in ui.text and "▸ 2  two" in ui.text
        await ui.press("enter")
        field, _ = await asking(ui)
        await ui.type("jJ")
        assert (chosen, field.value) == (["two"], "jJ")


async def test_a_switch_shows_its_new_value_and_a_click_chooses():
    async with running() as ui:
        turns = []
        ui.app.push_screen(
            SwitchDialog("Menu", lambda: [Item(f"Turned {len(turns)}", lambda: turns.append(1))])
        )
        await ui.press("enter")
        await ui.click("Turned 1")
        assert "Turned 2" in ui.text
        await ui.click("esc back")
        assert "Turned" not in ui.text


async def test_no_text_is_markup():
    async with running() as ui:
        ui.app.push_screen(MenuDialog(MARKUP, [Item(MARKUP, print)], MARKUP))
        await ui.settle()
        assert ui.text.count(MARKUP) == 3


async def test_a_field_keeps_the_keys_while_the_window_is_behind_another():
    async with running() as ui:
        await ui.send(events.AppBlur())
        field, _ = await asking(ui)
        await ui.type("hi")
        assert field.value == "hi"


async def test_a_window_that_is_too_small_says_so_and_loses_nothing():
    async with running() as ui:
        field, _ = await asking(ui, "hi")
        await ui.resize(60, 20)
        await ui.type("x")
        assert "This window is 60×20" in ui.text
        await ui.resize(80, 24)
        await ui.type("!")
        assert field.value == "hi!"


async def seen_with(ui, **preferences):
    await ui.press("1")
    ui.app.push_screen(MenuDialog("張三", [Item("Zoë", print)], "A → B"))
    await ui.settle()
    ui.app.prefer(replace(ui.app.preferences, **preferences))
    await ui.settle()
    return [segment for strip in ui.strips for segment in strip]


async def test_widgets_are_drawn_in_ascii():
    async with running() as ui:
        await seen_with(ui, characters="ASCII")
        assert ui.text.isascii() and "> 1  Zoe" in ui.text
        assert {cell_len(strip.text) for strip in ui.strips} == {80}


async def test_widgets_are_drawn_without_colour():
    async with running() as ui:
        segments = await seen_with(ui, colours="none")
        assert not [one for one in segments if one.style and (one.style.color or one.style.bgcolor)]


@pytest.mark.parametrize("theme", THEMES)
async def test_widgets_are_drawn_in_the_sixteen_colours_of_a_theme(theme):
    async with running() as ui:
        segments = await seen_with(ui, theme=theme, colours="16")
        used = {colour.name for one in segments for colour in (one.style.color, one.style.bgcolor)}
        assert {THEMES[theme].sixteen["accent"]} < used <= set(THEMES[theme].sixteen.values())
