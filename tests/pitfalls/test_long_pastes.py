"""A paste of any length is text or nothing."""

import os
import threading

import pytest

from cardgames_tui.server.ssh.keyboard import PASTE_BEGINS, PASTE_ENDS, Keyboard
from tests.server.real import Server, open_table


def marked(text):
    return PASTE_BEGINS + text + PASTE_ENDS


def passed_on(text, packet, keyboard=None):
    keyboard, data = keyboard or Keyboard(), text.encode()
    return "".join(keyboard.take(data[at : at + packet]) for at in range(0, len(data), packet))


@pytest.fixture
def time_stands_still(monkeypatch):
    for module in ("ssh.keyboard", "lobby.limits"):
        monkeypatch.setattr(f"cardgames_tui.server.{module}.monotonic", lambda: 1.0)


@pytest.mark.parametrize("packet", [3, 4, 5, 7, 1024, 4096, 4207])
@pytest.mark.parametrize("length", [0, 1, 399, 4200, 21_000])
def test_a_paste_arrives_in_one_piece_however_it_is_split(packet, length):
    text = ("é1\r" * length)[:length]
    assert passed_on(f"a{marked(text)}b", packet) == f"a{marked(text[:20_000])}b"


def test_moving_the_mouse_uses_up_no_keys_and_only_its_last_place_is_passed_on(time_stands_still):
    keyboard, sweep = Keyboard(), "".join(f"\x1b[<35;{x};5M" for x in range(1, 81))
    assert keyboard.take(sweep.encode()) == "\x1b[<35;80;5M"
    passed = [keyboard.take(sweep.encode()) for _ in range(100)]
    assert len(list(filter(None, passed))) == 29
    assert keyboard.take(b"1" * 400) == "1" * 400


def test_esc_is_not_kept_waiting_and_may_still_begin_a_paste():
    keyboard = Keyboard()
    packets = [b"\x1b", b"q", b"\x1b", b"[200~1\r\x1b", b"[201~"]
    assert [keyboard.take(one) for one in packets] == ["\x1b", "q", "\x1b", "", marked("1\r")]


def test_escape_sequences_in_a_paste_are_not_keys():
    assert passed_on(marked("\x1b[A\x1b[200~1"), 100) == marked("[A[200~1")


def test_a_paste_past_the_limit_on_keys_is_nothing(time_stands_still):
    assert passed_on("z" * 400 + marked("1\r" * 2100), 400) == "z" * 400


def test_an_unmarked_paste_that_is_dropped_leaves_no_tail(time_stands_still):
    assert passed_on("1\r" * 2100, 4096) == ""


def test_in_plain_mode_a_long_code_passes_and_a_flood_of_lines_does_not(time_stands_still):
    keyboard, code = Keyboard(), ("A" * 76 + "\r") * 100
    keyboard.by_lines = True
    assert passed_on(code, 1024, keyboard) == code
    assert passed_on("1\r" * 2100, 4096, keyboard) == ""


def test_ctrl_c_gets_out_of_a_paste_that_never_ends():
    keyboard = Keyboard()
    assert passed_on(PASTE_BEGINS + "abc", 100, keyboard) == ""
    assert keyboard.take(b"\x03") + keyboard.take(b"q") == "\x03q"


def test_over_ssh_a_long_paste_plays_no_move_and_keeps_the_connection(tmp_path):
    def paste(text):
        data = marked(text).encode()
        writing = threading.Thread(target=os.write, args=(ana.fileno(), data), daemon=True)
        writing.start()
        while writing.is_alive():
            ana.read(0.01)

    with Server(tmp_path) as server, server.ssh("Ana") as ana:
        open_table(ana)
        ana.send("b")
        ana.until("Ana, choose a disc")
        for length in (4200, 300_000):
            paste("1\r" * (length // 2))
        ana.send("/")
        paste("hello " * 700)
        ana.until("hello hello")
        ana.send("escape")
        ana.until("Ana, choose a disc")
        assert "duel 1 " in ana.text
        assert b"Too many keys" not in ana.output
