"""An account's progress up the ladders."""

from collections.abc import Iterable, Mapping

from cardgames_tui.bots.levels import SEARCH_EFFORT
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.text import unknown
from cardgames_tui.games import GAMES
from cardgames_tui.link.library import BotOption, Library
from cardgames_tui.link.plan import Occasion, Plan, Player, name_among
from cardgames_tui.link.remembered import last_plan
from cardgames_tui.link.rivals import OCCASION, Rung
from cardgames_tui.roster.rivals import ladder, rival_name, rivals_in
from cardgames_tui.store.history import History

WON, LOST = "rivals won", "rivals lost"
"""Topics of progress. They count games by rival, and outlast the games in the history."""


def locked(wins: Mapping[str, int]) -> dict[str, str]:
    """By key, the name of the rival who must be beaten first."""
    return {
        upper.key: lower.persona.name
        for game in GAMES
        for lower, upper in zip(ladder(game), ladder(game)[1:], strict=False)
        if not wins.get(lower.key)
    }


def require_open(library: Library, players: Iterable[Player]) -> None:
    for key in {player.bot for player in players if player.bot} - {"random", *SEARCH_EFFORT}:
        if first := locked(library.progress(WON)).get(key):
            name = rival_name(key)
            raise SetupError(f"{name} will not play you until you have beaten {first}; see Rivals.")


def unlocked_rivals(library: Library, game: str) -> list[BotOption]:
    shut = locked(library.progress(WON))
    return [
        BotOption(key, rival.about, rival.persona.name)
        for key, rival in rivals_in(game).items()
        if key not in shut
    ]


def rungs(library: Library, history: History, game: str) -> list[Rung]:
    wins, losses = library.progress(WON), library.progress(LOST)
    shut = locked(wins)
    return [
        Rung(
            key=rival.key,
            persona=rival.persona.model_dump(mode="json"),
            tip=rival.tip if rival.key in wins or rival.key in losses else "",
            wins=wins.get(rival.key, 0),
            losses=losses.get(rival.key, 0),
            opened_by=shut.get(rival.key, ""),
            begun=history.unfinished_for(Occasion(OCCASION, rival.key)) is not None,
        )
        for rival in ladder(game)
    ]


def ladder_plan(library: Library, game: str, key: str, name: str) -> Plan:
    """The usual rules. Where seats have decks, the person's is the last they chose, if fair."""
    info, rivals = GAMES[game], {rival.key: rival for rival in ladder(game)}
    if key not in rivals:
        raise SetupError(unknown("rival", key, rivals))
    rival, decks = rivals[key], list[str]()
    players = Player(name_among(name, [rival.persona.name])), Player(rival.persona.name, key)
    require_open(library, players)
    if rival.deck:
        fair = [deck.key for deck in library.decks(game) if deck.contents and not deck.is_custom]
        chosen = [str(deck) for deck in last_plan(library, info).decks[:1] if deck in fair]
        decks = [*(chosen or info.load().default_decks[:1]), rival.deck]
    return Plan(game, players, tuple(decks), occasion=Occasion(OCCASION, key))
