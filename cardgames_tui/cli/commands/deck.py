import json
import textwrap
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import click

from cardgames_tui.cli.group import HelpfulGroup
from cardgames_tui.cli.output import folded
from cardgames_tui.decks.entries import entry_models
from cardgames_tui.decks.fairness import standing, title_of, why_custom
from cardgames_tui.decks.limits import LONGEST_NAME
from cardgames_tui.decks.loading import deck_files, is_code, load_deck, locate
from cardgames_tui.decks.offers import Offer, offer_of, whole_pool
from cardgames_tui.decks.playable import check_playable
from cardgames_tui.decks.pool import budget_for, deck_cost
from cardgames_tui.decks.reader import FAMILIES
from cardgames_tui.decks.sharing import as_code, as_list
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.decks.writer import file_stem, is_shipped, json_schema, unused_path, write_deck
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import DeckError, SetupError
from cardgames_tui.engine.text import counted, listed, printable, quoted
from cardgames_tui.games import GameInfo, find_game


def _game(name: str | None) -> GameInfo:
    if name is None:
        raise SetupError(f"Name a game: {listed(FAMILIES, 'or')}.")
    return FAMILIES.get(name.strip().lower()) or FAMILIES[find_game(name).deck_family]


def _open(source: str, info: GameInfo | None, *, copy: bool = False) -> WorkingDeck:
    return (
        WorkingDeck.pasted(source)
        if is_code(source)
        else WorkingDeck.open(locate(source, info), copy=copy)
    )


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
                about = f"{title_of(deck)}: {deck.contents()}"
            except DeckError:
                about = "broken; `cardgames deck check` says why"
            owner = "shipped" if is_shipped(path) else "yours"
            click.echo(f"  {printable(name):<16} {owner:<8} {about}")


@command.command()
@click.argument("source", metavar="DECK")
@click.option("--list", "writer", flag_value="list", help="As a list that reads back.")
@click.option("--code", "writer", flag_value="code", help="As a code to send in a message.")
def show(source: str, writer: str | None) -> None:
    """Print a deck's cards in words, or the deck as a list or a code."""
    deck = load_deck(source)
    info = FAMILIES[deck.game]
    if writer:
        click.echo((as_list if writer == "list" else as_code)(info, deck.model_dump(mode="json")))
        return
    listing, lists, cost = info.load().listing, entry_models(info), deck_cost(deck)
    heading = f"{title_of(deck)}, for {deck.game}: {deck.contents()}. {deck.description}"
    click.echo(folded(heading.strip()))
    for key, value in deck.model_dump(mode="json", exclude=set(Deck.model_fields)).items():
        if key in lists:
            click.echo(f"\n{key}")
            for entry in getattr(deck, key):
                count = f"{getattr(entry, listing.count_key)} × " if listing.count_key else ""
                card = listing.summarise(entry)
                unpriced = f"{card.title} ({card.kind}). {card.text}".rstrip()
                line = offer_of(info.id, entry).line() if cost else unpriced
                click.echo(folded(f"  {count}{line}"))
        elif value not in (None, []):
            words = json.dumps(value).translate(str.maketrans("", "", '"[]{},'))
            click.echo(textwrap.fill(f"{key}: {words}", 80, subsequent_indent="  "))
    if cost:
        spent = counted(cost.points, "point")
        click.echo(f"\nIt costs {spent}. A fair deck of its size may cost {cost.budget}.")


@command.command()
@click.argument("game", required=False)
@click.argument("name", required=False)
@click.option("--from", "source", metavar="DECK", help="The deck to copy. Default: the game's own.")
def new(game: str | None, name: str | None, source: str | None) -> None:
    """Write a working deck to change: in your decks folder, or at NAME if that ends in .json."""
    info = _game(game)
    source = source or info.load().default_decks[0]
    load_deck(source, info.id)
    data = _open(source, info, copy=True).data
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
@click.option("--fair", is_flag=True, help="It must also be pool cards within their budget.")
@click.pass_context
def check(ctx: click.Context, files: tuple[str, ...], fair: bool) -> None:
    """Say whether each deck can be played under the usual rules. Exits 1 if any cannot."""
    verdicts = [_check(file, fair) for file in files]
    ctx.exit(0 if all(verdicts) else 1)


def _check(file: str, must_be_fair: bool) -> bool:
    label = "The code" if is_code(file) else printable(file)
    try:
        deck = load_deck(file)
        check_playable(deck)
    except SetupError as error:
        click.echo(error if isinstance(error, DeckError) else f"{label}: {error}")
        return False
    if must_be_fair and (faults := why_custom(deck)):
        click.echo("\n".join(f"{label}: not fair. {fault}" for fault in faults))
        return False
    click.echo(f"{label}: OK. {deck.name}, for {deck.game}: {deck.contents()}.{standing(deck)}")
    return True


@command.command()
@click.argument("game", required=False)
@click.option("--json", "as_json", is_flag=True, help="As a list of objects.")
def cards(game: str | None, as_json: bool) -> None:
    """List the pool of cards that fair decks are built from, with their points."""
    info = _game(game)
    if not (pool := whole_pool(info.id).values()):
        raise DeckError(f"{info.title} has no pool of cards; `deck show` lists those of a deck.")
    if as_json:
        click.echo(json.dumps([_described(card) for card in pool], indent=2))
        return
    for clan, of_clan in groupby(pool, attrgetter("clan")):
        click.echo("\n".join([clan, *(folded(f"  {card.line()}") for card in of_clan), ""]))
    size = info.load().listing.fewest_cards
    click.echo(f"A fair deck of {size} cards may cost {budget_for(size)} points.")


def _described(card: Offer) -> dict[str, object]:
    first = {"name": card.name, "kind": card.kind, "points": card.points, "text": card.summary.text}
    return first | {"clan": card.clan} | card.data()


@command.command()
@click.argument("game", required=False)
def schema(game: str | None) -> None:
    """Print the JSON Schema of a game's deck files."""
    click.echo(json.dumps(json_schema(_game(game)), indent=2))


@command.command()
@click.argument("source", metavar="[DECK]", required=False)
@click.option("--plain", is_flag=True, help="Lines of text, for screen readers and pipes.")
def edit(source: str | None, plain: bool) -> None:
    """Open the workshop, or one deck in it."""
    if plain:
        from cardgames_tui.cli.plain import run_plain
        from cardgames_tui.ui.plain.decks import keep_decks

        if source:
            raise DeckError("With --plain, name no deck; type its name once the workshop is open.")
        run_plain(keep_decks)
        return
    from cardgames_tui.cli.launch import launch

    working = None if source is None else _open(source, None)
    launch(lambda app: app.open_workshop(working))
