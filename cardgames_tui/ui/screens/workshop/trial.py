"""Bots play a deck while its maker watches the win rate settle."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.engine.deck import Deck
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.simulation.trial import Trial
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.screens.workshop.page import WorkshopPage
from cardgames_tui.ui.screens.workshop.search import readable_decks
from cardgames_tui.ui.widgets.dialogs import Dialog, MenuDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.picture import Picture

Pair = tuple[str, str]

EVEN = (0.4, 0.6)
EQUALS = ("normal", "normal")
REPAINT_SECONDS = 0.1


def offer_trials(page: WorkshopPage[Any], deck: Deck) -> None:
    """A deck of one's own meets another. A shared one is tried for fair seats, and for skill."""

    def begin(
        info: GameInfo, decks: Sequence[Deck], levels: Pair, sides: Pair, swap_seats: bool = True
    ) -> None:
        with page.refusals():
            trial = Trial(info, decks, levels, swap_seats=swap_seats)
            page.app.push_screen(TrialDialog(trial, sides))

    items = []
    games = [info for info in GAMES.values() if info.deck_family == deck.game]
    for info in games:
        if info.load().deck_per_seat:
            for rival in readable_decks(page.shell.library, info):
                duel = partial(begin, info, [deck, rival], EQUALS, (deck.name, rival.name))
                items.append(Item(rival.name, duel))
            continue
        game = f"{info.title}: " * (len(games) > 1)
        seats = partial(begin, info, [deck], EQUALS, ("Seat one", "seat two"), swap_seats=False)
        skill = partial(begin, info, [deck], ("normal", "random"), ("The normal bot", "random"))
        items.append(Item(f"{game}an equal bot (are the seats fair?)", seats))
        items.append(Item(f"{game}a random bot (does skill count?)", skill))
    page.app.push_screen(MenuDialog("Test against…", items))


class TrialDialog(Dialog):
    """Closing it ends its worker."""

    CSS_PATH = "trial.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "close", show=False)]

    def __init__(self, trial: Trial, sides: Pair) -> None:
        super().__init__(" against ".join(sides))
        self.trial, self._sides, self._tally = trial, sides, Picture(self._paint, id="tally")

    def compose_body(self) -> ComposeResult:
        yield self._tally

    def on_mount(self) -> None:
        self.run_worker(self._play())

    async def _play(self) -> None:
        ticks = self.set_interval(REPAINT_SECONDS, self._tally.repaint)
        while self.trial.played < self.trial.games:
            self.trial.count(await asyncio.to_thread(self.trial.play_next))
        ticks.stop()
        self._tally.repaint()
        self.refresh_bindings()

    def key_label(self, binding: Binding) -> str:
        return "done" if self.trial.played == self.trial.games else "stop"

    def _paint(self, area: Area) -> None:
        trial, (first, second) = self.trial, self._sides
        area.fill("on panel")
        bar = meter(trial.played, trial.games, area.width - 16, "teal")
        area.text(0, 0, [*bar, (f" {trial.played}/{trial.games} games", "dim")])
        decided, over = trial.wins + trial.losses, trial.played == trial.games
        if not decided:
            area.centred(5, "No game has been decided" + " yet" * (not over), "dim")
            return
        (low, high), rate = trial.interval(), trial.wins / decided
        big_text(area.part(0, 2, None, 3), f"{100 * rate:.0f}", ["accent"])
        area.centred(5, f"{first} wins {rate:.0%} of decided games", "bold")
        area.centred(6, f"The true rate is very likely {low:.0%} to {high:.0%}.", "dim")
        tally = f"{trial.wins} won, {trial.losses} lost, {trial.played - decided} drawn"
        area.centred(8, f"{tally} · median {trial.median_length():g} {trial.unit}")
        if over:
            even = EVEN[0] <= rate <= EVEN[1]
            edge = f"{first if rate > 0.5 else second} has a clear edge."
            area.centred(10, "They are evenly matched." if even else edge, "bold teal")
