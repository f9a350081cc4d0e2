"""Real OpenSSH clients against a real server, all on loopback."""

import asyncio
import os
import re
import signal
import socket
import stat
import subprocess
import sys
from itertools import count
from pathlib import Path

import asyncssh
import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.server.ssh.terminal import RESET
from tests.server.real import (
    Server,
    eventually,
    is_running,
    new_key,
    open_table,
    take_seat,
    use_code,
)
from tests.support.terminal import PATIENCE, Terminal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they look at /proc")
YOUR_TURN = "Your turn: Kanoka - cardgames"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared"), "--max-per-address", 100) as running:
        yield running
        assert "Traceback" not in running.output


def hand(terminal):
    return re.findall(r"[│┃] +(\d)  (\d)  (\d) +[│┃]", terminal.text)


def title(terminal):
    return re.findall(rb"\x1b]2;([^\x1b]*)", terminal.output)[-1].decode()


def make_instant(terminal):
    """Also leaves the deal's animation behind."""
    terminal.until("esc menu")
    terminal.send("escape")
    terminal.until("Animation speed")
    row = re.search(r"(\d)  Animation speed", terminal.text)[1]
    terminal.send(row, row)
    terminal.until("speed: instant")
    terminal.send("1")
    eventually(lambda: terminal.pause(0.05) or len(hand(terminal)) == 6)


def play_duel(number, *terminals):
    """The attacker and then the defender take a disc. Says whether the game goes on."""

    def showing(*texts):
        for terminal in terminals:
            terminal.pause(0.02)
            if all(text in terminal.text for text in texts):
                return terminal
        return None

    for role in ("attack", "defend"):
        asked = (f"duel {number} ", f"choose a disc to {role}")
        mover = eventually(lambda asked=asked: showing(*asked) or showing("game over"))
        if "game over" in mover.text:
            return False
        # The pause and the arrows show that this Enter is not a held key.
        mover.pause(0.16)
        mover.send("right", "left", "enter")
        eventually(lambda asked=asked: not showing(*asked))
    return True


def test_two_clients_play_a_whole_game_and_one_drops_and_returns_midway(server):
    with server.ssh("Ana") as ana, server.ssh("Bo") as bo:
        take_seat(bo, open_table(ana, rules={"Duel limit": 4}))
        make_instant(ana)
        make_instant(bo)
        assert not set(hand(ana)) & set(hand(bo))
        play_duel(1, ana, bo)
        ana.until("duel 2 ")
        bo.until("duel 2 ")
        anas_turn = ana.until("Ana, choose", "Waiting for Bo") == "Ana, choose"
        mover, other = (ana, bo) if anas_turn else (bo, ana)
        name, held = "Ana" if mover is ana else "Bo", hand(mover)
        eventually(lambda: mover.pause(0.02) or title(mover) == YOUR_TURN)
        assert b"\a" in mover.output
        mover.kill()
        other.until(f"{name} is away")
        with server.ssh(name) as back:
            back.until(f"{name}, choose a disc to attack")
            assert hand(back) == held
            duels = next(number for number in count(2) if not play_duel(number, other, back))
            assert duels > 2
            other.until("game over")
            back.until("game over")
            banners = [re.search(r"\w+ wins!|a draw", one.text)[0] for one in (other, back)]
            assert banners[0] == banners[1]
            other.send("r")
            back.until("would like a rematch")
            back.send("r")
            other.until("duel 1 ")
            back.send("ctrl+c")
            assert back.exit_code() == 0
    assert re.search(r"Bo joined from 127.0.0.1 \(SHA256:", server.output)
    assert "kanoka: Ana and Bo begin." in (server.home / "server" / "server.log").read_text()


@pytest.mark.parametrize(("number", "game"), list(enumerate(GAMES, 1))[1:])
def test_every_other_game_is_dealt_to_a_player_and_a_spectator(server, number, game):
    with server.ssh(f"p{number}") as player, server.ssh(f"w{number}") as watcher:
        code = open_table(player, number)
        player.send("b")
        player.until("? rules  esc menu", "t hint", "space pause", pressing="z")
        use_code(watcher, code)
        watcher.until("Watching")
        assert GAMES[game].title in watcher.text


def test_a_guest_and_a_unix_user_chat_and_mute(server):
    with server.ssh("Cy", key=None) as cy, server.join("Di") as di:
        di.until("Cy")
        cy.until("guest code")
        di.send("/", "Hi [/] [@click=app.quit]", "enter")
        cy.until("Di: Hi [/] [@click=app.quit]")
        cy.send("m")
        cy.until("2  Mute Di")
        cy.send("2", "escape")
        eventually(lambda: cy.read(0.1) is not None and "Mute" not in cy.text)
        assert "Di: Hi" not in cy.text
        assert f"unix:{os.getuid()}" in server.admin("status").stdout
        assert server.admin("kick", "di").stdout == "Disconnected Di.\n"
        assert di.exit_code() == 1
        assert b"The host has disconnected you." in di.output


