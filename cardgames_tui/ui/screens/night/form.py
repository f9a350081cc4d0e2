"""The form for a new tournament. On a server it opens the sign-up."""

from contextlib import suppress
from functools import partial
from itertools import chain
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget

from cardgames_tui.competition import words
from cardgames_tui.drafting.order import GAME, Kind
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.link.competition import ENTRANTS, USUAL_BEST_OF, Entry, Format, Terms
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.library import DeckOption, bots_for_all
from cardgames_tui.link.plan import DEFAULT_BOT
from cardgames_tui.link.ratings import verdict
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.screens.setup.rows import PERSON, RuleRow, SeatKind, SeatRow
from cardgames_tui.ui.screens.setup.screen import ABOUT_A_PERSON
from cardgames_tui.ui.widgets.form import Form, Row, heading
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.stepper import Stepper
from cardgames_tui.ui.widgets.text import Label

FORMATS: dict[Format, str] = {
    "round-robin": "Everybody meets everybody, and the most points win.",
    "knockout": "Lose, and you are out. It is much shorter.",
}
USUAL = (
    Terms((next(iter(GAMES)),), "round-robin", turn_seconds=pace.MINUTE),
    (Entry(""), Entry("", "easy"), Entry("", DEFAULT_BOT), Entry("", DEFAULT_BOT)),
)


