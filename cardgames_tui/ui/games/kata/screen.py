"""Showdown on its own is all fight. Basic's screen adds the turns that lead to one."""

from cardgames_tui.games.kata.rules.view import FightView
from cardgames_tui.ui.canvas.lines import Span, shortened
from cardgames_tui.ui.games.kata.basic_screen import BasicScreen
from cardgames_tui.ui.games.kata.fight_screen import FightScreen
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.playback import Shot


class ShowdownScreen(FightScreen[FightView]):
    def fight_in(self, view: FightView) -> FightView:
        return view

    def fight_heading(self) -> tuple[str, list[Span]]:
        run, ending = self.seated.setup.run, self.playback.ending
        wins = ending.wins if ending else run.wins(2)
        left, right = self.sides(self.playback.view)
        return f"fight {run.games + 1}", [
            (shortened(self.names[left], 12), SEAT_HUES[left]),
            (" ", ""),
            (f"[{wins[left]} : {wins[right]}]", "bold"),
            (" ", ""),
            (shortened(self.names[right], 12), SEAT_HUES[right]),
            (" · ", "dim"),
        ]

    def step_seconds(self, shot: Shot) -> float:
        return 0


SHOWDOWN = ShowdownScreen
BASIC = BasicScreen
