import json
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgames_tui.cli.commands import HelpfulGroup
from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.entries import entry_models
from cardgames_tui.decks.limits import LONGEST_NAME
from cardgames_tui.decks.loading import deck_files, load_deck, locate
from cardgames_tui.decks.playable import check_playable
from cardgames_tui.decks.reader import FAMILIES
from cardgames_tui.decks.writer import file_stem, is_shipped, json_schema, unused_path, write_deck
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import DeckError, SetupError
from cardgames_tui.engine.text import listed, printable, quoted
from cardgames_tui.games import GameInfo, find_game

if TYPE_CHECKING:
    pass


def _game(name: str | None) -> GameInfo:
    if name is None:
        raise SetupError(f"Name a game: {listed(FAMILIES, 'or')}.")
    return FAMILIES.get(name.strip().lower()) or FAMILIES[find_game(name).deck_family]


@click.group("deck", cls=HelpfulGroup)
def command() -> None:
    """Look at, check and make decks."""


@command.command("list")
@click.argument("game", required=False)
def list_decks(game: str | None) -> None:
    """List the shipped decks and your own."""
    for info in [_game(game)] if game else FAMILIES.values():
        click.echo(info.deck_family)
        for name, path in deck_files(info).items():
            try:
                deck = load_deck(path)
                about = f"{deck.name}: {deck.contents()}"
            except DeckError:
                about = "broken; `cardgames deck check` says why"
            owner = "shipped" if is_shipped(path) else "yours"
            click.echo(f"  {printable(name):<16} {owner:<8} {about}")


@command.command()
@click.argument("source", metavar="DECK")
def show(source: str) -> None:
    """Print a deck's cards in words."""
    deck = load_deck(source)
    info = FAMILIES[deck.game]
    listing, lists = info.load().listing, entry_models(info)
    click.echo(f"{deck.name}, for {deck.game}: {deck.contents()}. {deck.description}".strip())
    for key, value in deck.model_dump(mode="json", exclude=set(Deck.model_fields)).items():
        if key in lists:
            click.echo(f"\n{key}")
            for entry in getattr(deck, key):
                count = f"{getattr(entry, listing.count_key)} × " if listing.count_key else ""
                card = listing.summarise(entry)
                click.echo(f"  {count}{card.title} ({card.kind}). {card.text}".rstrip())
        elif value not in (None, []):
            words = json.dumps(value).translate(str.maketrans("", "", '"[]{},'))
            click.echo(textwrap.fill(f"{key}: {words}", 80, subsequent_indent="  "))


@command.command()
@click.argument("game", required=False)
@click.argument("name", required=False)
@click.option("--from", "source", metavar="DECK", help="The deck to copy. Default: the game's own.")
def new(game: str | None, name: str | None, source: str | None) -> None:
    """Write a working deck to change: in your decks folder, or at NAME if that ends in .json."""
    info = _game(game)
    model = locate(source or info.load().default_decks[0], info)
    load_deck(model, info.id)
    data = Draft.open(model, copy=True).data
    title = printable(name or data["name"]).strip()
    if name and name.lower().endswith(".json"):
        path, title = Path(name), Path(title).stem[:LONGEST_NAME]
        if path.is_symlink() or path.exists():
            raise DeckError(f"{printable(name)} already exists; choose another name.")
    else:
        path = unused_path(title)
        if name and path.stem != file_stem(title):
            raise DeckError(f"There is already a deck {quoted(title)}; choose another name.")
    if not 0 < len(title) <= LONGEST_NAME:
        raise DeckError(f"A deck's name needs 1 to {LONGEST_NAME} characters.")
    write_deck(path, info, data | {"name": title})
    click.echo(printable(str(path)))


@command.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.pass_context
def check(ctx: click.Context, files: tuple[str, ...]) -> None:
    """Say whether each deck can be played under the usual rules. Exits 1 if any cannot."""
    verdicts = [_check(file) for file in files]
    ctx.exit(0 if all(verdicts) else 1)


def _check(file: str) -> bool:
    try:
        deck = load_deck(file)
        check_playable(deck)
    except SetupError as error:
        click.echo(error if isinstance(error, DeckError) else f"{printable(file)}: {error}")
        return False
    click.echo(f"{printable(file)}: OK. {deck.name}, for {deck.game}: {deck.contents()}.")
    return True


@command.command()
@click.argument("game", required=False)
def schema(game: str | None) -> None:
    """Print the JSON Schema of a game's deck files."""
    click.echo(json.dumps(json_schema(_game(game)), indent=2))


@command.command()
@click.argument("source", metavar="[DECK]", required=False)
def edit(source: str | None) -> None:
    """Open the workshop, or one deck in it."""
    from cardgames_tui.cli.launch import launch

    draft = None if source is None else Draft.open(locate(source, None))
    launch(first_page=lambda app: app.open_workshop(draft))
