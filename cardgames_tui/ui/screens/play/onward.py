"""Where the end of a match that was played for an occasion leads, in place of a rematch."""

from functools import partial

from cardgames_tui.link.messages import Seated
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.shell import Shell


def ways_on(shell: Shell, seated: Seated) -> list[Command]:
    """Called once, as the match is seated. The first command's key is Enter."""
    if seated.occasion and seated.occasion.kind == "campaign":
        from cardgames_tui.link.campaign import run_of

        run = run_of(seated.occasion)
        return [Command("enter", partial(shell.open_campaign, run), "go on")]
    if seated.occasion and seated.occasion.kind == "rival":
        return [
            Command("enter", partial(shell.open_rivals, seated.game), "rivals"),
            Command(
                "r",
                partial(
                    shell.try_game,
                    partial(shell.library.challenge, seated.game, seated.occasion.key),
                ),
                "rematch",
            ),
        ]
    from cardgames_tui.link.competition import played_for

    if competition := played_for(seated.occasion)[0]:
        go_on = partial(shell.open_competition, competition, go_on=True)
        return [Command("enter", go_on, "go on")]
    return []
