"""A real server on loopback, and real OpenSSH clients with throwaway keys and no configuration."""

import os
import re
import subprocess
import time
from pathlib import Path

from tests.support.terminal import CARDGAMES, PATIENCE, ROOT, Terminal


def new_key(folder, name):
    path = Path(folder) / f"{name}.key"
    if not path.exists():
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def cardgames(home, *arguments):
    env = os.environ | {"CARDGAMES_HOME": str(home)}
    return subprocess.run(
        [*CARDGAMES, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        cwd=ROOT,
        env=env,
        timeout=PATIENCE,
    )


def eventually(condition):
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return found


def children(pid):
    """Needs Linux."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class Server:
    def __init__(self, folder, *options):
        self.folder, self._options, self.port = Path(folder), options, 0
        self.folder.mkdir(parents=True, exist_ok=True)
        self.home, self.socket = self.folder / "host", self.folder / "join.sock"
        self._output = self.folder / "output"
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def start(self):
        """After the first time, on the same port."""
        options = ["--port", self.port, "--socket", self.socket, *self._options]
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*CARDGAMES, "serve", *map(str, options)],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=ROOT,
                env=os.environ | {"CARDGAMES_HOME": str(self.home), "HOSTS_SECRET": "hunter2"},
            )
        eventually(lambda: "Started" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"ssh -p (\d+)", self.output)[1])

    @property
    def output(self):
        return self._output.read_text()

    @property
    def fork_server(self):
        def command(pid):
            return Path(f"/proc/{pid}/cmdline").read_text()

        return next(pid for pid in children(self.process.pid) if "server.session" in command(pid))

    @property
    def sessions(self):
        return children(self.fork_server)

    def admin(self, *words):
        return cardgames(self.home, "admin", *words)

    def ssh_command(self, name, *options, key=""):
        """With a key named after the person; with None, as a guest."""
        settings = [
            "IdentityAgent=none",
            "IdentitiesOnly=yes",
            "GlobalKnownHostsFile=/dev/null",
            f"UserKnownHostsFile={self.folder / 'known_hosts'}",
            "StrictHostKeyChecking=accept-new",
            "IdentityFile=none"
            if key is None
            else f"IdentityFile={new_key(self.folder, key or name)}",
        ]
        options = [*(f"-o{setting}" for setting in settings), *options]
        return ["ssh", "-F", "/dev/null", "-p", str(self.port), *options, f"{name}@127.0.0.1"]

    def ssh(self, name, *options, key="", size=(80, 24), env=None):
        command = self.ssh_command(name, "-oSendEnv=COLORTERM", *options, key=key)
        return Terminal(command, size, env)

    def ssh_without_terminal(self, name, *options, command=(), key=""):
        return subprocess.run(
            [*self.ssh_command(name, *options, key=key), *command],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def join(self, name):
        return Terminal([*CARDGAMES, "join", "--socket", str(self.socket), "--name", name])


def move_to(terminal, title):
    """Down a form to that row, which may be out of sight."""

    def row():
        terminal.read(0.02)
        return "".join(re.findall(r"▸ (\S+(?: \S+)*)", terminal.text))

    while (here := eventually(row)) != title:
        terminal.send("down")
        eventually(lambda here=here: row() != here)


def open_table(terminal, game=1, rules=None):
    """From the lobby to a table that waits for a friend. Returns its code.

    `rules` gives a key to press in some rows of the form.
    """
    terminal.until("New table")
    terminal.send("n")
    terminal.until("set up")
    terminal.send(str(game))
    terminal.until("Who plays")
    for title, key in (rules or {}).items():
        move_to(terminal, title)
        terminal.send(str(key))
    terminal.send("enter")
    terminal.until("Table code")
    return re.search(r"Table code +(\w+)", terminal.text)[1]


def use_code(terminal, code):
    terminal.until("New table")
    terminal.send("c")
    terminal.until("Type the code")
    terminal.send(code)
    terminal.until(code)
    terminal.pause(0.2)
    terminal.send("enter")


def take_seat(terminal, code):
    use_code(terminal, code)
    terminal.until("enter ready")
    # An Enter that follows another at once is taken for a held key.
    terminal.pause(0.2)
    terminal.send("enter")
