import click

from cardgames_tui.cli.main import HelpfulGroup
from cardgames_tui.decks.library import load_deck
from cardgames_tui.decks.reader import FAMILIES
from cardgames_tui.engine.errors import DeckError, SetupError
from cardgames_tui.engine.text import printable
from cardgames_tui.table.setup import make_setup


@click.group("deck", cls=HelpfulGroup)
def command() -> None:
    """Work with deck files."""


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
        info = FAMILIES[deck.game]
        names = [str(seat) for seat in range(info.players[0])]
        info.load().controller(make_setup(info, names, deck, None))
    except SetupError as error:
        click.echo(error if isinstance(error, DeckError) else f"{printable(file)}: {error}")
        return False
    click.echo(f"{printable(file)}: OK. {deck.name}, for {deck.game}: {deck.contents()}.")
    return True
