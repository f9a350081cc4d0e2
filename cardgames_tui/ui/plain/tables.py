"""Plain mode's words for agreeing a table and for keeping several games going."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.house_rules import RuleValue
from cardgames_tui.engine.text import listed, quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.competition import USUAL_BEST_OF
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.hosted.lobby import OpenTable, TableInfo
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.library import DeckOption
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.ui.plain.streams import Say
from cardgames_tui.ui.words import table_words

Choices = Sequence[tuple[str, Callable[[], object]]]
PLAYABLE = [info for info in GAMES.values() if not info.race]


def usual_table(info: GameInfo, count: int) -> OpenTable:
    return OpenTable(Plan(info.id, (Player(""),) * count), tuple(range(1, count)))


def described(table: TableInfo, me: str) -> str:
    players = listed(seat.name for seat in table.seats if seat.name)
    return f"{GAMES[table.game].title} with {players}: {table_words.standing(table, me)[0]}"


class RulesAsked(NamedTuple):
    """A table or a tournament of which only the house rules are left to choose."""

    game: str
    what: str
    open_with: Callable[[Mapping[str, RuleValue]], None]
    rules: Mapping[str, RuleValue]


class TableWords:
    def __init__(self, client: LobbyClient, say: Say, ask: Callable[[str, Choices], None]) -> None:
        self._client, self._say, self._ask = client, say, ask
        self._rules_asked: RulesAsked | None = None

    def obey(self, word: str, rest: str) -> bool:
        """Says whether the word means something where the visitor is."""
        client = self._client
        words: dict[str, Callable[[], object]] = {"games": self._read_games, "next": self._next}
        if not client.at_table:
            words |= {
                "quick": client.quick_game,
                "new": self._new,
                "series": self._series,
                "tables": self._offer_tables,
                "decline": self._decline,
                "rule": partial(self._change_rule, rest),
            }
            if rest:
                words["sit"] = partial(client.use_code, rest)
        elif client.at is not None:
            words["terms"] = self.read_terms
            words["time"] = self._read_clock
            words["reactions"] = partial(self._reactions, rest.lower())
            if client.at.table.stage == "waiting":
                words |= {
                    "ready": partial(client.say_ready, True),
                    "unready": partial(client.say_ready, False),
                    "deck": self._offer_decks,
                    "invite": partial(self._invite, rest),
                    "free": partial(self._free, rest),
                    "decline": partial(client.give_up_seat, client.at.table),
                }
        if word not in words:
            return False
        try:
            words[word]()
        except CardGamesError as error:
            self._say(str(error))
        return True

    # One's games.

    def _read_games(self) -> None:
        client = self._client
        lines = [f"{table_words.summary(client, mine)}." for mine in client.agenda.tables]
        self._say(*lines or [f"You have no {'other ' * client.at_table}game."])

    def _read_clock(self) -> None:
        left = self._client.seconds_left
        self._say("No clock is running." if left is None else f"{pace.clock(left)} left.")

    def _next(self) -> None:
        if not self._client.go_to_next():
            self._say(table_words.NOTHING_NEXT)

    def _decline(self) -> None:
        client = self._client
        choices = [
            (described(mine.table, ""), partial(self._give_up, mine.table))
            for mine in client.agenda.tables
            if mine.table.stage == "waiting"
        ]
        if choices:
            self._ask("Which seat will you give up?", choices)
        else:
            self._say("You have no invitation, and no seat at a table that has yet to begin.")

    def _give_up(self, table: TableInfo) -> None:
        self._client.give_up_seat(table)
        self._say("You have given it up. An empty line reads the lobby.")

    def _reactions(self, how: str) -> None:
        if how in ("pass", "ask"):
            self._client.pass_ahead(how == "pass")
        else:
            self._say("Type reactions pass, or reactions ask.")

    # Agreeing.

    def read_terms(self) -> None:
        if (at := self._client.at) is None:
            return
        self._say(f"Terms: {at.table.terms.replace(' · ', '; ')}.")
        if at.rated:
            self._say(f"{at.rated}.")
        if at.seconds_left:
            self._read_clock()
        if at.table.stage == "waiting":
            for seat in (seat for seat in at.table.seats if seat.name):
                facts = [table_words.readiness(seat) or "a bot", *[seat.deck] * bool(seat.deck)]
                self._say(f"{seat.name}: {', with '.join(facts)}.")

    def _offer_tables(self) -> None:
        client = self._client
        choices = [
            (
                f"{described(one, client.name)}. {one.terms.replace(' · ', '; ')}",
                partial(client.enter, one.id),
            )
            for one in client.lobby.tables
            if GAMES[one.game] in PLAYABLE
        ]
        if choices:
            self._ask("At which table will you sit, without saying ready yet?", choices)
        else:
            self._say("No table is open.")

    def _offer_decks(self) -> None:
        client = self._client
        assert client.at is not None
        choices = [
            (deck.title, partial(self._choose_deck, deck))
            for deck in self._decks(client.at.table.game)
        ]
        self._ask("Which deck?", choices)

    def _choose_deck(self, deck: DeckOption) -> None:
        self._say(f"You ask for {deck.name}.")
        self._client.choose_deck(deck.key)

    def _decks(self, game: str) -> list[DeckOption]:
        return [deck for deck in self._client.library.decks(game) if deck.contents]

    def _invite(self, name: str) -> None:
        if name:
            self._client.invite(name)
        else:
            self._say("Type invite and a nickname.")

    def _free(self, name: str) -> None:
        seats = {one.casefold(): seat for seat, one in self._client.not_come.items()}
        if name.casefold() in seats:
            self._client.free_seat(seats[name.casefold()])
        else:
            self._say(f"You are keeping no seat for {quoted(name)}.")

    # Opening a table, a question at a time.

    def _series(self) -> None:
        lengths = [(f"Best of {one}", partial(self._new, one)) for one in USUAL_BEST_OF[1:]]
        self._ask("How many games?", lengths)

    def _new(self, best_of: int = 1) -> None:
        def go_on(table: OpenTable) -> None:
            self._ask_pace(replace(table, best_of=best_of))

        self.forget_rules()
        games = [(info.title, partial(self.ask_size, info, go_on)) for info in PLAYABLE]
        self._ask("Which game?", games)

    def ask_size(self, info: GameInfo, then: Callable[[OpenTable], None]) -> None:
        sizes = [(f"{one} players", partial(then, usual_table(info, one))) for one in info.players]
        if len(sizes) == 1:
            sizes[0][1]()
        else:
            self._ask("How many will play?", sizes)

    def _ask_pace(self, table: OpenTable) -> None:
        paces = {pace.pace(one): replace(table, turn_seconds=one) for one in pace.USUAL_LIMITS}
        self._ask_which("How long for each decision?", paces, self._ask_privacy)

    def _ask_privacy(self, table: OpenTable) -> None:
        ways = {"Anybody": table, "By code or invitation only": replace(table, private=True)}
        self._ask_which("Who may come?", ways, self._ask_fairness)

    def _ask_fairness(self, table: OpenTable) -> None:
        ways = {"Fair decks only": table, "Any deck, even a custom one": replace(table, fair=False)}
        self._ask_which("Which decks may be played?", ways, self._ask_deck)

    def _ask_deck(self, table: OpenTable) -> None:
        def open_with(key: str) -> None:
            self._ask_rules(replace(table, plan=replace(table.plan, decks=(key,))))

        try:
            decks = self._decks(table.plan.game)
        except CardGamesError as error:
            self._say(str(error))
        else:
            self._ask("Which deck?", [(deck.title, partial(open_with, deck.key)) for deck in decks])

    def _ask_rules(self, table: OpenTable) -> None:
        def open_with(rules: Mapping[str, RuleValue]) -> None:
            self._client.open_table(replace(table, plan=replace(table.plan, rules=rules)))

        self.ask_rules(RulesAsked(table.plan.game, "table", open_with, table.plan.rules))

    def ask_rules(self, asked: RulesAsked) -> None:
        options = GAMES[asked.game].load().house_rules.options()
        if not options:
            asked.open_with(asked.rules)
            return
        self._rules_asked = asked
        for option in options:
            value = asked.rules.get(option.key, option.default)
            now = "the usual" if value is None else str(value).lower()
            self._say(f"{option.key}={now}. {option.help}")
        opening = [(f"Open the {asked.what} with these", partial(asked.open_with, asked.rules))]
        self._ask("Those are the house rules. To change one, type rule NAME=VALUE.", opening)

    def _change_rule(self, setting: str) -> None:
        name, equals, value = (part.strip().lower() for part in setting.partition("="))
        if (asked := self._rules_asked) is None or not equals:
            self._say("Type rule NAME=VALUE at the last question of new.")
            return
        house_rules = GAMES[asked.game].load().house_rules
        rules = house_rules.parse({**asked.rules, name: value}).model_dump(exclude_unset=True)
        self.ask_rules(asked._replace(rules=rules))

    def forget_rules(self) -> None:
        self._rules_asked = None

    def _ask_which(
        self, question: str, tables: dict[str, OpenTable], then: Callable[[OpenTable], None]
    ) -> None:
        self._ask(question, [(label, partial(then, table)) for label, table in tables.items()])
