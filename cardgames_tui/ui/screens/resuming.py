"""Goes on with a saved game, from the menu or the history."""

from functools import partial

from cardgames_tui.link.library import BotGone
from cardgames_tui.link.plan import DEFAULT_BOT
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item

MOST_OFFERED = 9


def resume(shell: Shell, match: int) -> None:
    """Offers another bot for one that has gone. Any other refusal is raised."""

    def go_on_with(bot: str) -> None:
        shell.try_game(partial(shell.library.resume, match, stand_in=bot))

    try:
        shell.open_game(shell.library.resume(match))
    except BotGone as gone:
        bots = gone.others[:MOST_OFFERED]
        items = [Item(f"Bot, {bot}", partial(go_on_with, bot)) for bot in bots]
        text = f"{gone} Who takes its seat?"
        shell.show(MenuDialog("Choose another bot", items, text, bots.index(DEFAULT_BOT)))