def test_a_key_that_is_offered_but_not_proved_is_only_a_guest(server):
    with server.ssh("Ed") as ed:
        ed.until("New table")
        stolen = server.folder / "stolen.key"
        stolen.write_bytes((server.folder / "Ed.key.pub").read_bytes())
        stolen.chmod(0o600)
        with server.ssh("Ed", "-v", key="stolen") as thief:
            thief.until("Ed2 · guest code")
            assert b"Server accepts key" in thief.output


def test_commands_subsystems_and_sessions_without_a_terminal_are_refused(server, tmp_path):
    command = server.ssh_without_terminal("Flo", command=["touch", str(tmp_path / "made")])
    assert (command.returncode, (tmp_path / "made").exists()) == (1, False)
    assert "connect without a command" in command.stdout
    assert "connect with ssh -t" in server.ssh_without_terminal("Flo", "-T").stdout
    sftp = server.ssh_without_terminal("Flo", "-s", command=["sftp"])
    assert "subsystem request failed" in sftp.stderr


def test_forwarding_is_refused(server):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        ours = f"127.0.0.1:{listener.getsockname()[1]}"
        assert "forwarding failed" in server.ssh_without_terminal("Flo", "-W", ours).stderr
        back = ("-N", "-oExitOnForwardFailure=yes", "-R", f"127.0.0.1:0:{ours}")
        assert "forwarding failed" in server.ssh_without_terminal("Flo", *back).stderr
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def new_session(server, terminal, before):
    terminal.until("New table")
    (pid,) = set(server.sessions) - before
    return pid


def test_a_session_has_none_of_the_hosts_files_or_variables(server):
    before = set(server.sessions)
    with server.ssh("Gil") as gil:
        process = Path(f"/proc/{new_session(server, gil, before)}")
        assert b"hunter2" not in (process / "environ").read_bytes()
        opened = [str(handle.readlink()) for handle in (process / "fd").iterdir()]
        assert not [path for path in opened if path.startswith("/") and "/dev/" not in path]


def test_a_crashed_session_restores_the_terminal_and_harms_nobody(server):
    with server.ssh("Hal") as hal:
        hal.until("New table")
        before = set(server.sessions)
        with server.ssh("Ida") as ida:
            os.kill(new_session(server, ida, before), signal.SIGKILL)
            assert ida.exit_code() == 1
            assert RESET + b"Sorry, your screen stopped unexpectedly." in ida.output
        hal.send("n")
        hal.until("set up")


def test_the_window_is_clamped_however_its_size_comes(server):
    def widest(terminal):
        return max(map(int, re.findall(rb"\x1b\[(\d+);\d+H", terminal.output)))

    with server.ssh("Jo", size=(400, 150)) as jo:
        jo.until("New table")
        jo.send("\x1b[48;5000;5000;1;1t", "n")
        jo.until("set up")
        assert widest(jo) == 100
        jo.resize(60, 20)
        jo.until("This window is 60×20")
        jo.resize(500, 120)
        jo.until("set up")
        assert widest(jo) == 100


def test_a_flood_of_keys_is_dropped_with_a_notice(server):
    with server.ssh("Kim") as kim:
        kim.until("New table")
        os.write(kim.fileno(), b"\xff\xfe" + b"z" * 1500)
        kim.until("Too many keys at once")
        kim.until("set up", pressing="n")


def test_dropbears_client_plays_with_a_key_and_without(server, tmp_path):
    key, alone = tmp_path / "key", {"HOME": str(tmp_path), "SSH_AUTH_SOCK": ""}
    subprocess.run(["dropbearkey", "-t", "ed25519", "-f", key], check=True, capture_output=True)
    for name, options, proof in (("Pam", ["-i", key], "SHA256:"), ("Quin", [], "a guest")):
        command = ["dbclient", "-y", "-p", str(server.port), *options, f"{name}@127.0.0.1"]
        with Terminal(command, env=alone) as guest:
            open_table(guest)
            guest.send("b")
            guest.until(f"{name}, choose a disc")
        assert f"{name} joined from 127.0.0.1 ({proof}" in server.output


def test_a_failed_handshake_is_logged_with_its_cause(server):
    server.ssh_without_terminal("Rex", "-oKexAlgorithms=diffie-hellman-group1-sha1")
    logged = r"127.0.0.1 \(SSH-2.0-OpenSSH.*\) did not log in: No matching key exchange"
    eventually(lambda: re.search(logged, server.output))


