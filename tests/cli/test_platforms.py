"""What a system without Unix's modules and calls would meet."""

import os
import socket
import subprocess
import sys

import pytest

from tests.support.terminal import CARDGAMES

NO_UNIX = """
import builtins, importlib, os, pkgutil, signal, sys
# It goes by sys.platform, so it must see this system as it is.
import platformdirs

def guarded(name, scope=None, *more, usual=builtins.__import__, **named):
    ours = (scope or {}).get("__name__", "").startswith("cardgames_tui")
    if ours and name in ("fcntl", "termios", "tty", "pty", "pwd", "grp", "resource"):
        raise ModuleNotFoundError(name)
    return usual(name, scope, *more, **named)

builtins.__import__ = guarded
del os.fork, os.getuid, os.nice, signal.SIGHUP, signal.SIGKILL

import cardgames_tui
for module in pkgutil.walk_packages(cardgames_tui.__path__, "cardgames_tui."):
    if module.name.split(".")[1] not in ("server", "__main__"):
        importlib.import_module(module.name)
sys.modules["cardgames_tui.cli.main"].main()
"""


def test_everything_but_the_server_loads_and_a_game_is_played_and_saved(cardgames):
    command = [sys.executable, "-c", NO_UNIX, "play", "kanoka", "--players", "Ana,bot", "--plain"]
    done = subprocess.run(command, input="\n" * 300, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Ana vs Bot" in cardgames("history")[1]


@pytest.mark.parametrize(
    ("command", "module", "missing", "sentence"),
    [
        ("serve --port 0", socket, "AF_UNIX", "Hosting needs Linux or another Unix"),
        ("serve --port 0", os, "fork", "Hosting needs Linux or another Unix"),
        ("admin status", os, "fork", "Hosting needs Linux or another Unix"),
        ("join", socket, "SO_PEERCRED", "cardgames join needs Linux"),
    ],
)
def test_hosting_says_what_it_needs(
    command, module, missing, sentence, cardgames, monkeypatch, tmp_path
):
    monkeypatch.delattr(module, missing)
    own_socket = [] if command.startswith("admin") else ["--socket", tmp_path / "join.sock"]
    code, _, error = cardgames(command, *own_socket)
    assert (code, error.count("\n")) == (2, 1)
    assert error.startswith(sentence)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["deck", "new", "raka", "Zoë張"], "zoë?.json"),
        (["play", "raka", "--plain", "--seed", "1", "--players", "Zoe張,bot"], "Zoe?"),
        (["rules", "張→"], "'?->'"),
    ],
)
def test_output_survives_a_windows_code_page(arguments, shown):
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*CARDGAMES, *arguments], input=b"", capture_output=True, env=env)
    text = (done.stdout + done.stderr).decode("cp1252")
    assert done.returncode != 1 and shown in text


@pytest.mark.parametrize("name", ["CON", "nul", "Aux!", "com1", "LPT²"])
def test_no_deck_is_saved_under_a_name_that_windows_reserves(name, cardgames, tmp_path):
    stem = name.rstrip("!")
    assert cardgames("deck new raka", name)[1].endswith(f"{stem.lower()}-deck.json\n")
    code, _, error = cardgames("deck new raka", tmp_path / f"{stem}.old.json")
    assert (code, error) == (2, f"Windows reserves the name {stem}.old.json; choose another.\n")
