"""Runs a program on a real pseudo-terminal, and keeps the screen that it draws."""

import fcntl
import os
import re
import select
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

ROOT = Path(__file__).resolve().parents[2]
CARDGAMES = [sys.executable, "-m", "cardgames_tui"]
KEYS = {
    "enter": "\r",
    "escape": "\x1b",
    "space": " ",
    "tab": "\t",
    "backspace": "\x7f",
    "ctrl+c": "\x03",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
}
PATIENCE = 60
"""Only a failing test waits this long."""

# Keyboard-protocol requests, whose tails pyte would print.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>=][0-9;]*u")
_TAKE_SCREEN, _GIVE_SCREEN_BACK = b"\x1b[?1049h", b"\x1b[?1049l"
# Textual parks the cursor after each frame. Within one, text follows every move.
_BETWEEN_FRAMES = re.compile(
    rb"\x1b\[\d+;\d+H(?=\x1b\[\d+;\d+H|\x1b\[6n|\x1b\[\?2026l|\x1b\]|\x07|$)"
)


class Terminal:
    answers = False
    """Whether it says where its cursor is. One that does must be read all through a fight."""

    def __init__(self, command, size=(80, 24), env=None, cwd=ROOT, controlling=True):
        """A terminal that is not `controlling` sends no signals, as under `setsid`."""
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self._stream, self._shown = pyte.ByteStream(self.screen), 0
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, size[::-1])
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=cwd,
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: controlling and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()

    def fileno(self):
        return self._master

    def read(self, timeout):
        """Take one burst of output without interpreting it, so that it can be timed."""
        if not select.select([self._master], [], [], timeout)[0]:
            return b""
        try:
            data = os.read(self._master, 1 << 16)
        except OSError:
            time.sleep(min(timeout, 0.01))
            return b""
        self.output += data
        if self.answers and b"\x1b[6n" in data:
            self.send("\x1b[1;1R")
        return data

    @property
    def text(self):
        """Never half of a frame, however a busy machine splits one up."""
        end = len(self.output)
        if self.output.rfind(_TAKE_SCREEN) > self.output.rfind(_GIVE_SCREEN_BACK):
            frames = _BETWEEN_FRAMES.finditer(bytes(self.output), self._shown)
            end = max((frame.end() for frame in frames), default=self._shown)
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", self.output[self._shown : end]))
        self._shown = end
        rows, columns = range(self.screen.lines), range(self.screen.columns)
        lines = ("".join(self.screen.buffer[y][x].data for x in columns) for y in rows)
        return "\n".join(line.rstrip() for line in lines)

    def send(self, *keys):
        """Named keys, or text as it is."""
        os.write(self._master, "".join(KEYS.get(key, key) for key in keys).encode())

    def click(self, x, y):
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def resize(self, width, height):
        self.screen.resize(height, width)
        termios.tcsetwinsize(self._master, (height, width))

    def pause(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def until(self, *texts, pressing=None):
        """Wait for one of the texts and return it, pressing a key now and then if one is given."""
        give_up = time.monotonic() + PATIENCE
        while True:
            shown = self.text
            if found := next((text for text in texts if text in shown), None):
                while self.read(0.03) and time.monotonic() < give_up:
                    pass
                return found
            if time.monotonic() > give_up or (self.process.poll() is not None and not self.read(0)):
                raise AssertionError(f"{texts} never appeared:\n{shown}")
            if pressing:
                self.send(pressing)
                self.pause(0.3)
            else:
                self.read(0.1)

    def exit_code(self):
        give_up = time.monotonic() + PATIENCE
        while self.read(0.05) or (self.process.poll() is None and time.monotonic() < give_up):
            pass
        return self.process.poll()

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def hang_up(self):
        """Close the terminal, as closing its window would."""
        if self._master is not None:
            os.close(self._master)
            self._master = None
