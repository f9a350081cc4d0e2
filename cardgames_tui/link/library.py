"""A screen's only way to what belongs to a person, at home and on a server."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import Value
from cardgames_tui.link.game_night import RunsCompetitions, RunsDrafts
from cardgames_tui.link.jobs import Job, RunsJobs
from cardgames_tui.link.plan import Plan
from cardgames_tui.store.saves import SavedGame as SavedGame
from cardgames_tui.store.saves import reading

if TYPE_CHECKING:
    from cardgames_tui.link.campaign import Camp, NewRun, RunView
    from cardgames_tui.link.history import PastGame, Standing
    from cardgames_tui.link.leaderboard import Profile, Rated
    from cardgames_tui.link.link import Link
    from cardgames_tui.link.replay import Replay
    from cardgames_tui.link.rivals import Rung
    from cardgames_tui.link.trial import TrialPlan

INTRODUCED = "introduced"
"""The topic of progress that lists the games, and parts of games, that need no introduction."""

LONGEST_PASTE = 20_000
"""Characters that a server passes on. They hold the code of a deck of invented cards."""


class DeckOption(Value):
    key: str
    """What to put in a plan."""
    name: str
    contents: str
    """Empty if it cannot be played."""
    description: str
    """Or why it cannot be played."""
    is_own: bool
    is_custom: bool = False
    has_shipped_cards: bool = False
    is_hosts: bool = False
    """A server offers it from its host's folder."""
    is_unfinished: bool = False
    """It cannot be played yet, but the workshop can go on with it."""

    @property
    def title(self) -> str:
        """The mark comes first, where no name is long enough to push it out of sight."""
        return "(custom) " * self.is_custom + self.name + f" ({self.owner})" * (not self.contents)

    @property
    def about(self) -> str:
        contents = "Custom, not a fair deck: " * self.is_custom + self.contents
        return f"{contents}. {self.description}" if contents else self.description

    @property
    def owner(self) -> Literal["shipped", "host's", "yours", "unfinished", "broken"]:
        if not self.contents:
            return "unfinished" if self.is_unfinished else "broken"
        return "yours" if self.is_own else "host's" if self.is_hosts else "shipped"


class BotOption(Value):
    name: str
    """What to put in a plan."""
    about: str
    rival: str = ""
    """Their name, if it is one."""
    rating: int | None = None

    @property
    def title(self) -> str:
        return f"Rival, {self.rival}" if self.rival else f"Bot, {self.name}"


class BotGone(CardGamesError):
    """A saved game cannot go on until one of the `others` is chosen."""

    def __init__(self, match: int, bot: str, others: Sequence[str]) -> None:
        super().__init__(f"The bot {quoted(bot)} of game {match} is no longer in the bots folder.")
        self.match, self.others = match, others


