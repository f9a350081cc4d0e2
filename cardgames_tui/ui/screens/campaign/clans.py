"""The choice of a starting deck and a rank."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from cardgames_tui.engine.text import listed
from cardgames_tui.games import find_game
from cardgames_tui.link.campaign import GAME, TITLE, Camp, NewRun, Outset
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.screens.campaign.parts import PICTURE, PICTURE_ROWS, paint_picture, paragraphs
from cardgames_tui.ui.screens.campaign.run import RunScreen
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.widgets.dialogs import notice, question
from cardgames_tui.ui.widgets.menu import Item, Menu, numbered
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.words import campaign_words as words


def begin(shell: Shell, camp: Camp, wanted: NewRun) -> None:
    """It asks first, if that gives up a run."""

    def set_out() -> None:
        with shell.refusals("The run cannot begin"):
            shell.turn_to(RunScreen(shell.library.begin_run(wanted)))

    if old := camp.replaced_by(daily=wanted.daily):
        shell.show(question("Give up your run?", old.about, "Keep it", "Give it up", set_out))
    else:
        set_out()


class ClanScreen(Page):
    CSS_PATH = "campaign.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step_rank(-1)", show=False, priority=True),
        Binding("right", "step_rank(1)", "rank", key_display="←→", priority=True),
        Binding("escape", "camp", "back"),
    ]

    def __init__(self, camp: Camp, seed: int | None = None) -> None:
        super().__init__(f"{TITLE} · choose your clan" + f" · seed {seed}" * (seed is not None))
        self._camp, self._seed, self.menu_art = camp, seed, menu_art_for(find_game(GAME))
        self._rank = sum(not rank.refusal for rank in camp.ranks) - 1
        self._menu = Menu(numbered([self._item(outset) for outset in camp.outsets]))
        self._clan = Picture(self._paint_clan, id="beside")
        self._terms = Picture(self._paint_rank, id="rank")

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._menu, self._clan)
        yield self._terms

    def _item(self, outset: Outset) -> Item:
        choice = outset.choice
        label = [(choice.label, "dim"), (" ×", "dim")] if choice.refusal else choice.label
        return Item(label, partial(self._begin, outset))

    def _begin(self, outset: Outset) -> None:
        if refusal := outset.choice.refusal or self._camp.ranks[self._rank].refusal:
            self.shell.show(notice("Locked", refusal))
        else:
            begin(self.shell, self._camp, NewRun(outset.key, self._rank + 1, self._seed))

    def on_option_list_option_highlighted(self) -> None:
        self._clan.repaint()

    def key_label(self, binding: Binding) -> str:
        return "set out" if binding.key == "enter" else binding.description

    def action_step_rank(self, by: int) -> None:
        self._rank = (self._rank + by) % len(self._camp.ranks)
        self._terms.repaint()

    def action_camp(self) -> None:
        self.shell.open_campaign()

    def _paint_clan(self, area: Area) -> None:
        outset = self._camp.outsets[self._menu.highlighted or 0]
        choice = outset.choice
        area = box(area, title=[(f" {choice.label} ", "bold accent")]).inset(1)
        scale = 2 if area.height >= 20 else 1
        if card := choice.card:
            picture = area.part(0, 0, None, scale * PICTURE_ROWS).middle(scale * PICTURE)
            paint_picture(picture, card.picture, card.small_picture, faded=bool(choice.refusal))
        texts = [
            (choice.about, ""),
            (f"{listed(outset.cards)}.", "dim"),
            (choice.refusal, "bad"),
            (words.best(outset), "good"),
        ]
        paragraphs(area.part(0, scale * PICTURE_ROWS + 1), texts, centred=True)

    def _paint_rank(self, area: Area) -> None:
        ranks = self._camp.ranks
        rank = ranks[self._rank]
        title = [(f" ◂ Rank {self._rank + 1} of {len(ranks)}: {rank.label} ▸ ", "bold accent")]
        locked = [(f" {rank.refusal} ", "bad")] * bool(rank.refusal)
        box(area, title=title, footer=locked).inset(1).paragraph(0, rank.about)
        area.on_click(partial(self.action_step_rank, 1))
