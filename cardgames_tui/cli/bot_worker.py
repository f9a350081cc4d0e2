"""The process in which a user's bot runs. `roster/process.py` starts it, and is the near end."""

import json
import linecache
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import Any, NoReturn

from cardgames_tui.api import Choose, choice_of
from cardgames_tui.roster.fault import BotFault, own_frames
from cardgames_tui.roster.process import WHERE, Program


class Line:
    """Takes over stdin and stdout, so that the bot's `print` and `input` cannot reach them."""

    def __init__(self) -> None:
        self._in, self._out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.questions: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def answer(self, value: object) -> None:
        with suppress(OSError):
            self._out.write(json.dumps(value).encode() + b"\n")
            self._out.flush()

    def _listen(self) -> None:
        """However the parent ends, this process ends too, even in an endless loop."""
        try:
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    question = pickle.load(self._in)
                    if question == WHERE:
                        self.answer(_where())
                    else:
                        self.questions.put(question)
        finally:
            if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
                os.killpg(0, signal.SIGKILL)
            os._exit(0)


def _where() -> str:
    frame = sys._current_frames()[threading.main_thread().ident or 0]
    lines = own_frames(traceback.extract_stack(frame)).format()
    return "".join(["Traceback (most recent call last):\n", *lines]).rstrip()


def _load(program: Program) -> Choose:
    path = Path(program.path)
    # Last, so that a bot called `random` or `copy` hides no module.
    sys.path.append(str(path.parent))
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = program.path
    try:
        code = compile(program.source, program.path, "exec")
        # A traceback then quotes the lines that ran, even if the file has since been edited.
        lines = decode_source(program.source).splitlines(keepends=True)
        linecache.cache[program.path] = (len(program.source), None, lines, program.path)
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        raise BotFault.raised(error, "could not be loaded") from None
    choose: Choose | None = getattr(module, "choose", None)
    if not callable(choose):
        raise BotFault("could not be loaded", f"{path} needs a function choose(turn).")
    return choose


def main() -> NoReturn:
    line = Line()
    program, at_table, info = line.questions.get()
    info.load()
    if at_table and hasattr(os, "nice"):
        os.nice(10)
    try:
        choose = _load(program)
    except BotFault as fault:
        while True:
            line.answer(fault.args)
            line.questions.get()
    line.answer(None)
    while True:
        news, (view, moves, rng) = line.questions.get()
        if news:
            info, setup = news
            rules = info.load().controller(setup)
        try:
            line.answer(moves.index(choice_of(choose, info, setup, rules, view, moves, rng)))
        except BotFault as fault:
            line.answer(fault.args)


if __name__ == "__main__":
    main()
