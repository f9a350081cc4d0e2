"""The user's `bots` folder. Listing it runs none of its code."""

import ast
import re
import warnings
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cardgames_tui.decks.folders import home
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.text import printable
from cardgames_tui.engine.value import Value
from cardgames_tui.games import GameInfo
from cardgames_tui.roster.entrant import STAND_IN
from cardgames_tui.roster.process import BotProcess, Program

FILE_NAME = re.compile(r"([^\W_][\w-]{0,23})\.py")
"""One that begins with an underscore is a module for the bots to share."""
LONGEST_ABOUT = 120
USUAL_ABOUT = "A home-made bot. It sees only what a person in its seat would."


class BotFile(Value):
    name: str
    about: str
    games: tuple[str, ...]
    """Empty if it plays any."""
    program: Program
    level = STAND_IN.level

    def bot(self, info: GameInfo, setup: Setup) -> BotProcess:
        return BotProcess(self.program, info, setup)


def bot_files() -> list[BotFile]:
    """As they are now. One that cannot be read is left out."""
    sources: dict[Path, bytes] = {}
    with suppress(OSError):
        for path in sorted((home().absolute() / "bots").glob("*.py")):
            with suppress(OSError):
                if path.is_file():
                    sources[path] = path.read_bytes()
    edition = hash(tuple(sources.values()))
    return [
        BotFile(name[1].lower(), *_heading(source), Program(str(path), source, edition))
        for path, source in sources.items()
        if (name := FILE_NAME.fullmatch(path.name))
    ]


@lru_cache(maxsize=256)
def _heading(source: bytes) -> tuple[str, tuple[str, ...]]:
    """The first line of its docstring, and its GAMES. A fault shows when the file is run."""
    about, games = "", ()
    unparsed = suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError)
    with unparsed, warnings.catch_warnings(action="ignore"):
        module = ast.parse(source)
        about = (ast.get_docstring(module) or "").partition("\n")[0]
        for statement in module.body:
            match statement:
                case ast.Assign([ast.Name("GAMES")], value):
                    given = ast.literal_eval(value)
                    games = (given,) if isinstance(given, str) else tuple(given)
    return printable(about[:LONGEST_ABOUT]).strip() or USUAL_ABOUT, tuple(map(str, games))
