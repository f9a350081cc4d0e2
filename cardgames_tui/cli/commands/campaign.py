from typing import TYPE_CHECKING

import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch, launch_plain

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
        from cardgames_tui.ui.plain.campaign import PlainCampaign

        launch_plain(lambda *given: PlainCampaign(*given).play(go_on=True, new=new, seed=seed))
        return

    def first_page(app: "CardGamesApp") -> None:
        from cardgames_tui.ui.screens.campaign.camp import open_at_launch

        open_at_launch(app, new, seed)

    launch(first_page, speed)
