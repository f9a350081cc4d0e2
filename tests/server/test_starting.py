"""What is wrong with a start gets one sentence."""

import socket
from contextlib import ExitStack

import pytest

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.server.serve import Options, Server
from cardgames_tui.store.database import Database
from tests.server.real import cardgames


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr("logging.basicConfig", lambda handlers, format: handlers[0].close())
    with ExitStack() as stack:

        def start(port=0, keys=None, join=tmp_path / "join.sock"):
            return Server(Options("127.0.0.1", port, keys, join, Limits()), stack)

        yield start


def test_a_port_in_use(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cardgames(home, "serve", "--port", port)
    assert result.returncode == 2
    assert result.stderr == f"Port {port} is already in use; choose another with --port.\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file or directory"),
        (b"", "it must hold public keys, one a line"),
        (b"\xff\x00 nonsense", "it must hold public keys, one a line"),
    ],
)
def test_authorized_keys_that_cannot_be_read(start, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "keys").write_bytes(content)
    with pytest.raises(CardGamesError) as error:
        start(keys=tmp_path / "keys")
    assert str(error.value) == f"Cannot read the authorized keys in {tmp_path / 'keys'}: {cause}."


def test_a_damaged_host_key_is_never_replaced(start, home):
    (home / "server").mkdir(parents=True)
    (home / "server" / "host_key").write_text("oops")
    with pytest.raises(CardGamesError, match=r"host_key: it is not an unencrypted private key"):
        start()
    assert (home / "server" / "host_key").read_text() == "oops"


def test_two_servers_cannot_share_their_data(start, tmp_path):
    start()
    with pytest.raises(CardGamesError, match=r"server: another server is using it"):
        start(join=tmp_path / "other.sock")


def test_a_socket_never_replaces_a_file(start, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(CardGamesError, match=r"Cannot listen on .*notes"):
        start(join=tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize("name", ["cardgames.db", "lobby.db"])
def test_a_damaged_file(tmp_path, name):
    (tmp_path / name).write_text("not a database, though long enough to be read as one")
    with pytest.raises(CardGamesError, match=rf"{name} .*; restore it or move it away"):
        Database(tmp_path, hosted=True).open()


@pytest.mark.parametrize("words", [("admin", "status"), ("join", "--socket", "nowhere.sock")])
def test_with_no_server(home, words):
    result = cardgames(home, *words)
    assert (result.returncode, result.stderr[:9], result.stderr.count("\n")) == (2, "No server", 1)
