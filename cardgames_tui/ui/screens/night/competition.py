"""A competition between its games: where it stands, and who is next."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from textual import work

from cardgames_tui.competition import words
from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.progress import Fixture, Progress
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.link.competition import Competition
from cardgames_tui.link.jobs import follow
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span, width_of
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, keys_line
from cardgames_tui.ui.drafting import decks_to_keep, keep_deck
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.screens import victory
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.draft.screen import DraftScreen
from cardgames_tui.ui.screens.night import bracket, packs, podium, scoreboard, sign_up, standings
from cardgames_tui.ui.widgets.dialogs import MenuDialog, notice, question
from cardgames_tui.ui.widgets.menu import Item

FOOT = 4


class View(NamedTuple):
    name: str
    paint: Callable[[Area, Progress, Pairing | None], None]
    height: int
    """That it would like."""


def views_of(progress: Progress) -> list[View]:
    """The one that matters most comes first."""
    if not progress.competition.begun:
        return [View("sign up", sign_up.paint_sign_up, sign_up.height_of(progress))]
    if (kind := progress.terms.packs) and progress.competition.is_drafting and not progress.is_over:
        return [View(kind, packs.paint_packs, packs.height_of(progress))]
    views = [View("podium", podium.paint_podium, 100)] * bool(progress.champions)
    if progress.bracket:
        name = "play-off" if progress.league else "knockout"
        views.append(View(name, bracket.paint_bracket, bracket.height_of(progress)))
    if progress.terms.format == "series":
        views.append(View("series", scoreboard.paint_scoreboard, scoreboard.height_of(progress)))
    elif progress.league:
        views.append(View("standings", standings.paint_standings, standings.height_of(progress)))
    return views


class CompetitionScreen(CanvasPage):
    """What home and a server share. Each says what its foot and its keys are."""

    def __init__(self, competition: Competition, *, go_on: bool = False) -> None:
        super().__init__()
        self.number, self.progress = competition.id, Progress(competition)
        self.goes_on = go_on and competition.terms.format == "series"
        self._view = 0
        self._podium_since: float | None = None

    @property
    def chosen(self) -> Fixture | None:
        """The game that Enter goes to."""
        raise NotImplementedError

    def own_commands(self) -> list[Command]:
        raise NotImplementedError

    def paint_foot(self, area: Area) -> None:
        raise NotImplementedError

    def renew(self) -> None:
        with suppress(CardGamesError):
            self.take(self.shell.library.competition(self.number))

    def take(self, competition: Competition) -> None:
        if competition != self.progress.competition:
            before, self.progress = views_of(self.progress), Progress(competition)
            self._view *= len(before) == len(views_of(self.progress))
            self.advance()

    def attempt(self, action: Action) -> None:
        with self.shell.refusals("That cannot be done"):
            action()
        self.renew()

    def open_draft(self, news: Callable[[], str] = str) -> None:
        shell = self.shell
        back = partial(shell.open_competition, self.number)
        self.attempt(lambda: shell.turn_to(DraftScreen(shell.library, self.number, back, news)))

    def advance(self) -> None:
        if self.progress.champions and self._podium_since is None:
            self._podium_since = self.shell.clock()
        self.advance_in(None if self._age() is None else victory.FRAME_SECONDS)

    def _age(self) -> float | None:
        return None if self._podium_since is None else victory.age(self.shell, self._podium_since)

    # Keys.

    def commands(self) -> list[Command]:
        views, leave = views_of(self.progress), self.shell.open_game_night
        other = views[(self._view + 1) % len(views)].name * (len(views) > 1)
        own = [Command("enter", leave, "game night")] if self.progress.is_over else []
        return [
            *own,
            *self.own_commands(),
            *[Command("s", self._offer_keeping, "save deck")] * bool(decks_to_keep(self.progress)),
            Command("tab", partial(self._turn, 1), other),
            Command("right", partial(self._turn, 1)),
            Command("left", partial(self._turn, -1)),
            Command("?", self._explain, "how it works"),
            Command("escape", leave, "back"),
        ]

    def _turn(self, by: int) -> None:
        self._view = (self._view + by) % len(views_of(self.progress))

    def _explain(self) -> None:
        terms, hosted = self.progress.terms, not self.shell.library.has_files
        self.shell.show(notice(words.title(terms), words.how_it_works(terms, hosted=hosted)))

    def _offer_keeping(self) -> None:
        seats, names = decks_to_keep(self.progress), self.progress.names
        if len(seats) == 1:
            self._keep(seats[0])
        else:
            self.offer("Whose deck?", [Item(names[at], partial(self._keep, at)) for at in seats])

    def _keep(self, seat: int) -> None:
        said = keep_deck(self.shell.library, self.progress.competition, seat)
        self.shell.show(notice("Drafted deck", said))

    def withdrawals(self) -> list[Item]:
        progress = self.progress
        still_in = list(filter(progress.is_in, progress.competition.own))
        still_in.sort(key=lambda one: progress.names[one].casefold())
        return [
            Item(f"{progress.names[one]} withdraws", partial(self._confirm, one))
            for one in still_in
        ]

    def _confirm(self, entrant: int) -> None:
        withdraw = partial(self.attempt, partial(self.shell.library.withdraw, self.number, entrant))
        text = f"{self.progress.names[entrant]} forfeits all that is left, and cannot come back."
        self.shell.show(question("Withdraw?", text, "Stay in", "Withdraw", withdraw))

    def offer(self, title: str, items: Sequence[Item]) -> None:
        self.shell.show(MenuDialog(title, [Item("Back", lambda: None), *items]))

    # Painting.

    def paint(self, area: Area) -> None:
        progress, view = self.progress, views_of(self.progress)[self._view]
        body, keys = sheet(area, words.title(progress.terms))
        keys_line(keys, self.commands())
        if not progress.is_over:
            foot = body.part(0, body.height - FOOT)
            foot.row(0).fill("faint", "─")
            self.paint_foot(foot)
            body = body.part(0, 0, None, body.height - FOOT)
        elif not progress.champions:
            body.centred(body.height - 1, words.verdict(progress) + ".", "dim")
        if body.height >= view.height + 5:
            scale = 2 if body.height >= view.height + 10 and body.width >= 98 else 1
            body = body.middle(body.width, 2 * view.height + 3 * scale + 1)
            big_text(body.part(0, 1, None, 3 * scale), view.name, LOGO_HUES, scale)
            body = body.part(0, 3 * scale + 1)
        view.paint(body, progress, self.chosen.pairing if self.chosen else None)
        if view.name == "podium" and (age := self._age()) is not None:
            victory.paint_confetti(body, age)

    def paint_game(self, row: Area, label: Span, fixture: Fixture, style: str) -> None:
        """What does not fit is left out."""
        line = [label, (words.versus(self.progress, fixture), style)]
        for fact in words.facts(self.progress, fixture):
            line += [(f" · {fact}", "dim")] * (width_of([*line, fact]) + 3 <= row.width)
        row.text(0, 0, line)


class CompetitionAtHome(CompetitionScreen):
    def __init__(self, competition: Competition, *, go_on: bool = False) -> None:
        super().__init__(competition, go_on=go_on)
        self._trouble = ""
        self._unseen: list[Fixture] = []
        """The game that the bots are playing, and those that will follow it."""

    def on_mount(self) -> None:
        if self.goes_on and self.chosen:
            self.call_later(self._play)
        else:
            self._settle()

    @property
    def chosen(self) -> Fixture | None:
        return next(iter(self.progress.queue), None)

    def attempt(self, action: Action) -> None:
        super().attempt(action)
        self._settle()

    @work(exclusive=True)
    async def _settle(self) -> None:
        library = self.shell.library
        try:
            while due := self.progress.between_bots:
                self._unseen = due
                self.repaint()
                async for _ in follow(library, library.settle_bots(self.number), object):
                    self._unseen = self._unseen[1:]
                    self.take(library.competition(self.number))
                    self.repaint()
        except CardGamesError as error:
            self._trouble = str(error)
        self._unseen = []
        self.repaint()

    def _play(self) -> None:
        self.shell.try_game(partial(self.shell.library.play_next, self.number))

    def own_commands(self) -> list[Command]:
        if self.progress.competition.is_drafting:
            leaving = partial(self.offer, "Somebody leaves", self.withdrawals())
            return [
                Command("enter", self.open_draft, "to the packs"),
                Command("x", leaving, "somebody leaves"),
            ]
        if (fixture := self.chosen) is None:
            return []
        begun = fixture.key in self.progress.competition.tables
        return [
            Command("enter", self._play, "go on with it" if begun else "play"),
            Command("x", partial(self._offer_leaving, fixture), "somebody leaves"),
        ]

    def _offer_leaving(self, fixture: Fixture) -> None:
        progress = self.progress
        no_shows = [
            Item(f"{progress.names[one]} misses this pairing", partial(self._confirm_absence, one))
            for one in progress.people(fixture)
            if progress.terms.format != "series"
        ]
        self.offer("Somebody leaves", [*no_shows, *self.withdrawals()])

    def _confirm_absence(self, entrant: int) -> None:
        miss = partial(self.shell.library.declare_absent, self.number, entrant)
        text = words.cost_of_absence(self.progress, entrant)
        self.shell.show(question("Not here?", text, "Wait", "Forfeit", partial(self.attempt, miss)))

    def paint_foot(self, area: Area) -> None:
        progress = self.progress
        area.inset(1).right(0, " The bots are playing " * bool(self._unseen), "teal")
        if progress.competition.is_drafting and (kind := progress.terms.packs):
            area.centred(1, "Press Enter to go to the packs.", "bold accent")
            area.centred(2, words.most_hand_overs(kind, len(progress.competition.own)), "dim")
            area.on_click(self.open_draft)
            return
        labels = (("▸ Next  ", "bold accent"), ("  Then  ", "dim"))
        games = list(zip(labels, progress.queue, strict=False))
        if self._unseen:
            games[1:] = [(("  Now   ", "teal"), self._unseen[0])]
        for y, (label, fixture) in enumerate(games, start=1):
            self.paint_game(area.row(y), label, fixture, "bold" if y == 1 else "text")
        if progress.queue:
            area.row(1).on_click(self._play)
        if self._trouble:
            area.text(2, 3, self._trouble, "bad")
        elif latest := words.latest(progress):
            area.text(0, 3, f"  Last  {latest}", "dim")
