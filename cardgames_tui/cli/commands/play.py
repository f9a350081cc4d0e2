import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch_competition, launch_game, refuse_races
from cardgames_tui.games import GameInfo
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.plan import Plan, parse_players


@click.command("play", epilog=options.GAME_LIST)
@options.game
@click.option("--players", help="As in Ana,Bo or Ana,bot:random. Default: as last set up.")
@options.best_of
@options.decks
@options.seed
@options.rules
@options.speed
@options.assist
@options.plain
def command(
    info: GameInfo,
    players: str | None,
    best_of: int,
    decks: tuple[str, ...],
    seed: int | None,
    rules: dict[str, str],
    speed: str | None,
    assist: Assist | None,
    plain: bool,
) -> None:
    """Go straight into a game."""

    def plan_for(library: LocalLibrary) -> Plan:
        if players is None:
            from cardgames_tui.link.remembered import last_plan

            seated = last_plan(library, info).players
        else:
            seated = parse_players(players)
        return Plan(info.id, seated, decks, rules, seed)

    def open_series(library: LocalLibrary) -> int:
        from cardgames_tui.link.competition import series_of

        number = library.organise(*series_of(plan_for(library), best_of))
        library.series_assists[number] = assist
        return number

    if plain:
        refuse_races([info])
    if best_of == 1:
        launch_game(lambda library: library.start(plan_for(library), assist), speed, plain=plain)
    else:
        launch_competition(open_series, speed, plain=plain)