def test_a_client_that_floods_is_dropped(server):
    command = server.ssh_command("Nat", "-tt")
    subprocess.run(command, input=b"z" * 1_000_000, capture_output=True, timeout=PATIENCE)
    eventually(lambda: "Nat" not in server.admin("status").stdout)
    assert "Dropped 127.0.0.1, which sent too much." in server.output


async def test_a_client_that_stops_reading_is_dropped(server):
    alone = {"config": None, "known_hosts": None, "client_keys": None, "agent_path": None}
    login = {"username": "Ola", "password": "", "kbdint_auth": True, "gss_host": None}
    async with asyncssh.connect("127.0.0.1", server.port, **alone, **login) as connection:
        channel, _ = await connection.create_session(
            asyncssh.SSHClientSession, term_type="xterm", encoding=None, window=1024
        )
        await asyncio.sleep(0)
        channel.pause_reading()
        for turn in range(PATIENCE * 10):
            if connection.is_closed():
                break
            channel.change_terminal_size(300 - turn % 2, 100)
            await asyncio.sleep(0.1)
    assert "Dropped 127.0.0.1, which stopped reading." in server.output


def test_each_session_has_its_own_colours(server):
    with server.ssh("Lu") as rich, server.ssh("Mo", env={"COLORTERM": ""}) as plain:
        rich.until("New table")
        plain.until("New table")
        assert (b"38;2;" in rich.output, b"38;2;" in plain.output) == (True, False)
        assert b"38;5;" in plain.output
    bare = {"NO_COLOR": "1", "LC_ALL": "C"}
    with server.ssh("Ned", "-oSendEnv=NO_COLOR LC_ALL", env=bare) as ned:
        ned.until("New table")
        assert (b"38;" in ned.output, ned.output.isascii()) == (False, True)


def test_games_outlive_kill_9_and_sigterm_says_goodbye(tmp_path):
    with Server(tmp_path) as server:
        with server.ssh("Ana") as ana:
            open_table(ana)
            ana.send("b")
            ana.until("Ana, choose a disc")
            held, helpers = hand(ana), [server.fork_server, *server.sessions]
            server.process.kill()
            server.process.wait()
            eventually(lambda: not any(map(is_running, helpers)))
        (server.home / "server").chmod(0o755)
        server.start()
        assert stat.S_IMODE((server.home / "server").stat().st_mode) == 0o700
        with server.ssh("Ana", "-oStrictHostKeyChecking=yes") as ana:
            ana.until("Ana, choose a disc")
            assert hand(ana) == held
            server.process.terminate()
            ana.exit_code()
            assert RESET + b"The server is stopping. Your games are saved" in ana.output
        assert server.process.wait(PATIENCE) == 0
        assert stat.S_IMODE((server.home / "server" / "host_key").stat().st_mode) == 0o600
        assert "Traceback" not in server.output


def test_a_small_server_in_trouble(tmp_path):
    with Server(tmp_path, "--max-per-address", 1) as server:
        os.kill(fork_server := server.fork_server, signal.SIGKILL)
        eventually(lambda: not is_running(fork_server))
        with server.ssh("Ana") as ana:
            ana.until("New table")
            refused = server.ssh_without_terminal("Bo").stderr
            assert "Too many connections from your address (the limit is 1)." in refused
            # A window of no size, and then a click in it, makes Textual divide by zero.
            ana.send("\x1b[48;0;0;1;1t")
            ana.click(1, 1)
            assert ana.exit_code() == 1
            assert b"your screen stopped unexpectedly" in ana.output
            assert b"Error" not in ana.output
        eventually(lambda: "session: ZeroDivisionError" in server.output)


def test_a_private_server_with_its_operator(tmp_path):
    def allow(*names):
        lines = (Path(f"{new_key(tmp_path, name)}.pub").read_text() for name in names)
        (tmp_path / "allowed").write_text("".join(lines))

    allow("Ana")
    options = ("--authorized-keys", tmp_path / "allowed")
    with Server(tmp_path, *options) as server, server.ssh("Ana") as ana:
        ana.until("New table")
        for key in ("Bo", None):
            assert "Permission denied" in server.ssh_without_terminal("Bo", key=key).stderr
        allow("Bo")
        assert "ended 1 connection" in server.admin("reload").stdout
        ana.until("Your key is no longer allowed")
        with server.ssh("Bo") as bo:
            bo.until("New table")
            assert server.admin("ban", "Bo").stdout == "Banned Bo.\n"
            bo.until("You are banned")
        with server.ssh("Other", key="Bo") as bo:
            bo.until("You are banned")
        server.admin("drain")
        assert server.process.wait(PATIENCE) == 0


def test_local_play_loads_nothing_of_the_server():
    code = (
        "import sys, cardgames_tui.cli.main, cardgames_tui.cli.commands.play, cardgames_tui.ui.app;"
        "print([name for name in sys.modules if 'asyncssh' in name or 'tui.server' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
