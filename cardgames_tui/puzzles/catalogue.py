"""The puzzle files. Reading them loads no game's rules."""

from datetime import date
from functools import cache
from importlib.resources import files
from math import gcd
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from cardgames_tui.engine.errors import SetupError, if_unreadable
from cardgames_tui.engine.text import listed, quoted
from cardgames_tui.games import GAMES, find_game

Goal = Literal["win", "survive", "lead"]
Grade = Literal["easy", "medium", "hard"]
Json = dict[str, Any]
Text = Annotated[str, Field(min_length=1)]

DAMAGED = "A file of puzzles is damaged; install cardgames-tui again."
SOLVER, RIVAL = "Solver", "Rival"
"""As the files' explanations call them. A person's name takes the place of the first."""
GAME_IDS = tuple(info.id for info in GAMES.values() if info.has_puzzles)


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Puzzle(_Strict):
    id: str = Field(pattern=r"^[a-z-]+-[1-9]\d*$")
    title: Text = Field(max_length=26)
    grade: Grade
    goal: Goal
    task: Text = Field(description="The goal in words.")
    hint: Text
    idea: Text = Field(description="Why the solution works, and the obvious move does not.")
    solution: tuple[Text, ...] = Field(min_length=1, description="One line of it, step by step.")
    trap: tuple[Text, ...] = Field(min_length=1, description="The normal bot's line, likewise.")
    key: Json = Field(description="A first move that meets the goal.")
    obvious: tuple[Json, ...] = Field(
        min_length=1, description="The normal bot's moves, up to the one that misses the goal."
    )
    seat: Literal[0, 1]
    decks: tuple[int, ...] = Field(description="Places in the file's list of decks.")
    deck_changes: Json = Field({}, description="Keys that this puzzle's decks have otherwise.")
    rules: Json
    state: Json

    @property
    def game(self) -> str:
        return self.id.rpartition("-")[0]

    @property
    def number(self) -> int:
        return int(self.id.rpartition("-")[2])


class PuzzleFile(_Strict):
    format: Literal[1]
    game: str
    edition: int = Field(ge=1, description="That of the rules which the positions follow.")
    decks: tuple[Json, ...] = Field(description="Its own copies, which no retuning changes.")
    puzzles: tuple[Puzzle, ...]

    @model_validator(mode="after")
    def _check(self) -> Self:
        for number, puzzle in enumerate(self.puzzles, start=1):
            if puzzle.id != f"{self.game}-{number}":
                raise ValueError(f"{puzzle.id} is in the place of {self.game}-{number}")
            if not set(puzzle.decks) <= set(range(len(self.decks))):
                raise ValueError(f"{puzzle.id} names a deck that the file lacks")
        return self


@cache
def puzzle_file(game: str) -> PuzzleFile:
    text = (files(__package__) / "data" / f"{game}.json").read_bytes()
    with if_unreadable(SetupError(DAMAGED)):
        return PuzzleFile.model_validate_json(text)


def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    """The easiest first."""
    if not (info := find_game(game)).has_puzzles:
        raise SetupError(f"{info.title} has no puzzles; choose {listed(GAME_IDS, 'or')}.")
    return puzzle_file(info.id).puzzles


def find_puzzle(game: str, number: int | str) -> Puzzle:
    puzzles = puzzles_of(game)
    for puzzle in puzzles:
        if str(puzzle.number) == str(number):
            return puzzle
    title = find_game(game).title
    raise SetupError(f"{title} has no puzzle {quoted(str(number))}; choose 1 to {len(puzzles)}.")


def daily(day: date | None = None) -> Puzzle:
    """The games take turns, and each of a game's puzzles has its day before any returns."""
    turn, game = divmod((day or date.today()).toordinal(), len(GAME_IDS))
    puzzles = puzzles_of(GAME_IDS[game])
    count = len(puzzles)
    # A stride of about a third of the list, so that the grades take turns too.
    stride = next(step for step in range(count // 3 + 1, count + 2) if gcd(step, count) == 1)
    return puzzles[(turn + game) * stride % count]
