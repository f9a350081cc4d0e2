"""The real program on a real pseudo-terminal, with a fault put into it."""

import os
import sys
import termios
from unittest.mock import Mock

import pytest

from tests.support.terminal import CARDGAMES, Terminal

PLAY = ["play", "kanoka", "--seed", "3", "--speed", "instant", "--players", "Ana,bot"]
RESTORING = [b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1000l"]
"""The ordinary screen, the cursor, and no mouse reports."""

FAULT = """
import cardgames_tui.{module} as module
from cardgames_tui.cli.main import main

def faulty(self, *arguments, sound=module.{name}, **more):
    if {when}:
        raise KeyError("the hidden " + "card")
    return sound(self, *arguments, **more)

module.{name} = faulty
main()
"""
IN_DUEL_2 = "arguments[0].duel == 2"
FAULTS = {
    "painting": ("ui.games.kanoka.board", "KanokaBoard.paint", "arguments[1].view.duel == 2"),
    "a bot's move": ("games.kanoka.rules.controller", "KanokaController.apply", IN_DUEL_2),
    "a bot's thought": ("bots.levels", "BotTurn.decide", "True"),
}


def with_fault(place, *more):
    module, name, when = FAULTS[place]
    return [sys.executable, "-c", FAULT.format(module=module, name=name, when=when), *PLAY, *more]


def last_words(terminal):
    """What was written after the terminal was put back."""
    assert all(sequence in terminal.output for sequence in RESTORING)
    modes = termios.tcgetattr(terminal)[3]
    assert modes & termios.ECHO and modes & termios.ICANON
    return bytes(terminal.output).rpartition(RESTORING[0])[2].decode()


@pytest.mark.parametrize("place", ["painting", "a bot's move"])
def test_a_crash_restores_the_terminal_names_the_log_and_keeps_the_game(place, home):
    with Terminal(with_fault(place), size=(300, 24)) as terminal:
        terminal.until("Ana, choose")
        terminal.until("Sorry", pressing="enter")
        assert terminal.exit_code() == 1
        words = last_words(terminal)
        assert "`cardgames resume` goes on" in words
        assert words.count(str(home / "crash.log")) == 1
        assert b"Traceback" not in terminal.output
        assert b"hidden card" not in terminal.output
    assert "KeyError: 'the hidden card'" in (home / "crash.log").read_text()
    with Terminal([*CARDGAMES, "resume"]) as terminal:
        terminal.until("duel 2")


def test_a_failing_bot_is_logged_and_plain_play_goes_on(home):
    with Terminal(with_fault("a bot's thought", "--plain")) as terminal:
        terminal.send("enter", "enter", "\x04")
        assert terminal.exit_code() == 0
        assert b"Traceback" not in terminal.output
    assert "KeyError" in (home / "crash.log").read_text()


def test_any_command_that_crashes_says_so_even_with_nowhere_to_log(cardgames, monkeypatch, home):
    monkeypatch.setattr("cardgames_tui.library.local.LocalLibrary.latest", None)
    home.write_text("in the way")
    code, _, error = cardgames("history")
    assert code == 1
    assert error.startswith("Sorry, cardgames had to stop: a fault of its own. The details could")


def test_a_file_that_ends_too_soon_is_a_crash_and_not_an_interruption(cardgames, monkeypatch, home):
    monkeypatch.setattr(
        "cardgames_tui.library.local.LocalLibrary.latest", Mock(side_effect=EOFError)
    )
    assert cardgames("history")[0] == 1
    assert "EOFError" in (home / "crash.log").read_text()


def test_bytes_that_are_not_utf8_are_ignored_and_sigterm_restores_the_terminal():
    with Terminal([*CARDGAMES, *PLAY]) as terminal:
        terminal.until("Ana, choose")
        os.write(terminal.fileno(), "é".encode("latin-1") + b"\xff\r")
        terminal.until("duel 2")
        terminal.process.terminate()
        assert terminal.exit_code() == 143
        assert "Sorry" not in last_words(terminal)
