"""What a system without Unix's modules and calls would meet."""

import os
import socket
import subprocess
import sys

import pytest

NO_UNIX = """
import builtins, importlib, os, pkgutil, signal, sys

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
