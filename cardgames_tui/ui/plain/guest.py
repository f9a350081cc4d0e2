"""The lobby client as lines of text: the lobby, a waiting table, and its games."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted, printable, quoted
from cardgames_tui.games import GAMES
from cardgames_tui.link.competition import played_for
from cardgames_tui.link.hosted.chat_log import EVERYBODY
from cardgames_tui.link.hosted.lobby import (
    Agenda,
    AtTable,
    Chat,
    Farewell,
)
from cardgames_tui.link.hosted.lobby_client import Change, InLobby, LobbyClient, MatchBegan
from cardgames_tui.link.messages import Rematch, Update
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.decks import PlainDecks
from cardgames_tui.ui.plain.game import PlainGame, PromptExpired
from cardgames_tui.ui.plain.own_things import WORDS, OwnThings
from cardgames_tui.ui.plain.streams import ReadLine, Say
from cardgames_tui.ui.plain.tables import PLAYABLE, Choices, RulesAsked, TableWords, described
from cardgames_tui.ui.words import table_words


class PlainGuest:
    """Give it each line that is typed, and each change of the client, until `gone` is set."""

    def __init__(self, client: LobbyClient, say: Say) -> None:
        self._client, self._say = client, say
        self._words = TableWords(client, say, self.ask)
        self._own = OwnThings(client, say, self)
        self._decks = PlainDecks(client.library, say)
        self.gone = asyncio.Event()
        self._at: AtTable | None = None
        self._table_news = ""
        self._question: tuple[str, Choices] = ("", ())
        self._game: asyncio.Task[None] | None = None
        self._at_play: PlainGame | None = None
        """The game of a lobby's table."""
        self._answer: asyncio.Future[str | None] | None = None
        self._asked: set[tuple[int, int]] = set()

    # What is typed.

    def typed(self, text: str) -> None:
        if not self._client.at_table and self._game is None and self._decks.obey(text):
            return
        word, _, rest = printable(text).strip().partition(" ")
        word, rest = word.lower(), rest.strip()
        if word == "say" and rest:
            self._client.say(rest)
        elif word == "mute":
            self._mute(rest or EVERYBODY)
        elif word == "bot":
            self._hand_to_bots()
        elif (self._client.at_table or self._game is None) and self._words.obey(word, rest):
            pass
        elif self._answer is not None and not self._answer.done():
            self._answer.set_result(text)
        elif self._game is None:
            try:
                self._choose(word, rest)
            except CardGamesError as error:
                self._say(str(error))
        else:
            self._out_of_turn(word, text)

    def _out_of_turn(self, word: str, text: str) -> None:
        if word == "quit":
            self._leave()
        elif self._at_play is not None:
            self._at_play.out_of_turn(text)
        else:
            self._say(wording.NOT_YOUR_TURN)

    def _choose(self, word: str, rest: str) -> None:
        choices = self._question[1]
        if (at := wording.chosen(word, len(choices))) is not None:
            choices[at][1]()
        elif word == "quit":
            self.gone.set()
        elif word == "code" and rest and not self._client.at_table:
            self._client.use_code(rest, ready=True)
        elif word in self._own.commands and self._client.at_table:
            self._say(f"Go back to the lobby first, and type {word} there.")
        elif word in self._own.commands:
            self._own.commands[word](rest)
        elif word in ("help", "?"):
            self._say(*wording.help_lines(wording.GUEST_WORDS | WORDS))
        elif word:
            self._say(wording.not_a_choice(word))
        elif self._client.at and self._client.at.table.stage == "waiting":
            self._ask_at_waiting_table()
        elif self._client.at_table:
            self.ask(*self._question)
        else:
            self.show_lobby()

    def _mute(self, name: str) -> None:
        chat = self._client.chat
        if name == EVERYBODY or name in chat.speakers():
            chat.toggle_mute(name)
            who = "All chat" if name == EVERYBODY else name
            self._say(f"{who} is {'muted' if name in chat.muted else 'heard again'}.")
        else:
            self._say(f"Nobody called {quoted(name)} has spoken here.")

    def _hand_to_bots(self) -> None:
        for seat in self._client.away:
            self._client.hand_to_bot(seat)
        if self._client.away:
            return
        later = table_words.names(self._client.at.table, "later") if self._client.at else []
        self._say(wording.STILL_IN_TIME if later else "No player at your table is away.")

    def _leave(self) -> None:
        self._stop_game()
        self._question = ("", ())
        if self._client.at_table:
            self._client.leave_table()
        else:
            self.show_lobby()

    def ask_rules(self, asked: RulesAsked) -> None:
        self._words.ask_rules(asked)

    def go_aside(self, activity: Callable[[ReadLine], Awaitable[object]]) -> None:
        async def run() -> None:
            try:
                await activity(self._read_line)
            except CardGamesError as error:
                self._say(str(error))
            self._game = None
            self.show_lobby()

        self._game = asyncio.create_task(run())

    # What the client reports.

    def changed(self, change: Change) -> None:
        """The lobby is read out on arrival only, so that the numbers stay as they were heard."""
        match change:
            case InLobby():
                self._come_to_lobby(change)
            case Agenda(tables) if tables:
                said = (f"{table_words.summary(self._client, mine)}." for mine in tables)
                self._say(*said, "Type next to go there.")
            case AtTable():
                self._show_table(change)
            case MatchBegan(link):
                self._stop_game()
                library = self._client.library
                game = PlainGame(link, library, self._read_line, self._say, wording.TABLE_WORDS)
                self._game, self._at_play = asyncio.create_task(self._play(game, change)), game
            case Update():
                asked, self._asked = self._asked, {(ask.seat, ask.number) for ask in change.asks}
                if asked - self._asked and self._answer is not None and not self._answer.done():
                    self._answer.set_exception(PromptExpired())
            case Chat(lines):
                self._say(
                    *(
                        f"{line.name} says{' to the spectators' * line.aside}: {line.text}"
                        for line in lines
                    )
                )
            case Farewell():
                self.gone.set()
            case _:
                self._own.hear(change)

    def _come_to_lobby(self, arrival: InLobby) -> None:
        self._at, self._table_news, self._question = None, "", ("", ())
        self._stop_game()
        if not arrival.passing_through:
            self._own.greet()
            self.show_lobby()

    def show_lobby(self) -> None:
        self._words.forget_rules()
        lobby, me = self._client.lobby, self._client.name
        size, enter = self._words.ask_size, partial(self._client.enter, ready=True)
        tables = [table for table in lobby.tables if GAMES[table.game] in PLAYABLE]
        choices: Choices = [
            *(
                (f"New table of {info.title}", partial(size, info, self._client.open_table))
                for info in PLAYABLE
            ),
            *((described(one, me), partial(enter, one.id)) for one in tables),
        ]
        if lobby.sign_ups:
            self._say(f"{counted(lobby.sign_ups, 'tournament')} open for sign-up: type night.")
        self.ask(f"The lobby. You are {me}, one of {len(lobby.people)} here.", choices)

    def _show_table(self, at: AtTable) -> None:
        client, table, before = self._client, at.table, self._at
        self._at = at
        if before is None or before.table.terms != table.terms:
            self._words.read_terms()
        elif at.rated and at.rated != before.rated:
            self._say(f"{at.rated}.")
        if at.passing is not None and at.passing != bool(before and before.passing):
            self._say(wording.PASSING if at.passing else wording.NOT_PASSING)
        if table.stage == "waiting":
            news = (
                f"{GAMES[table.game].title}: waiting for {table_words.awaited(table, client.name)}."
            )
            news += f" The table's code is {at.code}." * client.is_player
            news += " You are not ready." * (client.is_player and not client.is_ready)
        else:
            news = table_words.rematch_wishes(table, client.name) or table_words.absences(table)
            news += "." * bool(news)
            if client.is_player and table.stage == "playing" and client.away:
                news += " Wait, or type bot to let a bot play for them."
        changed = before is not None and before.table.terms != table.terms
        if news == self._table_news and not changed:
            return
        self._table_news = news
        if table.stage == "waiting":
            self._ask_at_waiting_table()
        elif news:
            self._say(news)

    def _ask_at_waiting_table(self) -> None:
        client = self._client
        # Scripts count on 1 to start and 2 to leave, whether or not a seat is open.
        has_room = bool(client.at and table_words.names(client.at.table, "open"))
        start = "Start with bots" if has_room else "Start when all are ready"
        choices: Choices = [
            *[(start, client.fill_with_bots)] * client.is_player,
            ("Back to the lobby", self._leave),
            *[("Say ready", partial(client.say_ready, True))]
            * (client.is_player and not client.is_ready),
        ]
        self.ask(self._table_news, choices)

    async def _play(self, game: PlainGame, match: MatchBegan) -> None:
        finished = await game.play()
        self._game = None
        if finished:
            rematch: Choices = [("Rematch", partial(match.link.send, Rematch()))] * bool(
                match.seats
            )
            if competition := played_for(game.occasion)[0]:
                go_on = partial(self._own.night.go_on, competition)
                rematch = [("Go on", partial(self._client.from_the_lobby, go_on))]
            choices: Choices = [*rematch, ("Back to the lobby", self._leave)]
            if match.seats and game.to_review is not None:
                review = partial(self._own.review, game.to_review, match.seats)
                leave = partial(self._client.from_the_lobby, review)
                choices = [*choices, ("Leave the table, and review this game", leave)]
            self.ask("What next?", choices)
        else:
            self._leave()

    async def _read_line(self) -> str | None:
        self._answer = asyncio.Future()
        return await self._answer

    def _stop_game(self) -> None:
        if self._game is not None:
            self._game.cancel()
        self._game = self._at_play = self._answer = None
        self._asked = set()

    def ask(self, text: str, choices: Choices) -> None:
        self._question = text, choices
        numbered = wording.numbered(f"{label}." for label, _ in choices)
        self._say(text, *numbered, wording.HOW_TO_CHOOSE)
