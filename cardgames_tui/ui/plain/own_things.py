"""The plain lobby's words for what needs no table: lessons, rules, past games and the account."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Protocol

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES, GameInfo, find_game
from cardgames_tui.link.draft import CALL
from cardgames_tui.link.history import PastGame, record_lines
from cardgames_tui.link.hosted.lobby import HostSays, Identity, Namesake, Notice
from cardgames_tui.link.hosted.lobby_client import Change, LobbyClient
from cardgames_tui.link.library import INTRODUCED
from cardgames_tui.puzzles.catalogue import GAME_IDS, Puzzle, daily, puzzles_of
from cardgames_tui.puzzles.progress import TOPIC, chosen
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.campaign import PlainCampaign
from cardgames_tui.ui.plain.game import PlainGame
from cardgames_tui.ui.plain.night import PlainNight
from cardgames_tui.ui.plain.puzzles import PlainPuzzles
from cardgames_tui.ui.plain.replay import PlainReplay
from cardgames_tui.ui.plain.review import read_review
from cardgames_tui.ui.plain.rivals import climb
from cardgames_tui.ui.plain.streams import ReadLine, Say
from cardgames_tui.ui.plain.tables import Choices, RulesAsked
from cardgames_tui.ui.words import account_words, puzzle_words
from cardgames_tui.ui.words.rating_words import NOBODY_RATED, rating_lines

PAGE = 10
WORDS = {
    "learn": "a guided game, with a coach",
    "campaign": "Clan Wars, a run of Kari-Ta fights; and the run of the day",
    "rivals": "a game's ladder of five opponents",
    "puzzles": "the puzzles, and how far you have got; it may take a game's name",
    "puzzle": "the puzzle of the day; or add a game's name, and perhaps a number",
    "series": "open a table for the best of several games",
    "night": "game night: tournaments and drafts to organise, enter or watch",
    "rules": "the rules of a game",
    "history": "your games, to replay or go on with; this and the next two may take a game's name",
    "finished": "everybody's finished games",
    "records": "your wins and losses",
    "ratings": "the leaderboards, and how your rating has gone; it may take a game's name",
    "replay NUMBER": "read that game out",
    "review NUMBER": "the decisions that mattered in that game, to try again",
    "forget NUMBER": "take that game out of your history",
    "account": "your code or keys, and your quotas",
}


class PlainLobby(Protocol):
    def ask(self, text: str, choices: Choices) -> None: ...

    def ask_rules(self, asked: RulesAsked) -> None: ...

    def show_lobby(self) -> None: ...

    def go_aside(self, activity: Callable[[ReadLine], Awaitable[object]]) -> None:
        """It has the lines that are typed until it ends, and then the lobby is read out."""


class OwnThings:
    """Any of its commands or choices may raise CardGamesError."""

    def __init__(self, client: LobbyClient, say: Say, lobby: PlainLobby) -> None:
        self._client, self._library, self._say, self._lobby = client, client.library, say, lobby
        self.night = PlainNight(client, say, self._ask, lobby.ask_rules, lobby.go_aside)
        self.commands: dict[str, Callable[[str], None]] = {
            "learn": self._learn,
            "campaign": self._campaign,
            "rivals": self._rivals,
            "puzzles": self._list_puzzles,
            "puzzle": lambda rest: self._solve(
                chosen(self._library.progress(TOPIC), *rest.split(maxsplit=1))
            ),
            "night": self.night.open,
            "rules": self._rules,
            "history": partial(self._list_games, everybodys=False),
            "finished": partial(self._list_games, everybodys=True),
            "records": self._records,
            "ratings": self._ratings,
            "replay": lambda rest: self._replay(_number(rest, "replay")),
            "review": lambda rest: self.review(_number(rest, "review")),
            "forget": lambda rest: self._offer_deletion(_number(rest, "forget")),
            "account": self._account,
        }

    def greet(self) -> None:
        if self._client.is_newcomer():
            self._say("New here? Type learn for a guided game, with a coach.")

    def hear(self, event: Change) -> None:
        match event:
            case Notice(text):
                self._say(text + " Type night to go to them." * (text == CALL))
            case HostSays(text, standing) if text:
                self._say(f"{'Message of the day' if standing else 'The host says'}: {text}")
            case Namesake():
                self._say(f"{account_words.namesake_offer(event)} and type code CODE.")
            case Identity(key_code=code) if code:
                self._say(account_words.key_code_help(code))
            case Identity() if self._client.may_add_key:
                self._say("A code let you in. To add this key, type account in the lobby.")

    def _ask(self, text: str, choices: Choices) -> None:
        self._lobby.ask(text, [*choices, ("Back to the lobby", self._lobby.show_lobby)])

    def _learn(self, game: str) -> None:
        if not game:
            games = (info for info in GAMES.values() if info.has_lesson and not info.race)
            self._ask("Which game?", [(one.title, partial(self._learn, one.id)) for one in games])
        elif (info := find_game(game)).race:
            self._say(wording.needs_full_screen(info))
        else:
            self._lobby.go_aside(partial(self._lesson, info))

    async def _lesson(self, info: GameInfo, read_line: ReadLine) -> None:
        self._library.advance(INTRODUCED, info.id)
        with closing(self._library.lesson(info.id)) as link:
            await PlainGame(link, self._library, read_line, self._say).play()

    def _campaign(self, rest: str) -> None:
        self._lobby.go_aside(lambda read: PlainCampaign(self._library, read, self._say).play())

    def _rivals(self, game: str) -> None:
        info = find_game(game) if game else None
        self._lobby.go_aside(partial(climb, self._library, info, say=self._say))

    def _list_puzzles(self, game: str) -> None:
        progress = self._library.progress(TOPIC)
        if game:
            puzzles = puzzles_of(game)
            choices = [
                (puzzle_words.summary(progress, one), partial(self._solve, one)) for one in puzzles
            ]
            self._ask(f"{puzzle_words.tally(progress, game)}.", choices)
            return
        games = [
            (
                f"{GAMES[one].title}, {puzzle_words.tally(progress, one)}",
                partial(self._list_puzzles, one),
            )
            for one in GAME_IDS
        ]
        self._ask("Puzzles.", [("The puzzle of the day", partial(self._solve, daily())), *games])

    def _solve(self, puzzle: Puzzle) -> None:
        self._lobby.go_aside(
            lambda read: PlainPuzzles(self._library, puzzle, read, self._say).play()
        )

    def _rules(self, game: str) -> None:
        if game:
            self._say(*wording.rules(find_game(game)), "An empty line reads the lobby out.")
        else:
            games = GAMES.values()
            self._ask("Which game?", [(one.title, partial(self._rules, one.id)) for one in games])

    def _list_games(self, name: str, skip: int = 0, *, everybodys: bool) -> None:
        game = find_game(name).id if name else None
        count = self._library.count(game, everybodys)
        games = self._library.latest(game, skip, PAGE, everybodys)
        choices = [
            (_described(one), partial(self._replay if one.finished else self._go_on, one.id))
            for one in games
        ]
        if skip + PAGE < count:
            older = partial(self._list_games, name, skip + PAGE, everybodys=everybodys)
            choices.append(("Older games", older))
        whose = "Everybody's finished games" if everybodys else "Your history"
        quota = "" if everybodys else f" {self._library.quotas()['games']}"
        self._ask(f"{whose}: {counted(count, 'game')}.{quota}", choices)

    def _go_on(self, match: int) -> None:
        async def play(read_line: ReadLine) -> None:
            assert link is not None
            with closing(link):
                await PlainGame(link, self._library, read_line, self._say).play()

        if link := self._client.go_on(match):
            self._lobby.go_aside(play)

    def _records(self, name: str) -> None:
        self._say(*record_lines(self._library.standings(find_game(name).id if name else None)))

    def _ratings(self, name: str) -> None:
        lines = rating_lines(self._library, find_game(name).id if name else None)
        self._say(*[line.strip() for line in lines] or [NOBODY_RATED])

    def _replay(self, match: int) -> None:
        replay = self._library.replay(match)
        self._lobby.go_aside(lambda read_line: PlainReplay(replay, read_line, self._say).play())

    def review(self, match: int, own: Sequence[int] = ()) -> None:
        self._lobby.go_aside(partial(read_review, self._library, match, self._say, own=own))

    def _offer_deletion(self, match: int) -> None:
        def delete() -> None:
            self._library.delete(match)
            self._say(f"Deleted game {match}.")
            self._lobby.show_lobby()

        text = f"Delete game {match}? It also leaves your records, and cannot come back."
        self._ask(text, [("Yes, delete it", delete)])

    def _account(self, rest: str) -> None:
        self._say(account_words.about_account(self._client), *account_words.quotas(self._client))
        self._ask(f"You are {self._client.name}.", account_words.key_choices(self._client))


def _described(game: PastGame) -> str:
    return f"Game {game.id}, {game.title}, {game.when}: {game.summary}; {game.result}"


def _number(typed: str, word: str) -> int:
    if not (typed.isdecimal() and len(typed) < 19):
        raise CardGamesError(f"Type {word} and a game's number, as history lists them.")
    return int(typed)
