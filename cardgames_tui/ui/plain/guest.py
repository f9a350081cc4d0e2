"""A stay on a server as lines of text: the lobby, a waiting table, and its games."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.engine.text import counted, listed, printable, quoted
from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.link import lobby as says
from cardgames_tui.link.lobby import LONGEST_CHAT, AtTable, Lobby, LobbyEvent, TableInfo, Welcome
from cardgames_tui.link.messages import Message, Rematch, Seated, Update
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.link.remote import HubLine, RemoteLink
from cardgames_tui.link.remote_library import RemoteLibrary
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.game import Overtaken, PlainGame
from cardgames_tui.ui.screens.lobby import seats
from cardgames_tui.ui.screens.lobby.talk import EVERYBODY, Talk

Choices = Sequence[tuple[str, Callable[[], object]]]


class PlainGuest:
    """Give it each line that is typed, and all that the hub says, until `gone` is done."""

    def __init__(
        self,
        line: HubLine,
        welcome: Welcome,
        write: Callable[[str], object],
        clear: Callable[[], object],
    ) -> None:
        self._line, self._write, self._clear = line, write, clear
        self._visitor = RemoteLibrary(line, welcome)
        self._talk = Talk(self._visitor)
        self.gone = asyncio.Future[str]()
        """Why the hub ended the visit; empty if the guest did."""
        self._lobby: Lobby | None = None
        self._table_news = ""
        self._question: tuple[str, Choices] = ("", ())
        self._link: RemoteLink | None = None
        self._game: asyncio.Task[None] | None = None
        self._answer: asyncio.Future[str | None] | None = None
        self._asked: set[tuple[int, int]] = set()
        self._at: AtTable | None = None

    def quit(self) -> None:
        self._line.quit()
        if not self.gone.done():
            self.gone.set_result("")

    # What is typed.

    def typed(self, text: str) -> None:
        word, _, rest = printable(text).strip().partition(" ")
        word, rest = word.lower(), rest.strip()
        if word == "say" and rest:
            self._line.send(says.Say(rest[:LONGEST_CHAT]))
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
            self.quit()
        elif word == "code" and rest and self._at is None:
            self._line.send(says.UseCode(rest[:LONGEST_CHAT]))
        elif word in ("help", "?"):
            self._say(*wording.help_lines(wording.GUEST_WORDS))
        elif word:
            self._say(f"{quoted(word)} is not a choice. Type a number, or help.")
        elif self._at is None:
            self._show_lobby()
        else:
            self._ask(*self._question)

    def _mute(self, name: str) -> None:
        if name == EVERYBODY or name in self._talk.speakers():
            self._talk.toggle(name)
            who = "All chat" if name == EVERYBODY else name
            self._say(f"{who} is {'muted' if name in self._talk.muted else 'heard again'}.")
        else:
            self._say(f"Nobody called {quoted(name)} has spoken here.")

    def _hand_to_bots(self) -> None:
        places = enumerate(self._at.table.seats if self._at else ())
        away = [seat for seat, place in places if place.presence == "away"]
        for seat in away:
            self._line.send(says.HandToBot(seat))
        if not away:
            self._say("No player at your table is away.")

    def _leave(self) -> None:
        self._stop_game()
        self._question = ("", ())
        self._line.send(says.Leave())

    # What the hub says.

    def hear(self, news: LobbyEvent | Message) -> None:
        match news:
            case Welcome():
                self._visitor.become(news)
                self._lobby = None
            case Lobby():
                self._see_lobby(news)
            case AtTable():
                self._see_table(news)
            case says.Chat():
                self._say(*(f"{one.name} says: {one.text}" for one in self._talk.hear(news)))
            case says.Notice():
                self._say(news.text)
            case says.Farewell():
                if not self.gone.done():
                    self.gone.set_result(printable(news.text))
            case _:
                self._pass_to_game(news)

    def _see_lobby(self, lobby: Lobby) -> None:
        """It is read out on arrival only, so that the numbers stay as they were heard."""
        arriving = self._lobby is None or self._at is not None
        self._lobby, self._at, self._table_news = lobby, None, ""
        if arriving:
            self._stop_game()
            self._show_lobby()

    def _show_lobby(self) -> None:
        lobby, me = self._lobby or Lobby((), ()), self._visitor.name
        playable = [info for info in GAMES.values() if not info.race]
        tables = [table for table in lobby.tables if GAMES[table.game] in playable]
        choices: Choices = [
            *((f"New table of {info.title}", partial(self._size_table, info)) for info in playable),
            *(
                (_described(one, me), partial(self._line.send, says.Enter(one.id)))
                for one in tables
            ),
        ]
        self._ask(f"The lobby. You are {me}, one of {len(lobby.people)} here.", choices)

    def _size_table(self, info: GameInfo) -> None:
        def open_table(count: int) -> None:
            plan = Plan(info.id, (Player(""),) * count)
            self._line.send(says.OpenTable(plan, tuple(range(1, count))))

        if len(info.players) == 1:
            open_table(info.players[0])
        else:
            sizes = [(f"{count} players", partial(open_table, count)) for count in info.players]
            self._ask("How many will play?", sizes)

    def _see_table(self, at: AtTable) -> None:
        self._at, table = at, at.table
        if table.stage == "waiting":
            wanted = counted(len(seats.names(table, "open")), "more player")
            news = f"{GAMES[table.game].title}: waiting for {wanted}."
            news += f" The table's code is {at.code}." * bool(at.code)
        else:
            news = seats.rematch_wishes(table, self._visitor.name) or seats.absences(table)
            news += "." * bool(news)
            if at.code and table.stage == "playing" and seats.names(table, "away"):
                news += " Wait, or type bot to let a bot play for them."
        if news == self._table_news:
            return
        self._table_news = news
        if table.stage == "waiting":
            bots = ("Start with bots", partial(self._line.send, says.FillWithBots()))
            self._ask(news, [*[bots] * bool(at.code), ("Back to the lobby", self._leave)])
        elif news:
            self._say(news)

    def _pass_to_game(self, message: Message) -> None:
        if isinstance(message, Seated):
            self._stop_game()
            self._link = RemoteLink(self._line, message.game)
            game = PlainGame(self._link, self._read_line, self._write, self._clear)
            game.words_elsewhere = wording.TABLE_WORDS
            self._game = asyncio.create_task(self._play(game, self._link, bool(message.seats)))
        if self._link is not None:
            self._link.deliver(message)
        if isinstance(message, Update):
            asked, self._asked = self._asked, {(ask.seat, ask.number) for ask in message.asks}
            if asked - self._asked and self._answer is not None and not self._answer.done():
                self._answer.set_exception(Overtaken())

    async def _play(self, game: PlainGame, link: RemoteLink, seated: bool) -> None:
        finished = await game.play()
        self._game = None
        if finished:
            rematch = ("Rematch", partial(link.send, Rematch()))
            self._ask("What next?", [*[rematch] * seated, ("Back to the lobby", self._leave)])
        else:
            self._leave()

    async def _read_line(self) -> str | None:
        self._answer = asyncio.Future()
        return await self._answer

    def _stop_game(self) -> None:
        if self._game is not None:
            self._game.cancel()
        self._game = self._link = self._answer = None
        self._asked = set()

    def _ask(self, text: str, choices: Choices) -> None:
        self._question = text, choices
        numbered = (f"{number}. {label}." for number, (label, _) in enumerate(choices, start=1))
        self._say(text, *numbered, wording.HOW_TO_CHOOSE)

    def _say(self, *lines: str) -> None:
        for line in lines:
            self._write(printable(line))


def _described(table: TableInfo, me: str) -> str:
    players = listed(seat.name for seat in table.seats if seat.name)
    return f"{GAMES[table.game].title} with {players}: {seats.standing(table, me)[0]}"
