import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch_competition
from cardgames_tui.drafting.order import GAME
from cardgames_tui.engine.errors import CardGamesError, SetupError
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.competition import Format, Terms, entries_of
from cardgames_tui.link.plan import parse_players


@click.command("draft")
@click.option("--players", help="From 2 to 8, as in Ana,Bo,bot. Without it, the last goes on.")
@click.option("--sealed", is_flag=True, help="Each opens packs of their own, with no picking.")
@options.tournament_format
@options.best_of
@options.seed
@options.rules
@options.speed
@options.plain
def command(
    players: str | None,
    sealed: bool,
    format: Format,
    best_of: int,
    seed: int | None,
    rules: dict[str, str],
    speed: str | None,
    plain: bool,
) -> None:
    """Draft Kari-Ta decks, and play a tournament."""
    if players is None and sealed:
        raise SetupError("To begin a sealed tournament, give its --players.")
    if players is None:
        launch_competition(_latest, speed, plain=plain)
        return
    terms = Terms((GAME,), format, best_of, rules, seed, packs="sealed" if sealed else "draft")
    entries = entries_of(parse_players(players), ())
    launch_competition(lambda library: library.organise(terms, entries), speed, plain=plain)


def _latest(library: LocalLibrary) -> int:
    for competition in library.competitions():
        if competition.terms.packs:
            return competition.id
    raise CardGamesError("There is no draft yet. Try `cardgames draft --players Ana,bot,bot,bot`.")
