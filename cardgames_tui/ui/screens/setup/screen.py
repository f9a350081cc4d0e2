"""The set-up screen. Enter starts the game from any row."""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import Button

from cardgames_tui.competition.words import best_of
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo
from cardgames_tui.link.assist import ASSISTS, remember_assists, remembered_assists
from cardgames_tui.link.competition import USUAL_BEST_OF, series_of
from cardgames_tui.link.library import DeckOption
from cardgames_tui.link.plan import DEFAULT_BOT, Plan, Player
from cardgames_tui.link.ratings import Reason, first_reason, verdict
from cardgames_tui.link.remembered import remember_plan
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import MenuArt, paint_name
from cardgames_tui.ui.screens.setup.rows import PERSON, RuleRow, SeatKind, SeatRow
from cardgames_tui.ui.widgets.form import Form, Row, heading
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.stepper import Stepper
from cardgames_tui.ui.widgets.text import Label, content

ABOUT_A_PERSON = "Type a name. People share the keyboard."
ABOUT_THE_CURTAIN = " A curtain hides each hand."
ABOUT_A_SERIES = "In a series the seats take turns, and the score is on the table."


class SetupScreen(Page):
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    """In full, since a subclass in another folder inherits it."""
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "start", priority=True),
        Binding("question_mark", "rules", "rules"),
        Binding("escape", "app.menu", "back"),
    ]
    menu_art: MenuArt

    def __init__(self, info: GameInfo, last: Plan, deck: str = "") -> None:
        super().__init__(f"{info.title} · new game")
        last = replace(last, decks=(deck, *last.decks[1:])) if deck else last
        self._info, self._last, self.menu_art = info, last, menu_art_for(info)
        self._about = Label(id="about")
        self._about_a_person = ABOUT_A_PERSON + ABOUT_THE_CURTAIN * (not info.race)

    def compose_body(self) -> ComposeResult:
        info, last, most = self._info, self._last, self._info.players[-1]
        players = [*last.players, *[Player("", DEFAULT_BOT)] * most][:most]
        self._count = Stepper(
            "Players", info.players, len(last.players), info.player_counts() + "."
        )
        self._count.display = len(info.players) > 1
        self._bots = self.shell.library.bots(info.id)
        self.seats = [self.seat_row(seat, player) for seat, player in enumerate(players)]
        self._assists = [
            Stepper("", list(ASSISTS), assist, ASSISTS.__getitem__)
            for assist in remembered_assists(self.shell.library)[:most]
        ]
        self.best_of = Stepper("Series", USUAL_BEST_OF, 1, ABOUT_A_SERIES, best_of)
        self._decks = list(self._deck_rows(self.shell.library.decks(info.id)))
        self._rules = [
            RuleRow(option, last.rules.get(option.key, option.default))
            for option in info.load().house_rules.options()
        ]
        self._show_seats()
        self._show_if_rated()
        sections = self.sections().items()
        start = Button(content("Start game"), compact=True)
        start.can_focus = False
        form = [row for title, rows in sections if rows for row in (heading(title), *rows)]
        form[0].add_class("first")
        yield Form(Picture(self._paint_name, id="name"), *form)
        yield VerticalGroup(self._about, start, id="foot")

    def on_mount(self) -> None:
        # AUTO_FOCUS would also take a row that is hidden.
        self.set_focus(next(row for row in self.query(Row) if row.display and row.can_focus))

    def sections(self) -> dict[str, Sequence[Widget]]:
        who = [self._count, *self.seats, *self._assists]
        rules: list[Widget] = [*self._rules, self.best_of]
        return {"Who plays": who, "Cards": self._decks, "House rules": rules}

    def seat_row(self, seat: int, player: Player) -> SeatRow:
        kinds = {PERSON: SeatKind("Person", self._about_a_person), **self.bots()}
        kind = player.bot or PERSON
        return SeatRow(seat, kinds, kind if kind in kinds else DEFAULT_BOT, player.name)

    def is_here(self, seat: SeatRow) -> bool:
        """Whether it is for a person at this keyboard."""
        return seat.kind.value == PERSON

    def has_deck_row(self, seat: int) -> bool:
        return True

    def remember_assists(self) -> None:
        remember_assists(self.shell.library, dict(enumerate(row.value for row in self._assists)))

    def bots(self) -> dict[str, SeatKind]:
        return {
            bot.name: SeatKind(
                bot.title, bot.about + f" Rating: {bot.rating}." * bool(bot.rating), bot.name
            )
            for bot in self._bots
        }

    def _deck_rows(self, decks: Sequence[DeckOption]) -> Iterator[Stepper[DeckOption]]:
        game, by_key = self._info.load(), {deck.key: deck for deck in decks}
        last = dict(enumerate(self._last.decks))
        for seat in range(len(self.seats) if game.deck_per_seat else 1):
            default = by_key[game.default_decks[seat % len(game.default_decks)]]
            label = f"Seat {seat + 1}'s deck" if game.deck_per_seat else "Deck"
            deck = by_key.get(str(last.get(seat, "")), default)
            yield Stepper(label, decks, deck, attrgetter("about"), attrgetter("title"))

    def renew_decks(self) -> None:
        """A deck that has gone gives way to the usual one."""
        self._last = self.plan()
        fresh = self._deck_rows(self.shell.library.decks(self._info.id))
        for row, new in zip(self._decks, fresh, strict=True):
            row.values = new.values
            row.set(new.value)

    def plan(self) -> Plan:
        count = self._count.value
        changed = (rule for rule in self._rules if rule.value != rule.option.default)
        return Plan(
            game=self._info.id,
            players=tuple(seat.player() for seat in self.seats[:count]),
            decks=tuple(deck.value.key for deck in self._decks[:count]),
            rules={rule.option.key: rule.value for rule in changed},
        )

    def _show_seats(self) -> None:
        for seat, row in enumerate(self.seats):
            row.display = seat < self._count.value
        for seat, deck in enumerate(self._decks):
            deck.display = seat < self._count.value and self.has_deck_row(seat)
        people = [at for at, seat in enumerate(self.seats) if seat.display and self.is_here(seat)]
        for person, help_row in enumerate(self._assists):
            help_row.display = person < len(people)
            if help_row.display:
                help_row.label = f"Seat {people[person] + 1}'s help"
                help_row.repaint()
        worked_out = self._info.load().house_rules.worked_out(self._count.value)
        for rule in self._rules:
            if rule.option.key in worked_out:
                rule.work_out(worked_out[rule.option.key], self._count.value)

    def against_rating(self) -> dict[Reason, object]:
        """What the table will find, as far as the form can tell."""
        plan, pooled = self.plan(), self._info.load().deck_per_seat
        decks = [row.value for row in self._decks if row.display]
        bots = {seat: one.bot for seat, one in enumerate(plan.players) if one.bot}
        own = [self._decks[seat].value for seat in bots] if pooled else []
        return {
            "nobody": len(bots) == len(plan.players),
            "bot": any(bot.rating is None and bot.name in bots.values() for bot in self._bots),
            "rules": plan.rules,
            "deck": any(one.is_custom or not (pooled or one.has_shipped_cards) for one in decks),
            "bot's deck": not all(deck.has_shipped_cards for deck in own),
            "guide": any(row.display and row.value == "guide" for row in self._assists),
        }

    def _show_if_rated(self) -> None:
        reason = first_reason(self.against_rating())
        standing = verdict(reason).lower(), "dim" if reason else "teal"
        self.heading.show([(f"{self._info.title} · new game", ""), (" · ", "dim"), standing])

    def _paint_name(self, area: Area) -> None:
        if area.height >= 4:
            paint_name(area.inset(0, int(area.height > 4)), self._info, self.menu_art.hue)

    def on_stepper_changed(self) -> None:
        self._show_seats()
        self._show_if_rated()
        self.on_descendant_focus()

    def on_descendant_focus(self) -> None:
        about = self.focused.about if isinstance(self.focused, Row) else self._about_a_person
        self._about.show(about, "dim")

    def refused(self, reason: str) -> None:
        self._about.show(reason.partition("\n")[0], "bad")

    def on_button_pressed(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        plan, library = self.plan(), self.shell.library
        self.remember_assists()
        try:
            if self.best_of.value == 1:
                go = partial(self.shell.open_game, library.start(plan))
            else:
                series = library.organise(*series_of(plan, self.best_of.value))
                go = partial(self.shell.open_competition, series, go_on=True)
        except CardGamesError as error:
            self.refused(str(error))
            return
        remember_plan(library, plan)
        go()

    def action_rules(self) -> None:
        self.shell.show_rules(self._info)
