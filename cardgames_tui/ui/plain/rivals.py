"""The ladders of rivals as lines of text."""

from collections.abc import Sequence
from contextlib import closing

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.persona import Persona
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.library import Library
from cardgames_tui.link.rivals import Rung
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.game import PlainGame
from cardgames_tui.ui.plain.streams import ReadLine, Say, read_word

HOW_TO_CHOOSE = "Type a number, or quit."


async def climb(library: Library, info: GameInfo | None, read_line: ReadLine, say: Say) -> None:
    """Until the person leaves the ladder, or a game."""
    if info is None:
        games = [one for one in GAMES.values() if not one.race]
        say("The rivals of which game?")
        if (at := await _choose([f"{one.title}." for one in games], read_line, say)) is None:
            return
        info = games[at]
    if info.race:
        raise SetupError(wording.needs_full_screen(info))
    while True:
        rungs = library.ladder(info.id)
        say(f"The rivals of {info.title}, weakest first.")
        if (at := await _choose([_described(rung) for rung in rungs], read_line, say)) is None:
            return
        if rungs[at].opened_by:
            say(rungs[at].record)
            continue
        with closing(library.challenge(info.id, rungs[at].key)) as link:
            if not await PlainGame(link, library, read_line, say).play():
                return


def _described(rung: Rung) -> str:
    persona = Persona.model_validate(rung.persona)
    about = [] if rung.opened_by else [persona.habit, rung.tip and f"Tip: {rung.tip}"]
    heading = f"{persona.name}, {persona.title}: {rung.standing}."
    return " ".join(filter(None, (heading, *about, rung.record)))


async def _choose(choices: Sequence[str], read_line: ReadLine, say: Say) -> int | None:
    say(*wording.numbered(choices), HOW_TO_CHOOSE)
    # An empty line leaves too, so that a pipe of defaults ends with its game.
    while line := await read_word(read_line):
        if (at := wording.chosen(line, len(choices))) is not None:
            return at
        say(wording.not_a_choice(line, HOW_TO_CHOOSE))
    return None
