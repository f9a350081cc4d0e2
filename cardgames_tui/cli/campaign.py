from typing import TYPE_CHECKING

import click

from cardgames_tui.cli import options
from cardgames_tui.cli.crash import playing
from cardgames_tui.cli.launch import launch

if TYPE_CHECKING:
    from cardgames_tui.ui.app import CardGamesApp


@click.command("campaign")
@click.option("--new", is_flag=True, help="Begin a new run.")
@click.option("--seed", type=int, help="Begin a new run. The same seed gives the same one.")
@options.speed
@options.plain
def command(new: bool, seed: int | None, speed: str | None, plain: bool) -> None:
    """Go on with your run of Clan Wars, the Kari-Ta campaign."""
    new = new or seed is not None
    if plain:
        _in_plain_mode(new, seed)
        return

    def first_page(app: "CardGamesApp") -> None:
        from cardgames_tui.ui.screens.campaign.camp import open_at_launch

        open_at_launch(app, new, seed)

    launch(speed=speed, first_page=first_page)


def _in_plain_mode(new: bool, seed: int | None) -> None:
    from cardgames_tui.cli.output import say
    from cardgames_tui.cli.plain import read_line, run_plain
    from cardgames_tui.ui.plain.campaign import PlainCampaign
    from cardgames_tui.ui.plain.streams import line_writer

    with playing():
        run_plain(
            lambda library: PlainCampaign(library, read_line, line_writer(library, say)).play(
                go_on=True, new=new, seed=seed
            )
        )
