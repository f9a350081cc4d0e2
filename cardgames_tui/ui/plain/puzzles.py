"""Puzzles as lines of text, one after another."""

from contextlib import closing

from cardgames_tui.link.library import Library
from cardgames_tui.puzzles.catalogue import Puzzle
from cardgames_tui.puzzles.progress import TOPIC, next_puzzle
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.game import PlainGame
from cardgames_tui.ui.plain.streams import ReadLine, Say
from cardgames_tui.ui.words import puzzle_words as words

WORDS = {
    "goal": "the goal, and what the hidden cards may be",
    "hint": "a nudge, and after that the next move",
    "retry": "start this puzzle again",
    "skip": "go on to another",
    "quit": "leave the puzzles",
}
WAYS_ON = ("retry", "skip", "explain", "quit")


class _Turn(Exception):
    """The solver wants another try, or another puzzle."""


class PlainPuzzles:
    def __init__(self, library: Library, puzzle: Puzzle, read_line: ReadLine, say: Say) -> None:
        self._library, self._puzzle, self._say, self._read_line = library, puzzle, say, read_line

    async def play(self) -> None:
        self._say(words.NO_LUCK)
        while True:
            try:
                if not await self._attempt():
                    return
                word = await self._way_on()
            except _Turn as turn:
                word = str(turn)
            if word == "quit":
                return
            if word == "skip":
                progress, puzzle = self._library.progress(TOPIC), self._puzzle
                self._puzzle = next_puzzle(progress, puzzle.game, puzzle.number)

    async def _attempt(self) -> bool:
        puzzle = self._puzzle
        self._say(f"{words.name(puzzle)} ({puzzle.grade}). {puzzle.task}.")
        with closing(self._library.puzzle(puzzle.game, puzzle.number)) as link:
            self._game = PlainGame(link, self._library, self._read_move, self._say, WORDS)
            return await self._game.play()

    async def _read_move(self) -> str | None:
        while (line := await self._read_line()) is not None:
            word = line.strip().lower()
            if word in ("retry", "skip"):
                raise _Turn(word)
            if word != "goal":
                break
            self._say(f"{self._puzzle.task}.", *self._game.brief)
        return line

    async def _way_on(self) -> str:
        solved = self._game.is_won
        self._say(*[self._puzzle.idea] * solved)
        while True:
            self._say("1. Try again.", "2. Next puzzle.", "3. Explain it.", "4. Leave.")
            self._say(wording.choose_one(len(WAYS_ON), int(solved)))
            line = await self._read_line()
            word = "quit" if line is None else line.strip().lower() or WAYS_ON[solved]
            if (at := wording.chosen(word, len(WAYS_ON))) is not None:
                word = WAYS_ON[at]
            if word == "explain":
                solver = self._game.names[self._puzzle.seat]
                for heading, paragraphs in words.explanation(self._puzzle, solver):
                    self._say(f"{heading}:", *paragraphs)
            elif word in WAYS_ON:
                return word