class Library(RunsJobs, RunsCompetitions, RunsDrafts, Protocol):
    """Settings, progress and the lists `decks`, `bots` and `unfinished` never fail.

    Anything else may raise CardGamesError, with a message to show. A `game` of None is every game.
    """

    has_files: bool
    """False for a guest, who cannot `export`, or give a path as a deck's key."""

    def notices(self) -> Sequence[str]:
        """Trouble with the store so far, oldest first."""

    def quotas(self) -> Mapping[str, str]:
        """A sentence each on a guest's `games`, `decks` and `thinking`. At home there are none."""

    # Settings and progress.

    def setting(self, key: str) -> object:
        """None when it is unset or unreadable. The caller checks the value's shape."""

    def remember(self, key: str, value: object) -> None: ...

    def progress(self, topic: str) -> Mapping[str, int]:
        """The best score in each item of a topic that has been reached."""

    def advance(self, topic: str, item: str, score: int = 1) -> None:
        """A score below the best so far changes nothing."""

    # Decks.

    def decks(self, game: str) -> Sequence[DeckOption]: ...

    def read_deck(self, game: str, key: str) -> StoredDeck:
        """Its cards are valid, though the whole may not be. `WorkingDeck` edits it."""

    def save_deck(self, deck: StoredDeck) -> StoredDeck:
        """Under a new key, unless the deck at its key is one's own and unchanged since reading."""

    def delete_deck(self, game: str, key: str) -> None: ...

    def trial(self, plan: "TrialPlan") -> Job:
        """Each of its results is a TrialGame."""

    # Matches.

    def bots(self, game: str) -> Sequence[BotOption]:
        """The levels, weakest first; the user's own, or on a server the host's; open rivals."""

    def ladder(self, game: str) -> "Sequence[Rung]":
        """Its rivals, weakest first."""

    def challenge(self, game: str, rival: str) -> "Link":
        """A game against an open rival: the unfinished one, or else a new one."""

    def unfinished(self) -> Sequence[SavedGame]: ...

    def start(self, plan: Plan) -> "Link": ...

    def resume(self, match: int | None, *, stand_in: str | None = None) -> "Link":
        """With None, the latest unfinished game. BotGone asks for a `stand_in`."""

    def go_on_alone(self, match: int) -> "Link":
        """An unfinished game that is at no table of a lobby, such as one against a rival."""
        return self.resume(match)

    def lesson(self, game: str) -> "Link": ...

    def puzzle(self, game: str, number: int) -> "Link":
        """Its table keeps the progress."""

    # Clan Wars.

    def camp(self) -> "Camp": ...

    def begin_run(self, wanted: "NewRun") -> "RunView":
        """It gives up the run that `Camp.replaced_by` names."""

    def campaign_run(self, number: int) -> "RunView": ...

    def choose_in_run(self, number: int, step: int, option: int) -> "RunView": ...

    def fight_in_run(self, number: int) -> "Link":
        """The fight that the run has come to, from where it was left."""

    def keep_run_deck(self, number: int) -> StoredDeck:
        """Saves it among the decks."""

    # History.

    def count(self, game: str | None, everybodys: bool = False) -> int:
        """On a server `everybodys` are the finished games of listed tables, not one's own."""

    def latest(
        self, game: str | None, skip: int, most: int, everybodys: bool = False
    ) -> "Sequence[PastGame]": ...

    def standings(self, game: str | None) -> "Sequence[Standing]":
        """People first, and then bots; those who have played most lead."""

    def ratings(self, game: str) -> "Sequence[Rated]":
        """The people and the bots, the highest first."""

    def profile(self, game: str, name: str) -> "Profile":
        """Of a person whom `ratings` lists."""

    def recording(self, match: int) -> dict[str, Any]:
        """What a replay is made from. Of an unfinished game, only what a spectator saw."""

    def replay(self, match: int) -> "Replay":
        from cardgames_tui.link.replay import replay_of

        recording = self.recording(match)
        with reading(match):
            return replay_of(recording)

    def review(self, match: int) -> Job:
        """Its results are the parts of a `Review`. Only a finished game has one."""

    def practise(self, match: int, decision: int, start_on: str = "") -> "Link":
        """Play on, unsaved, from that decision of a finished game. `start_on` labels a choice."""

    def delete(self, match: int) -> None:
        """On a server, the other players keep it."""

    def export(self, match: int, path: Path | None = None, *, overwrite: bool = False) -> Path:
        """Write what `replay` gives to a file: by default, in the working directory."""


class Guest(Library):
    """What a library on a server lacks: files, and tables other than the lobby's."""

    has_files = False

    def notices(self) -> Sequence[str]:
        return ()

    def unfinished(self) -> Sequence[SavedGame]:
        return ()

    def start(self, plan: Plan) -> "Link":
        raise CardGamesError("On a server, games start from the lobby.")

    def resume(self, match: int | None, *, stand_in: str | None = None) -> "Link":
        raise CardGamesError("On a server, your games are listed in the lobby.")

    def declare_absent(self, number: int, entrant: int) -> None:
        raise CardGamesError("A server's clock decides who has not come.")

    def delete_competition(self, number: int) -> None:
        raise CardGamesError("On a server you can withdraw, but the others play on.")

    def play_next(self, number: int) -> "Link":
        raise CardGamesError("A server opens each table by itself.")

    def settle_bots(self, number: int) -> Job:
        raise CardGamesError("A server plays the bots' games by itself.")

    def export(self, match: int, path: Path | None = None, *, overwrite: bool = False) -> Path:
        raise CardGamesError("On a server, a game cannot be exported.")


def bots_for_all(library: Library, games: Sequence[str]) -> list[BotOption]:
    """Those that play every one of the games."""
    first, *others = (library.bots(game) for game in dict.fromkeys(games))
    return [bot for bot in first if all(bot.name in [one.name for one in more] for more in others)]
