"""What only shows on a real terminal: its modes, its job control and its end."""

import os
import re
import shlex
import signal
import termios
from contextlib import closing
from pathlib import Path

import pytest

from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.ui.preferences import Preferences
from tests.server.real import Server, children, eventually
from tests.support.terminal import CARDGAMES, Terminal

PLAY = [*CARDGAMES, "play", "kanoka", "--players", "Ana,bot", "--seed", "1", "--speed", "instant"]
CYRILLIC_CTRL_C = "\x1b[1089;5u"
CTRL_L, CTRL_Z = "\x0c", "\x1a"
TAKE_SCREEN, GIVE_SCREEN_BACK = b"\x1b[?1049h", b"\x1b[?1049l"


def keyboard_modes(terminal):
    return set(re.findall(rb"\x1b\[>(\d+)u", terminal.output))


def repaints(terminal, text):
    terminal.pause(0.1)
    assert text in terminal.text
    terminal.screen.reset()
    terminal.send(CTRL_L)
    return terminal.until(text)


def catches(pid, number):
    mask = re.search(r"SigCgt:\s+(\w+)", Path(f"/proc/{pid}/status").read_text())[1]
    return bool(int(mask, 16) >> (number - 1) & 1)


def test_ctrl_z_gives_the_shell_back_even_from_a_script_and_fg_returns_to_the_game():
    with Terminal(["bash", "--norc", "+o", "history"], env={"PS1": "ready> "}) as terminal:
        terminal.until("ready>")
        terminal.send(shlex.join(["sh", "-c", f"{shlex.join(PLAY)}; echo ended $?"]), "enter")
        terminal.until("hint")
        (game,) = children(os.tcgetpgrp(terminal.fileno()))
        for command in ("fg", "bg; sleep 0.3; fg"):
            terminal.send(CTRL_Z)
            terminal.until("Stopped")
            assert terminal.output.rfind(GIVE_SCREEN_BACK) > terminal.output.rfind(TAKE_SCREEN)
            # A handler that ran late would take the terminal a second time.
            assert not catches(game, signal.SIGCONT)
            terminal.screen.reset()
            terminal.send(command, "enter")
            terminal.until("hint")
            assert not termios.tcgetattr(terminal)[3] & termios.ICANON
        terminal.send("t")
        terminal.until("Hint")
        terminal.send("ctrl+c")
        terminal.until("ended 0")


def test_with_no_shell_to_return_to_ctrl_z_stops_nothing_and_the_other_control_keys_work():
    """Also, since a launch is slow: full colour, once chosen, is sent to any terminal."""
    with closing(LocalLibrary()) as library:
        Preferences(colours="full").save(library)
    with Terminal(PLAY, env={"TERM": "xterm", "COLORTERM": ""}) as terminal:
        terminal.until("hint")
        assert b"48;2;" in terminal.output
        terminal.send(CTRL_Z)
        eventually(lambda: terminal.read(0.05) and terminal.output.count(TAKE_SCREEN) == 2)
        assert repaints(terminal, "hint")
        assert keyboard_modes(terminal) == {b"0"}
        terminal.send(CYRILLIC_CTRL_C)
        assert terminal.exit_code() == 0


@pytest.mark.parametrize("mode", [[], ["--plain"]])
def test_a_terminal_that_closes_without_a_signal_ends_the_program_and_frees_its_game(mode, home):
    with Terminal([*PLAY, *mode], controlling=False) as terminal:
        terminal.until("choose a disc")
        terminal.hang_up()
        assert terminal.process.wait(60) == 129
    with closing(LocalLibrary()) as library:
        assert library.resume(None).game == "kanoka"
    assert not (home / "crash.log").exists()


def test_guests_get_the_same_but_no_suspend(tmp_path):
    with Server(tmp_path) as server:
        with server.ssh("Ana", env={"TERM": "foot", "COLORTERM": ""}) as guest:
            guest.until("New table")
            guest.send(CTRL_Z)
            assert repaints(guest, "New table")
            assert GIVE_SCREEN_BACK not in guest.output and b"48;2;" in guest.output
            assert keyboard_modes(guest) == {b"0"}
            guest.send("т")
            guest.until("set up")
        join = [*CARDGAMES, "join", "--socket", str(server.socket), "--name", "राहुल"]
        with Terminal(join, controlling=False) as guest:
            guest.until("New table")
            assert keyboard_modes(guest) == {b"0"}
            guest.hang_up()
            assert guest.process.wait(60) == 129
        eventually(lambda: "राहुल left" in server.output)
