"""What is stored about a hosted table: who sits where, and on what terms."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.controller import Setup
from cardgames_tui.games import find_game
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.lobby import OpenTable
from cardgames_tui.link.plan import Plan, Player, newly_named
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.accounts import Account, free_name
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import check_player_count, referee_for


@dataclass
class Place:
    """A seat. With an owner and a bot, the bot stands in; with neither, it is open."""

    name: str
    owner: str | None = None
    """An account's id."""
    bot: str | None = None
    stepped_out: bool = False
    """The owner went to the lobby, so a new connection does not bring them straight here."""

    @property
    def is_open(self) -> bool:
        return self.owner is None and self.bot is None


@dataclass
class Seating:
    id: int
    code: str
    private: bool
    turn_seconds: int
    plan: Plan
    """The game, decks and rules. `places` has the players."""
    terms: str
    places: list[Place]
    address: str
    """Where it was opened from."""
    hints: bool = True
    most_assist: Assist = "guide"
    match: str = ""
    """The token of the saved match, once the cards are dealt."""
    idle_since: float | None = None

    def seats_of(self, account: Account) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place.owner == account.id)

    def players(self) -> tuple[Player, ...]:
        return tuple(Player(place.name, place.bot) for place in self.places)

    def owners(self) -> tuple[str | None, ...]:
        return tuple(place.owner for place in self.places)

    def fill(self, name: str, owner: str | None = None, bot: str | None = None) -> None:
        """Give away the first open seat."""
        taken = {place.name for place in self.places if not place.is_open}
        seat = next(seat for seat, place in enumerate(self.places) if place.is_open)
        self.places[seat] = Place(free_name(name, taken), owner, bot)


def checked_places(request: OpenTable, account: Account) -> list[Place]:
    info, players = find_game(request.plan.game), list(request.plan.players)
    check_player_count(info, len(players))
    people = [seat for seat, player in enumerate(players) if player.bot is None]
    own = [seat for seat in people if seat not in request.open_seats]
    if request.plan.seed is not None:
        raise Refusal("On a server nobody may choose the seed.")
    if not all(isinstance(deck, str) for deck in request.plan.decks):
        raise Refusal("Choose one of the server's decks.")
    if request.turn_seconds and request.turn_seconds not in limits.TURN_SECONDS:
        shortest, longest = limits.TURN_SECONDS[0], limits.TURN_SECONDS[-1]
        raise Refusal(f"A turn timer must be from {shortest} to {longest} seconds.")
    if not own or not set(request.open_seats) <= set(people):
        raise Refusal("Take one of the seats yourself.")
    for seat, player in enumerate(players):
        if seat not in own[1:]:
            players[seat] = Player(account.name if seat == own[0] else "", player.bot)
    return [
        Place(player.name, account.id if seat in own else None, player.bot)
        for seat, player in enumerate(newly_named(players))
    ]


def with_decks(plan: Plan, read: Callable[[str, str], StoredDeck]) -> Plan:
    """The table then outlives any change to its decks."""
    info = find_game(plan.game)
    if len(plan.decks) > len(plan.players):
        raise Refusal("Give one deck for all or one a seat.")
    decks = (read(info.id, one).data if isinstance(one, str) else one for one in plan.decks)
    return replace(plan, decks=tuple(decks))


def referee_at(plan: Plan, places: list[Place]) -> Referee:
    return referee_for(replace(plan, players=tuple(Player(one.name, one.bot) for one in places)))


def terms_of(setup: Setup[Any, Any], request: OpenTable, own_deck: bool) -> str:
    """What a player would want to know before sitting down."""
    decks = dict.fromkeys(deck.name for deck in setup.decks)
    terms = [f"Deck{'s' * (len(decks) > 1)}: {', '.join(decks)}" + " (home-made)" * own_deck]
    for option in setup.rules.options():
        value = getattr(setup.rules, option.key)
        if value != option.default:
            shown = ("yes" if value else "no") if isinstance(value, bool) else value
            terms.append(f"{option.title}: {shown}")
    terms += [f"{request.turn_seconds} s a decision"] * bool(request.turn_seconds)
    terms += {"preview": ["no guide"], "none": ["no previews"]}.get(request.most_assist, [])
    return " · ".join(terms + ["no hints"] * (not request.hints))
