from contextlib import closing

import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch_competition, refuse_races
from cardgames_tui.cli.output import say
from cardgames_tui.engine.errors import CardGamesError, SetupError
from cardgames_tui.games import GAMES, find_game
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.competition import Format, Terms, entries_of
from cardgames_tui.link.plan import parse_players


@click.command("tournament", epilog=options.GAME_LIST)
@click.argument("games", metavar="[GAME[,GAME...]]", required=False)
@click.option("--players", help="From 3 to 16, as in Ana,Bo,Cy,bot:hard.")
@options.tournament_format
@options.best_of
@options.decks
@options.seed
@options.rules
@click.option("--resume", "number", type=int, metavar="ID", help="Go on with that one, or show it.")
@click.option("--list", "only_list", is_flag=True, help="List the series and tournaments.")
@options.speed
@options.plain
def command(
    games: str | None,
    players: str | None,
    format: Format,
    best_of: int,
    decks: tuple[str, ...],
    seed: int | None,
    rules: dict[str, str],
    number: int | None,
    only_list: bool,
    speed: str | None,
    plain: bool,
) -> None:
    """Play a tournament, or go on with the last."""
    if only_list:
        _list()
    elif games is None and players is None:
        launch_competition(
            lambda library: _latest(library) if number is None else number, speed, plain=plain
        )
    elif games is None or players is None or number is not None:
        raise SetupError("To begin a tournament, give its games and --players, and no --resume.")
    else:
        terms = Terms(
            tuple(find_game(one).id for one in games.split(",")), format, best_of, rules, seed
        )
        entries = entries_of(parse_players(players), decks)
        if plain and not all(one.bot for one in entries):
            refuse_races(GAMES[game] for game in terms.games)
        launch_competition(lambda library: library.organise(terms, entries), speed, plain=plain)


def _latest(library: LocalLibrary) -> int:
    for competition in library.competitions()[:1]:
        return competition.id
    raise CardGamesError(
        "There is no tournament yet. Try `cardgames tournament kanoka --players Ana,Bo,bot`."
    )


def _list() -> None:
    from cardgames_tui.ui.plain.competition import summary
    from cardgames_tui.ui.plain.streams import line_writer

    with closing(LocalLibrary()) as library:
        lines = [f"{one.id}. {summary(one)}." for one in library.competitions()]
        line_writer(library, say)(*lines or ["There is no series or tournament yet."])
