"""Mines puzzles from simulated games. See docs/maintainers/tuning.md."""

import json
import pickle
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import IO

import click

from cardgames_tui import puzzles
from cardgames_tui.games import find_game
from cardgames_tui.puzzles.catalogue import GAME_IDS
from tools.puzzles.choosing import varied
from tools.puzzles.entries import entry_of
from tools.puzzles.mining import Find, finds_in

DATA = Path(puzzles.__file__).with_name("data")


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("game", type=click.Choice(GAME_IDS))
@click.argument("finds", type=click.File("ab"))
@click.option(
    "--seeds", type=(int, int), default=(0, 100), help="The first, and the one to stop at."
)
def mine(game: str, finds: IO[bytes], seeds: tuple[int, int]) -> None:
    """Play a game for each seed, and add what is found in it to the file FINDS."""
    for seed in range(*seeds):
        for find in finds_in(game, seed):
            pickle.dump(find, finds)
            click.echo(f"Seed {seed}: {find.ending.goal}, one in {find.odds}.")


@main.command()
@click.argument("finds", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--each", default=10, help="How many of each grade.")
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), default=DATA)
def add(finds: Path, each: int, folder: Path) -> None:
    """Add the most varied of FINDS to their game's file, with their words still to be written."""
    found = []
    with finds.open("rb") as file:
        while file.peek(1):
            found.append(pickle.load(file))
    if not (picked := varied(found, each)):
        raise click.ClickException(f"{finds} has nothing hard enough; mine more seeds.")
    path = append(picked, folder)
    click.echo(f"Added {len(picked)} to {path}. Write each one's title, hint and idea there.")


def append(finds: Sequence[Find], folder: Path) -> Path:
    """Those already there keep their numbers, under which progress is stored."""
    game = finds[0].ending.game
    path, edition = folder / f"{game}.json", find_game(game).load().revisions.edition
    file = {"format": 1, "game": game, "edition": edition, "decks": [], "puzzles": []}
    stored = json.loads(path.read_bytes()) if path.exists() else file
    if stored["edition"] != edition:
        raise click.ClickException(f"{path} has positions of another edition of the rules.")
    for number, find in enumerate(finds, start=len(stored["puzzles"]) + 1):
        stored["puzzles"].append(entry_of(find, number, stored["decks"]))
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text(laid_out(stored, depth=3) + "\n", encoding="utf-8")
    return path


def laid_out(value: object, depth: int) -> str:
    """JSON with a line for each item down to this depth, so that the words are easy to edit."""
    if depth and isinstance(value, dict):
        items = [f'"{key}": {laid_out(item, depth - 1)}' for key, item in value.items()]
    elif depth and isinstance(value, list):
        items = [laid_out(item, depth - 1) for item in value]
    else:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n" + indent(",\n".join(items), " ") + f"\n{closing}"


if __name__ == "__main__":
    main()
