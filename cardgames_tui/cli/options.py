"""Arguments that several commands share."""

import click

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.text import listed, quoted
from cardgames_tui.games import GAMES, GameInfo, find_game
from cardgames_tui.link.assist import ASSISTS
from cardgames_tui.ui.speeds import SPEEDS


def _game(ctx: click.Context, param: click.Parameter, name: str | None) -> GameInfo:
    if name is None:
        raise SetupError(f"Name a game: {listed(GAMES, 'or')}.")
    return find_game(name)


def _rules(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    rules: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise SetupError(f"Write a rule as NAME=VALUE, not {quoted(pair)}.")
        if rules.setdefault(key, value) != value:
            raise SetupError(f"The rule {quoted(key)} is given twice; keep one.")
    return rules


game = click.argument("info", metavar="GAME", required=False, callback=_game)
seed = click.option("--seed", type=int, help="The same seed gives the same game.")
decks = click.option(
    "--deck", "decks", multiple=True, help="A name, path or code; once for all, or once a seat."
)
rules = click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", callback=_rules, help="A house rule."
)
tournament_format = click.option(
    "--format",
    type=click.Choice(["round-robin", "knockout"]),
    default="round-robin",
    show_default=True,
)
best_of = click.option(
    "--best-of", type=int, default=1, metavar="N", help="Play until one has won most of N games."
)
speed = click.option("--speed", type=click.Choice(list(SPEEDS)), help="Of the animation.")
assist = click.option(
    "--assist",
    type=click.Choice(list(ASSISTS)),
    help="Start on a good move, only say what moves do, or neither. Default: as last chosen.",
)
plain = click.option(
    "--plain",
    is_flag=True,
    help="Lines of text and numbered choices, for screen readers and pipes.",
)
GAME_LIST = f"GAME is {listed(GAMES, 'or')}."
