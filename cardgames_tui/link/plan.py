"""A game as somebody asks for it, as plain data that can be stored or sent."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.names import name_key
from cardgames_tui.engine.start import Start
from cardgames_tui.engine.text import printable, quoted
from cardgames_tui.engine.value import Value, replace
from cardgames_tui.store.saves import Occasion as Occasion

if TYPE_CHECKING:
    from cardgames_tui.engine.persona import Persona

LONGEST_NAME = 24
LEVELS = ("random", "easy", "normal", "hard")
DEFAULT_BOT = "normal"

DeckChoice: TypeAlias = str | Mapping[str, object]
"""A deck itself, as its file would hold it; or the name or path of one."""


class Player(Value):
    name: str
    """May be empty in a plan: the seat then gets a name such as "Bot" or "Player 2"."""
    bot: str | None = None
    persona: Mapping[str, object] | None = None
    """A whole `Persona`, as JSON. It plays the seat, and `bot` is then only a label."""

    def __hash__(self) -> int:
        return hash((self.name, self.bot))

    @classmethod
    def of(cls, persona: "Persona") -> "Player":
        return cls(persona.name, f"persona:{persona.name.lower()}", persona.model_dump(mode="json"))

    def read_persona(self) -> "Persona | None":
        if self.persona is None:
            return None
        # Imported late, since the menu must open without Pydantic.
        from cardgames_tui.engine.persona import Persona

        try:
            return Persona.model_validate(self.persona)
        except ValueError:
            raise SetupError(f"The persona of {quoted(self.name)} cannot be read.") from None


class Plan(Value):
    game: str
    players: tuple[Player, ...]
    decks: tuple[DeckChoice, ...] = ()
    """None for the default, one for all, or one for each seat."""
    rules: Mapping[str, bool | int | str | None] = {}
    seed: int | None = None
    occasion: Occasion | None = None
    """Set by a library or by the hub. A guest's own plan may not have one."""
    starts: tuple[Start, ...] = ()


def parse_player(word: str) -> Player:
    """A name, `bot`, or `bot:LEVEL`."""
    kind, colon, level = word.lower().partition(":")
    if kind.strip() == "bot":
        return Player("", level.strip() if colon else DEFAULT_BOT)
    if not printable(word).strip():
        raise SetupError("A player's name is empty; list the players as in Ana,bot.")
    return Player(word)


def parse_players(words: str) -> tuple[Player, ...]:
    """As in "Ana,bot:hard"."""
    return tuple(map(parse_player, words.split(",")))


def name_among(name: str, opponents: Iterable[str]) -> str:
    """A person's own name, unless they have none or an opponent has it too."""
    return "Player 1" if name_key(name) in ("", *map(name_key, opponents)) else name


def named(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players with clean names that tell them apart."""
    lone_bot = sum(player.bot is not None for player in players) == 1
    seated: dict[str, Player] = {}
    for number, player in enumerate(players, start=1):
        fallback = f"Player {number}" if player.bot is None else f"Bot {number}"
        fallback = _bots_name(player, players, number) or (
            "Bot" if player.bot and lone_bot else fallback
        )
        name = printable(player.name).strip() or fallback
        if len(name) > LONGEST_NAME:
            raise SetupError(f"The name {quoted(name)} is over {LONGEST_NAME} characters long.")
        if name.casefold() in seated:
            raise SetupError(f"Two players are called {quoted(name)}; give them different names.")
        seated[name.casefold()] = replace(player, name=name)
    return tuple(seated.values())


def _bots_name(player: Player, players: Sequence[Player], number: int) -> str:
    """A rival's, or that of a user's file. A level has none."""
    if player.bot is None or player.bot in LEVELS or player.name:
        return ""
    name = printable(player.bot).capitalize()[: LONGEST_NAME - 2]
    calls = (one.name or (one.bot or "")[: LONGEST_NAME - 2] for one in players)
    twice = [name_key(one) for one in calls].count(name_key(name)) > 1 or name == "Bot"
    return f"{name} {number}" if name and twice else name


def newly_named(players: Sequence[Player]) -> tuple[Player, ...]:
    """Also refuses names that only look the same, which a stored game may have."""
    seated: dict[str, Player] = {}
    for player in named(players):
        if not (key := name_key(player.name)):
            raise SetupError("A player's name has only invisible characters.")
        if key in seated:
            both = f"{quoted(seated[key].name)} and {quoted(player.name)}"
            raise SetupError(f"The names {both} look alike; give the players different names.")
        seated[key] = player
    return tuple(seated.values())
