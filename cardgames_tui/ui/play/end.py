"""Who won and why, with the course of the game."""

from collections.abc import Sequence

from cardgames_tui.engine.game import Game
from cardgames_tui.engine.text import listed
from cardgames_tui.games import find_game
from cardgames_tui.link.messages import Ending, Seated
from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.palette import SEAT_HUES
from cardgames_tui.ui.games import words_for
from cardgames_tui.ui.play.turning_point import turning_point
from cardgames_tui.ui.widgets.big_text import big_text
from cardgames_tui.ui.widgets.box import box
from cardgames_tui.ui.widgets.chart import chart
from cardgames_tui.ui.widgets.log import log_tail


def paint_end(area: Area, game: Game, seated: Seated, ending: Ending, log: Sequence[str]) -> None:
    names, winners = seated.setup.names, ending.outcome.winners
    area = area.middle(100, 32)
    hue = SEAT_HUES[winners[0]] if winners else "dim"
    lost = bool(seated.seats) and not set(winners) & set(seated.seats)
    banner = "DRAW" if not winners else "DEFEAT" if lost else "VICTORY"
    big_text(area.part(0, 1, None, 3), banner, ["accent" if banner == "VICTORY" else "dim"])
    verdict = f"{listed(names[seat] for seat in winners) or 'Nobody'} wins!"
    area.centred(4, verdict if winners else "The game is a draw.", f"bold {hue}")
    area.part(0, 5, None, 2).paragraph(0, ending.outcome.reason, centred=True)

    title = [(f" {game.score_name.capitalize()}, {game.length_unit} by {game.length_unit} ", "dim")]
    panel = area.part(0, 7, None, area.height - 10)
    inside = box(panel, title=title, footer=[(f" seed {ending.seed} ", "dim")])
    mark = turning_point(ending.chart, winners, words_for(find_game(seated.game)).fewest_leads)
    chart(inside.inset(1), names, ending.chart, game.length_unit, mark)

    last_moves = [line for line in log[-3:] if line != ending.outcome.reason]
    log_tail(area.inset(1).part(0, area.height - 3, None, 2), last_moves)
    if sum(ending.wins) > 1:
        score = " · ".join(f"{name} {wins}" for name, wins in zip(names, ending.wins, strict=True))
        area.centred(area.height - 1, f"Games won: {score}", "accent")
