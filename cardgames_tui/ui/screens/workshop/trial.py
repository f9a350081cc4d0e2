"""Bots play a deck while its maker watches the win rate settle."""

import asyncio
from collections.abc import Sequence
from functools import partial

from cardgames_tui.decks.entries import readable_decks
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.simulation.trial import Trial
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.screens.workshop.menu_box import MenuBox
from cardgames_tui.ui.screens.workshop.screen import WorkshopScreen

EVEN = (0.4, 0.6)
EQUALS = ("normal", "normal")
REPAINT_SECONDS = 0.1


def offer_trials(shop: WorkshopScreen, deck: Deck) -> None:
    """A deck of one's own meets another. A shared one is tried for fair seats, and for skill."""
    options: dict[str, Action] = {}
    games = [info for info in GAMES.values() if info.deck_family == deck.game]
    for info in games:
        begin = partial(_begin, shop, info)
        if info.load().deck_per_seat:
            for rival in readable_decks(info):
                sides = (deck.name, rival.name)
                options[rival.name] = partial(begin, [deck, rival], EQUALS, sides, swap_seats=True)
            continue
        game = f"{info.title}: " * (len(games) > 1)
        options[f"{game}an equal bot (are the seats fair?)"] = partial(
            begin, [deck], EQUALS, ("Seat one", "seat two"), swap_seats=False
        )
        options[f"{game}a random bot (does skill count?)"] = partial(
            begin, [deck], ("normal", "random"), ("The normal bot", "random"), swap_seats=True
        )
    shop.show_overlay(MenuBox("Test against…", options, shop.close_overlay))


def _begin(
    shop: WorkshopScreen,
    info: GameInfo,
    decks: Sequence[Deck],
    levels: tuple[str, str],
    sides: tuple[str, str],
    *,
    swap_seats: bool,
) -> None:
    try:
        trial = Trial(info, decks, levels, swap_seats=swap_seats)
    except SetupError as error:
        shop.remark = (str(error), "bad")
        return
    shop.show_overlay(TrialBox(shop, trial, sides))


class TrialBox:
    covers_screen = False

    def __init__(self, shop: WorkshopScreen, trial: Trial, sides: tuple[str, str]) -> None:
        self._shop, self.trial, self._sides = shop, trial, sides
        self.worker = shop.run_worker(self._run())

    async def _run(self) -> None:
        trial, clock, painted = self.trial, asyncio.get_running_loop().time, 0.0
        while trial.played < trial.games and self._shop.overlay is self:
            trial.count(await asyncio.to_thread(trial.play_next))
            if clock() > painted + REPAINT_SECONDS or trial.played == trial.games:
                painted = clock()
                self._shop.repaint()

    def commands(self) -> list[Command]:
        label = "done" if self.trial.played == self.trial.games else "stop"
        close = self._shop.close_overlay
        return [Command("escape", close, label), Command("enter", close)]

    def paint(self, area: Area) -> None:
        trial, (first, second) = self.trial, self._sides
        panel = area.middle(68, 17)
        panel.fill("on panel")
        inside = box(panel, "accent", [(f" {first} against {second} ", "bold accent")]).inset(2)
        bar = meter(trial.played, trial.games, inside.width - 16, "teal")
        inside.text(0, 1, [*bar, (f" {trial.played}/{trial.games} games", "dim")])
        keys_line(inside.row(inside.height - 1), self.commands())
        decided = trial.wins + trial.losses
        if not decided:
            inside.centred(
                6, "No game has been decided" + " yet" * (trial.played < trial.games), "dim"
            )
            return
        low, high = trial.interval()
        rate = trial.wins / decided
        big_text(inside.part(0, 3, None, 3), f"{100 * rate:.0f}", ["accent"])
        inside.centred(6, f"{first} wins {rate:.0%} of decided games", "bold")
        inside.centred(7, f"The true rate is very likely {low:.0%} to {high:.0%}.", "dim")
        tally = f"{trial.wins} won, {trial.losses} lost, {trial.played - decided} drawn"
        inside.centred(9, f"{tally} · median {trial.median_length():g} {trial.unit}")
        if trial.played == trial.games:
            even = EVEN[0] <= rate <= EVEN[1]
            edge = f"{first if rate > 0.5 else second} has a clear edge."
            inside.centred(11, "They are evenly matched." if even else edge, "bold teal")
