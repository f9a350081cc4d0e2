"""The real program on a real pseudo-terminal."""

import re
import subprocess
import sys

import pytest

from tests.support.terminal import CARDGAMES, Terminal

LEAVES_ALTERNATE_SCREEN = b"\x1b[?1049l"


def play(players, *more):
    return [
        *CARDGAMES,
        "play",
        "kanoka",
        "--seed",
        "3",
        "--speed",
        "instant",
        "--players",
        players,
        *more,
    ]


def test_a_whole_game_from_the_menu_to_a_rematch():
    with Terminal(CARDGAMES) as terminal:
        terminal.until("quit")
        terminal.send("1")
        terminal.until("New to Kanoka?")
        terminal.send("2")
        terminal.until("new game")
        terminal.send("Ana", *["down"] * 4, "6")
        terminal.send("enter")
        terminal.until("6 life")
        terminal.until("wins!", pressing="enter")
        assert "ran out of life" in terminal.text
        terminal.send("r")
        terminal.until("duel 1")
        terminal.send("ctrl+c")
        assert terminal.exit_code() == 0
        assert LEAVES_ALTERNATE_SCREEN in terminal.output


@pytest.mark.parametrize("ending", ["kill", "hang_up"])
def test_continue_returns_to_the_same_decision_behind_the_curtain(ending):
    with Terminal(play("Ana,Bo")) as terminal:
        terminal.until("Ana, choose", pressing="space")
        terminal.send("4", "enter")
        terminal.until("Bo, choose", pressing="space")
        decision = terminal.text
        getattr(terminal, ending)()
        terminal.process.wait(60)
    with Terminal(CARDGAMES) as terminal:
        terminal.until("Ana vs Bo · duel 1")
        terminal.send("enter")
        terminal.until("Pass to Bo")
        assert b"Metru" not in terminal.output
        terminal.until("Bo, choose", pressing="space")
        assert terminal.text == decision


def test_a_second_copy_cannot_take_a_game_that_is_being_played():
    with Terminal(play("Ana,bot")) as first:
        first.until("Ana, choose")
        with Terminal([*CARDGAMES, "resume"]) as second:
            assert second.exit_code() == 2
            assert "open in another window" in second.text


def test_the_mouse_and_a_live_resize():
    with Terminal(play("Ana,bot")) as terminal:
        terminal.until("Ana, choose")
        terminal.click(45, 15)
        terminal.until("If Ana attacks with 227")
        terminal.resize(60, 20)
        terminal.until("at least 80×24")
        terminal.resize(120, 40)
        terminal.until("▀▀█ ▀▀█ ▀▀█")
        assert "If Ana attacks with 227" in terminal.text


def test_an_unwritable_store_is_reported_and_play_goes_on(home):
    home.write_text("in the way")
    with Terminal(play("Ana,bot")) as terminal:
        terminal.until("Games are not being saved")
        terminal.send("enter")
        terminal.until("duel 2 · not saved")


def test_no_color_is_honoured():
    with Terminal(play("Ana,bot"), env={"NO_COLOR": "1"}) as terminal:
        terminal.until("Ana, choose")
        colours = re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", terminal.output)
        assert all(red == green == blue for red, green, blue in colours)


def test_the_menu_loads_no_game_and_no_pydantic():
    code = (
        "import sys, cardgames_tui.cli.launch, cardgames_tui.cli.main, cardgames_tui.ui.app;"
        "from cardgames_tui.games import GAMES;"
        "from cardgames_tui.ui.canvas.area import Area;"
        "from cardgames_tui.ui.games import menu_art_for;"
        "[menu_art_for(info).paint(Area.blank(42, 9)) for info in GAMES.values()];"
        "print({'pydantic', 'asyncssh', 'markdown_it', 'lark'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