class TournamentForm(Page):
    CSS_PATH = "night.tcss"
    AUTO_FOCUS = "Row"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "start", priority=True),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, packs: Kind | None = None) -> None:
        self._packs, self._what = packs, packs or "tournament"
        self._title = f"Game night · {'new ' * (packs != 'sealed')}{self._what}"
        super().__init__(self._title)
        self._about, self._length = Label(id="about"), Label(id="length")
        self._setting = f"setup.{self._what}"
        self._kinds = {PERSON: SeatKind("Person", ABOUT_A_PERSON)}
        self._offered_for: tuple[str, ...] = ()

    def compose_body(self) -> ComposeResult:
        terms, entries = self._remembered()
        self._at_home = self.shell.library.has_files
        self._format = Stepper(
            "Format", list(FORMATS), terms.format, FORMATS.__getitem__, _format_name
        )
        games = [*terms.games, *[""] * len(GAMES)]
        self._games = [Stepper("Game", list(GAMES), games[0], _about_game, _game_name)] + [
            Stepper("and then", ["", *GAMES], game, _about_game, _game_name)
            for game in games[1 : len(GAMES)]
        ]
        about = "How many games decide each pairing."
        self._best_of = Stepper("Each pairing", USUAL_BEST_OF, terms.best_of, about, words.best_of)
        about = "For each decision; then the usual choice is played."
        self._timer = Stepper(
            "Time limit", pace.USUAL_LIMITS[1:], terms.turn_seconds, about, pace.pace
        )
        about = f"People and bots, from {terms.entrants[0]} to {terms.entrants[-1]}."
        self._count = Stepper("Players", terms.entrants, len(entries), about)
        self._players: list[SeatRow] = []
        self._decks: list[Stepper[DeckOption | None]] = []
        rows: list[Widget] = [heading("Tournament"), self._format, *self._games, self._best_of]
        self._cards = heading("Cards")
        if self._at_home:
            self._add_players(entries)
            rows += [heading("Who plays"), self._count, *self._players, self._cards, *self._decks]
        else:
            rows.append(self._timer)
        self._rules_heading = heading("House rules")
        self._rules = {game: _rule_rows(game, terms) for game in ([GAME] if self._packs else GAMES)}
        rows += [self._rules_heading, *chain(*self._rules.values())]
        self._show_rows()
        yield Form(Picture(partial(_paint_title, self._what), id="title"), *rows)
        yield self._length
        yield self._about

    def _remembered(self) -> tuple[Terms, tuple[Entry, ...]]:
        usual = replace(USUAL[0], games=(GAME,), packs=self._packs) if self._packs else USUAL[0]
        with suppress(ValueError):
            last: tuple[Terms, tuple[Entry, ...]]
            last = decode(
                tuple[Terms, tuple[Entry, ...]], self.shell.library.setting(self._setting)
            )
            if last[0].format in FORMATS and last[0].games and set(last[0].games) <= set(GAMES):
                terms = replace(last[0], packs=self._packs)
                return terms, last[1] if len(last[1]) in terms.entrants else USUAL[1]
        return usual, USUAL[1]

    def _add_players(self, entries: tuple[Entry, ...]) -> None:
        self._offer_bots()
        for at, entry in enumerate([*entries, *[Entry("")] * ENTRANTS[-1]][: ENTRANTS[-1]]):
            kind = (
                PERSON
                if entry.bot is None
                else entry.bot
                if entry.bot in self._kinds
                else DEFAULT_BOT
            )
            self._players.append(row := SeatRow(at, self._kinds, kind, entry.name))
            row.kind.label = f"Player {at + 1}"
            self._decks.append(
                Stepper(f"Player {at + 1}'s deck", [None], None, _about_deck, _deck_name)
            )

    @property
    def _rotation(self) -> tuple[str, ...]:
        return tuple(row.value for row in self._games if row.value)

    def _offer_bots(self) -> None:
        """Only those that play every game of the rotation."""
        bots = bots_for_all(self.shell.library, self._rotation)
        self._kinds |= {bot.name: SeatKind(bot.title, bot.about, bot.name) for bot in bots}
        for row in self._players:
            row.kind.values = [PERSON, *(bot.name for bot in bots)]
            if row.kind.value not in row.kind.values:
                row.kind.set(DEFAULT_BOT)

    def _offer_decks(self) -> None:
        decks = [None, *self.shell.library.decks(self._rotation[0])]
        for row in self._decks:
            row.values, row.value = decks, row.value if row.value in decks else None
            row.repaint()

    def _show_rows(self) -> None:
        last = max(at for at, row in enumerate(self._games) if row.value)
        for at, game in enumerate(self._games):
            game.display = (at <= last + 1 or game.has_focus) and not self._packs
            earlier = [row.value for row in self._games[:at]]
            game.values = [""] * (at > 0) + [one for one in GAMES if one not in earlier]
            if game.value not in game.values:
                game.set("")
        self._rules_heading.display = len(self._rotation) == 1
        for name, rules in self._rules.items():
            for rule in rules:
                rule.display = self._rotation == (name,)
        if self._at_home and self._rotation != self._offered_for:
            self._offered_for = self._rotation
            self._offer_bots()
            self._offer_decks()
        self._cards.display = GAMES[self._rotation[0]].load().deck_per_seat and not self._packs
        for at, (player, deck) in enumerate(zip(self._players, self._decks, strict=True)):
            player.display = at < self._count.value
            deck.display = player.display and self._cards.display
        length = words.length(self._terms(), self._count.value)
        if self._packs:
            people = sum(one.bot is None for one in self._entries())
            length = f"{length.partition('.')[0]}. {words.most_hand_overs(self._packs, people)}"
        self._length.show(
            length if self._at_home else "Enter opens the sign-up, with you on it.", "teal"
        )
        unrated = [(" · ", "dim"), (verdict("rules").lower(), "dim")] * bool(self._terms().rules)
        self.heading.show([(self._title, ""), *unrated])

    def _terms(self) -> Terms:
        timer = self._timer.value * (not self._at_home)
        terms = Terms(self._rotation, self._format.value, self._best_of.value, turn_seconds=timer)
        shown = (row for row in chain(*self._rules.values()) if row.display)
        rules = {row.option.key: row.value for row in shown if row.value != row.option.default}
        return replace(terms, packs=self._packs, rules=rules)

    def _entries(self) -> list[Entry]:
        """On a server, only oneself."""
        rows = zip(self._players[: self._count.value], self._decks, strict=False)
        return [
            Entry(
                row.player().name,
                row.player().bot,
                deck.value.key if deck.value and deck.display else None,
            )
            for row, deck in rows
        ] or [Entry("")]

    def on_stepper_changed(self) -> None:
        self._show_rows()
        self.on_descendant_focus()

    def on_descendant_focus(self) -> None:
        self._about.show(
            self.focused.about if isinstance(self.focused, Row) else ABOUT_A_PERSON, "dim"
        )

    def action_start(self) -> None:
        library, asked = self.shell.library, (self._terms(), self._entries())
        try:
            number = library.organise(*asked)
        except CardGamesError as error:
            self._about.show(str(error).partition("\n")[0], "bad")
            return
        library.remember(self._setting, encode(asked))
        self.shell.open_competition(number)

    def action_back(self) -> None:
        self.shell.open_game_night()


def _rule_rows(game: str, last: Terms) -> list[RuleRow]:
    house_rules = GAMES[game].load().house_rules
    kept, worked_out = last.rules if last.games == (game,) else {}, house_rules.worked_out(2)
    rows = [RuleRow(one, kept.get(one.key, one.default)) for one in house_rules.options()]
    for row in rows:
        if row.option.key in worked_out:
            row.work_out(worked_out[row.option.key], 2)
    return rows


def _format_name(format: Format) -> str:
    return words.FORMATS[format].capitalize()


def _game_name(game: str) -> str:
    return GAMES[game].title if game else "no other game"


def _about_game(game: str) -> str:
    return GAMES[game].tagline if game else "Add games, and they take turns from round to round."


def _deck_name(deck: DeckOption | None) -> str:
    return deck.title if deck else "one of the usual"


def _about_deck(deck: DeckOption | None) -> str:
    return deck.about if deck else "Each player keeps one deck for the whole tournament."


def _paint_title(what: str, area: Area) -> None:
    if area.height >= 4:
        big_text(area, what.upper(), LOGO_HUES)
