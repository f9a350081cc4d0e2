"""The lobby client as lines of text: the lobby, a waiting table, and its games."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.engine.text import counted, listed, printable, quoted
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link.chat_log import EVERYBODY
from cardgames_tui.link.lobby import AtTable, Chat, Farewell, Notice, OpenTable, TableInfo
from cardgames_tui.link.lobby_client import Change, InLobby, LobbyClient, MatchBegan
from cardgames_tui.link.messages import Rematch, Update
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.ui import table_words
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.game import PlainGame, PromptExpired
from cardgames_tui.ui.plain.streams import Say

Choices = Sequence[tuple[str, Callable[[], object]]]


class PlainGuest:
    """Give it each line that is typed, and each change of the client, until `gone` is set."""

    def __init__(self, client: LobbyClient, say: Say) -> None:
        self._client, self._say = client, say
        self.gone = asyncio.Event()
        self._table_news = ""
        self._question: tuple[str, Choices] = ("", ())
        self._game: asyncio.Task[None] | None = None
        self._answer: asyncio.Future[str | None] | None = None
        self._asked: set[tuple[int, int]] = set()

    # What is typed.

    def typed(self, text: str) -> None:
        word, _, rest = printable(text).strip().partition(" ")
        word, rest = word.lower(), rest.strip()
        if word == "say" and rest:
            self._client.say(rest)
        elif word == "mute":
            self._mute(rest or EVERYBODY)
        elif word == "bot":
            self._hand_to_bots()
        elif self._answer is not None and not self._answer.done():
            self._answer.set_result(text)
        elif self._game is None:
            self._choose(word, rest)
        elif word == "quit":
            self._leave()
        else:
            self._say(wording.NOT_YOUR_TURN)

    def _choose(self, word: str, rest: str) -> None:
        choices = self._question[1]
        if (at := wording.chosen(word, len(choices))) is not None:
            choices[at][1]()
        elif word == "quit":
            self.gone.set()
        elif word == "code" and rest and not self._client.at_table:
            self._client.use_code(rest)
        elif word in ("help", "?"):
            self._say(*wording.help_lines(wording.GUEST_WORDS))
        elif word:
            self._say(f"{quoted(word)} is not a choice. Type a number, or help.")
        elif self._client.at_table:
            self._ask(*self._question)
        else:
            self._show_lobby()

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
        if not self._client.away:
            self._say("No player at your table is away.")

    def _leave(self) -> None:
        self._stop_game()
        self._question = ("", ())
        self._client.leave_table()

    # What the client reports.

    def changed(self, change: Change) -> None:
        """The lobby is read out on arrival only, so that the numbers stay as they were heard."""
        match change:
            case InLobby():
                self._table_news = ""
                self._stop_game()
                self._show_lobby()
            case AtTable():
                self._show_table(change)
            case MatchBegan(link):
                self._stop_game()
                library = self._client.library
                game = PlainGame(link, library, self._read_line, self._say, wording.TABLE_WORDS)
                self._game = asyncio.create_task(self._play(game, change))
            case Update():
                asked, self._asked = self._asked, {(ask.seat, ask.number) for ask in change.asks}
                if asked - self._asked and self._answer is not None and not self._answer.done():
                    self._answer.set_exception(PromptExpired())
            case Chat(lines):
                self._say(*(f"{line.name} says: {line.text}" for line in lines))
            case Notice(text):
                self._say(text)
            case Farewell():
                self.gone.set()

    def _show_lobby(self) -> None:
        lobby, me = self._client.lobby, self._client.name
        playable = [info for info in GAMES.values() if not info.race]
        tables = [table for table in lobby.tables if GAMES[table.game] in playable]
        choices: Choices = [
            *((f"New table of {info.title}", partial(self._size_table, info)) for info in playable),
            *((_described(one, me), partial(self._client.enter, one.id)) for one in tables),
        ]
        self._ask(f"The lobby. You are {me}, one of {len(lobby.people)} here.", choices)

    def _size_table(self, info: GameInfo) -> None:
        def open_table(count: int) -> None:
            plan = Plan(info.id, (Player(""),) * count)
            self._client.open_table(OpenTable(plan, tuple(range(1, count))))

        if len(info.players) == 1:
            open_table(info.players[0])
        else:
            sizes = [(f"{count} players", partial(open_table, count)) for count in info.players]
            self._ask("How many will play?", sizes)

    def _show_table(self, at: AtTable) -> None:
        client, table = self._client, at.table
        if table.stage == "waiting":
            wanted = counted(len(table_words.names(table, "open")), "more player")
            news = f"{GAMES[table.game].title}: waiting for {wanted}."
            news += f" The table's code is {at.code}." * client.is_player
        else:
            news = table_words.rematch_wishes(table, client.name) or table_words.absences(table)
            news += "." * bool(news)
            if client.is_player and table.stage == "playing" and client.away:
                news += " Wait, or type bot to let a bot play for them."
        if news == self._table_news:
            return
        self._table_news = news
        if table.stage == "waiting":
            bots = ("Start with bots", client.fill_with_bots)
            self._ask(news, [*[bots] * client.is_player, ("Back to the lobby", self._leave)])
        elif news:
            self._say(news)

    async def _play(self, game: PlainGame, match: MatchBegan) -> None:
        finished = await game.play()
        self._game = None
        if finished:
            rematch = [("Rematch", partial(match.link.send, Rematch()))] * bool(match.seats)
            self._ask("What next?", [*rematch, ("Back to the lobby", self._leave)])
        else:
            self._leave()

    async def _read_line(self) -> str | None:
        self._answer = asyncio.Future()
        return await self._answer

    def _stop_game(self) -> None:
        if self._game is not None:
            self._game.cancel()
        self._game = self._answer = None
        self._asked = set()

    def _ask(self, text: str, choices: Choices) -> None:
        self._question = text, choices
        numbered = (f"{number}. {label}." for number, (label, _) in enumerate(choices, start=1))
        self._say(text, *numbered, wording.HOW_TO_CHOOSE)


def _described(table: TableInfo, me: str) -> str:
    players = listed(seat.name for seat in table.seats if seat.name)
    return f"{GAMES[table.game].title} with {players}: {table_words.standing(table, me)[0]}"
