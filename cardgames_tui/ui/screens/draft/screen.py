"""The pack in hand, or the curtain, or the wait for either."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from cardgames_tui.decks.offers import Offer
from cardgames_tui.drafting.order import GAME, PICKS
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import find_game
from cardgames_tui.link.library import Library
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.curtain import DEAF_SECONDS, curtain
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits, keys_line
from cardgames_tui.ui.drafting import POLL_SECONDS, Drafting
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.draft.deck import DraftDeckScreen, clock
from cardgames_tui.ui.screens.draft.pack import columns_for, paint_pack
from cardgames_tui.ui.screens.draft.seats import paint_seats


class DraftScreen(CanvasPage):
    def __init__(
        self, library: Library, number: int, leave: Action, news: Callable[[], str] = str
    ) -> None:
        """It leaves by itself once every deck is ready. May raise CardGamesError."""
        super().__init__()
        self.drafting, self._leave, self._news = Drafting(library, number), leave, news
        self._has_left = False
        self._info = find_game(GAME)
        self.menu_art = menu_art_for(self._info)
        self._focus = self._opened = 0
        """`_opened` counts the sealed packs that have been looked at."""
        self._clicked: int | None = None
        self._remark: Span | None = None
        self._deaf_until = 0.0
        self._shown: object = None

    # What is on the table.

    def _cards(self) -> list[Offer]:
        drafting, view = self.drafting, self.drafting.view
        if view.stage == "picking":
            return drafting.pack
        if view.stage == "building" and view.kind == "sealed" and not view.deck:
            for pack in drafting.sealed_packs[self._opened :]:
                return drafting.in_order(pack)
        return []

    def advance(self) -> None:
        if self.is_active and not self.shell.library.has_files:
            with self._refusals():
                if missed := self.drafting.refresh():
                    # A key that was meant for the last pack must not take from the next.
                    self._deaf_until = self.shell.clock() + DEAF_SECONDS
                    self._remark = (missed, "bad")
        self._follow()

    def _follow(self) -> None:
        drafting, view, now = self.drafting, self.drafting.view, self.shell.clock()
        shown = (drafting.curtain, view.seat, self._cards())
        if shown != self._shown:
            self._shown, self._focus, self._clicked = shown, 0, None
            if drafting.curtain is not None:
                self._deaf_until, self._opened = now + DEAF_SECONDS, 0
        if self._focus in self.drafting.taken:
            self._step(1)
        if self.is_active and view.is_over and not self._has_left:
            self._has_left = True
            self._leave()
        elif self.is_active and view.stage == "building" and not self._cards():
            self._show_cards()
        elif now < self._deaf_until:
            self.advance_in(self._deaf_until - now)
        else:
            self.advance_in(None if self.shell.library.has_files else POLL_SECONDS)

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except CardGamesError as error:
            self._remark = (str(error), "bad")

    # Input.

    def swallows_input(self) -> bool:
        self._remark = None
        return self.shell.clock() < self._deaf_until

    def commands(self) -> Sequence[Command]:
        drafting, cards = self.drafting, self._cards()
        is_hosted = not self.shell.library.has_files
        always = [
            Command("?", partial(self.shell.show_rules, self._info), "rules"),
            *[Command("/", partial(self.app.simulate_key, "slash"), "chat")] * is_hosted,
            Command("escape", self._leave, "leave"),
        ]
        if drafting.curtain is not None:
            return [Command("enter", self._lift, "look"), Command("space", self._lift), *always]
        if drafting.view.seat is not None and drafting.view.picks:
            always.insert(0, Command("tab", self._show_cards, "your cards"))
        if not cards:
            return always
        columns = columns_for(len(cards))
        moves = [
            *arrows(lambda by: self._step(by * columns), vertical=True),
            *arrows(self._step, "choose"),
            *digits(len(cards), self._point),
        ]
        if drafting.view.stage == "building":
            is_last = self._opened == len(drafting.sealed_packs) - 1
            label = "build a deck" if is_last else "next pack"
            return [*moves, Command("enter", self._open_next, label), *always]
        takes = [Command("enter", self._take, "take"), Command("space", self._take)]
        return [*moves, *takes, Command("t", self._hint, "hint"), *always]

    def _step(self, by: int) -> None:
        """Past any that are taken. Up and down keep to their column."""
        count, taken = len(self._cards()), self.drafting.taken
        places = range(self._focus % abs(by), count, abs(by))[:: 1 if by > 0 else -1]
        now = places.index(self._focus)
        onward = (at for at in (*places[now + 1 :], *places[:now]) if at not in taken)
        self._focus = next(onward, self._focus)

    def _point(self, at: int) -> None:
        if at not in self.drafting.taken:
            self._focus = at

    def _click(self, at: int) -> None:
        if at == self._focus == self._clicked and self.drafting.view.pack:
            self._take()
        else:
            self._point(at)
            self._clicked = at

    def _take(self) -> None:
        with self._refusals():
            self.drafting.pick(self._cards()[self._focus].name)
        self._follow()

    def _hint(self) -> None:
        self._focus, why = self.drafting.hint()
        self._remark = (why, "teal")

    def _lift(self) -> None:
        with self._refusals():
            self.drafting.lift_curtain()
        self._follow()

    def _open_next(self) -> None:
        self._opened += 1
        self._follow()

    def _show_cards(self) -> None:
        self.app.push_screen(DraftDeckScreen(self.drafting, self._leave))

    # Painting.

    def paint(self, area: Area) -> None:
        drafting, view = self.drafting, self.drafting.view
        whose = f" · {view.seats[view.seat].name}" if view.seat is not None else ""
        body, keys = sheet(area, drafting.title + whose * (len(view.own) > 1))
        header = area.part(body.left, body.top - 1, body.width, 1)
        body = area.part(body.left - 1, body.top, body.width + 2, body.height)
        if drafting.curtain is not None:
            header.right(0, drafting.about_hand_overs())
            names, ready = (
                [seat.name for seat in view.seats],
                self.shell.clock() >= self._deaf_until,
            )
            curtain(body, names, drafting.curtain, (), ready=ready)
            body.on_click(self._lift)
        elif cards := self._cards():
            self._paint_pack(header, body, cards)
        else:
            paint_seats(body, view, drafting.about_wait())
        if self._remark or self._news():
            foot = body.inset(1).part(0, body.height - 1)
            foot.fill("on base")
            foot.text(0, 0, [self._remark or (self._news(), "bold accent")])
        keys_line(keys, self.commands())

    def _paint_pack(self, header: Area, body: Area, cards: Sequence[Offer]) -> None:
        drafting, view = self.drafting, self.drafting.view
        top, foot = body.inset(1).row(0), body.inset(1).part(0, body.height - 3)
        if view.pack:
            header.right(0, drafting.about_pack())
            top.text(0, 0, drafting.task(), "bold")
            held = f"{len(view.picks)}/{PICKS}: {drafting.mix(view.picks)}"
            opening = (
                f"You will take {PICKS} cards, and build a deck of them. More points: stronger."
            )
            foot.text(0, 2, held if view.picks else opening, "dim")
        else:
            header.right(0, f"Pack {self._opened + 1} of {len(drafting.sealed_packs)}")
            top.text(0, 0, "All of these are yours.", "bold")
        top.right(0, [clock(view)])
        table = body.part(0, 1, None, body.height - 4)
        paint_pack(table, cards, self.drafting.taken, self._focus, self._click)
        foot.part(0, 0, None, 2).paragraph(0, cards[self._focus].line())
