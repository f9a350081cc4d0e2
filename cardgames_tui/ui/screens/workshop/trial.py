"""Bots play a deck while its maker watches the win rate settle."""

from collections.abc import Iterable, Sequence
from contextlib import aclosing
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GAMES, find_game
from cardgames_tui.link.jobs import follow
from cardgames_tui.link.trial import MOST_RIVALS, Findings, Record, TrialGame, TrialPlan
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.widgets.columns import Cell, ColumnList
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture

SCALE = 21
LEADS = {1: ("▲", "good"), 0: ("", ""), -1: ("▼", "bad")}


def offer_trials(shell: Shell, working: WorkingDeck) -> None:
    """A deck of one's own meets others. A shared one is tried for fair seats, and for skill."""

    def item(label: str, plan: TrialPlan, sides: tuple[str, str], *rivals: str) -> Item:
        return Item(label, lambda: shell.show(TrialScreen(plan, sides, rivals)))

    items = []
    games = [info for info in GAMES.values() if info.deck_family == working.info.deck_family]
    for info in games:
        plan = partial(TrialPlan, info.id, working.data)
        if info.load().deck_per_seat:
            decks = [deck for deck in shell.library.decks(info.id) if deck.contents]
            shipped = [deck for deck in decks if deck.owner == "shipped"][:MOST_RIVALS]
            keys, titles = zip(*((deck.key, deck.title) for deck in shipped), strict=True)
            label = f"the gauntlet: all {len(shipped)} shipped decks"
            items.append(item(label, plan(keys), (working.title, "the gauntlet"), *titles))
            items += [
                item(one.title, plan((one.key,)), (working.title, one.title)) for one in decks
            ]
        else:
            game = f"{info.title}: " * (len(games) > 1)
            seats, skill = ("Seat one", "seat two"), ("The normal bot", "the random bot")
            items.append(item(f"{game}an equal bot (are the seats fair?)", plan(), seats))
            items.append(item(f"{game}a random bot (does skill count?)", plan((), "random"), skill))
    shell.show(MenuDialog("Test against…", items))


class Result(NamedTuple):
    name: str
    record: Record | None = None
    """Without one, the row is a heading."""
    lead: int = 0


def _cells(row: Result) -> list[Cell]:
    assert row.record is not None
    rate, (mark, style) = row.record.rate, LEADS[row.lead]
    low, at, high = (round(end * (SCALE - 1)) for end in (rate.low, rate.share or 0, rate.high))
    scale = ["─" if low <= x <= high else "│" if x == SCALE // 2 else " " for x in range(SCALE)]
    scale[at] = "●"
    return [
        Cell(row.name, style),
        Cell(mark, style, 1),
        Cell(f"{rate.share:.0%}", f"bold {style}", 4, 1),
        Cell("".join(scale), style or "teal", SCALE),
        Cell(f"{rate.low * 100:.0f} to {rate.high * 100:.0f}", "dim", 10, 1),
        Cell(f"of {row.record.games}", "dim", 8, 1),
    ]


class TrialScreen(Page):
    """Closing it ends its worker, and so its job."""

    CSS_PATH = Path(__file__).with_name("trial.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m", "more", "more games"),
        Binding("escape", "close", "back"),
    ]

    def __init__(self, plan: TrialPlan, sides: tuple[str, str], rivals: Sequence[str]) -> None:
        super().__init__(f"Deck workshop · {' against '.join(sides)}")
        self._plan, self._sides, self._rivals = plan, sides, rivals
        self.findings, self._games, self._trouble, self._busy = Findings(), 0, "", True
        self._tally = Picture(self._paint, id="tally")
        self._results = ColumnList(_cells, lambda row: "" if row.record else row.name)

    def compose_body(self) -> ComposeResult:
        yield self._tally
        yield self._results

    def on_mount(self) -> None:
        self.action_more()

    def action_more(self) -> None:
        self._busy, self._trouble = True, ""
        self.refresh_bindings()
        self.run_worker(self._play())

    async def _play(self) -> None:
        library, ticks = self.shell.library, self.set_interval(0.5, self._show)
        try:
            job = library.trial(self._plan)
            self._games = len(self.findings.lengths) + job.pieces
            async with aclosing(follow(library, job, TrialGame)) as games:
                async for game in games:
                    self.findings.add(game)
        except CardGamesError as error:
            self._trouble = str(error)
        self._busy = False
        ticks.stop()
        self._show()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "more" or not self._busy

    def key_label(self, binding: Binding) -> str:
        labels = {"enter": "", "down": "scroll" * bool(self._results.rows)}
        return labels.get(binding.key, binding.description)

    def _show(self) -> None:
        self._tally.repaint()
        self._results.show(self._rows())

    def _rows(self) -> Iterable[Result]:
        found = self.findings
        if self._rivals and found.rivals:
            yield Result("Wins against each deck (▲ ▼: more than chance explains)")
            for rival, lead in sorted(found.rival_leads().items()):
                yield Result(self._rivals[rival], found.rivals[rival], lead)
        if found.cards:
            yield Result("Wins in the games where a card was played: a clue, not a cause")
            rows = (
                Result(card, found.cards[card], lead) for card, lead in found.card_leads().items()
            )
            yield from sorted(rows, key=lambda row: -_middle(found.cards[row.name]))

    def _paint(self, area: Area) -> None:
        found, played = self.findings, len(self.findings.lengths)
        progress = f" {played}/{self._games} games"
        bar = meter(played, self._games, area.width - len(progress), "teal")
        area.text(0, 0, [*bar, (progress, "dim")])
        words, rate = area.part(15, 2), found.overall.rate
        if rate.share is not None:
            big_text(area.part(0, 2, 13, 3), f"{100 * rate.share:.0f}", ["accent"])
            words.text(0, 0, f"{self._sides[0]} wins {rate.share:.0%} of decided games", "bold")
            words.text(0, 1, f"The true rate is very likely {rate.low:.0%} to {rate.high:.0%}.")
            words.text(0, 2, found.tally(find_game(self._plan.game).load().length_unit), "dim")
        area.paragraph(6, *self._conclusion())

    def _conclusion(self) -> Span:
        """None before the end, since a figure that is watched will at times look certain."""
        if self._trouble:
            return self._trouble, "bad"
        if self._busy:
            return "Bots are playing. The verdict comes with the last game.", "dim"
        if not self.findings.overall.games:
            return "No game was decided.", "dim"
        cards = self.findings.about_cards() if self.findings.cards else ""
        return f"{self.findings.verdict(*self._sides)} {cards}", "bold teal"


def _middle(record: Record) -> float:
    """Of its interval, so that one lucky game does not put a card on top."""
    return record.rate.low + record.rate.high
