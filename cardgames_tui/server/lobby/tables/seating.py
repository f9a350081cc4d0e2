"""What is stored about a hosted table: who sits where, and on what terms."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.competition import BEST_OF
from cardgames_tui.link.hosted import pace
from cardgames_tui.link.hosted.lobby import OpenTable
from cardgames_tui.link.plan import Plan, Player, newly_named
from cardgames_tui.roster.lookup import find_bot
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.accounts import Account, free_name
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
    invited: bool = False
    """It is kept for its owner, who has not come yet."""
    ready: bool = False
    """For the next deal: the first, or a rematch."""
    due: float | None = None
    """When the time for its decision runs out, in seconds since the epoch."""
    overdue: bool = False
    """Its time ran out while its owner was away, and they have not been back."""
    passing: bool = False
    """Its reaction windows are passed for it."""

    @property
    def is_open(self) -> bool:
        return self.owner is None and self.bot is None


@dataclass
class Seating:
    """`Rooms.open` makes a table of one."""

    plan: Plan
    """The game, decks and rules. `places` has the players."""
    places: list[Place]
    private: bool = False
    turn_seconds: int = 0
    hints: bool = True
    most_assist: Assist = "guide"
    fair: bool = True
    opener: str | None = None
    """An account's id."""
    address: str = ""
    """Where it was opened from."""
    id: int = 0
    code: str = ""
    terms: str = ""
    match: str = ""
    """The token of the saved match, once the cards are dealt."""
    idle_since: float | None = None
    best_of: int = 1
    """With more, its deal begins a series."""

    @property
    def is_slow(self) -> bool:
        return pace.is_slow(self.turn_seconds)

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.is_open]

    @property
    def is_agreed(self) -> bool:
        """Every seat has a bot, or somebody who is ready."""
        return all(place.bot or place.ready for place in self.places)

    def seats_of(self, account: Account) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place.owner == account.id)

    def places_of(self, account: Account) -> list[Place]:
        return [place for place in self.places if place.owner == account.id]

    def players(self) -> tuple[Player, ...]:
        return tuple(Player(place.name, place.bot) for place in self.places)

    def owners(self) -> tuple[str | None, ...]:
        return tuple(place.owner for place in self.places)

    def fill(self, name: str, owner: str | None = None, bot: str | None = None) -> Place:
        """Give away the first open seat."""
        taken = {place.name for place in self.places if not place.is_open}
        place = self.places[self.open_seats[0]] = Place(free_name(name, taken), owner, bot)
        return place

    def referee(self) -> Referee:
        # Its bots were checked when it was opened. If one has gone since, the table finds another.
        names = tuple(Player(place.name) for place in self.places)
        return referee_for(replace(self.plan, players=names))


def check_time_limit(limit: int, games: Iterable[str]) -> None:
    if limit and limit not in pace.LIMITS:
        shortest, longest = pace.duration(pace.LIMITS[0]), pace.duration(pace.LIMITS[-1])
        raise Refusal(f"A time limit must be from {shortest} to {longest}.")
    if pace.is_slow(limit) and any(find_game(game).race for game in games):
        raise Refusal("A race cannot be a slow game.")


def asked_for(request: OpenTable, account: Account, address: str) -> Seating:
    """The table that somebody wants. Having set its terms, they are ready."""
    limit = request.turn_seconds
    if request.plan.seed is not None:
        raise Refusal("On a server nobody may choose the seed.")
    if request.plan.occasion is not None:
        raise Refusal("Only the server can say what a game is played for.")
    if request.plan.starts:
        raise Refusal("At a table of the lobby, everybody starts alike.")
    if not all(isinstance(deck, str) for deck in request.plan.decks):
        raise Refusal("Choose one of the server's decks.")
    check_time_limit(limit, [request.plan.game])
    if request.best_of not in BEST_OF:
        raise Refusal(f"A series is the best of 1 to {BEST_OF[-1]} games.")
    terms = request.private, limit, request.hints, request.most_assist, request.fair
    return Seating(
        request.plan,
        _places(request, account),
        *terms,
        account.id,
        address,
        best_of=request.best_of,
    )


def _places(request: OpenTable, account: Account) -> list[Place]:
    info, players = find_game(request.plan.game), list(request.plan.players)
    check_player_count(info, len(players))
    for player in players:
        if player.bot is not None:
            find_bot(info, player.bot)
    people = [seat for seat, player in enumerate(players) if player.bot is None]
    own = [seat for seat in people if seat not in request.open_seats]
    if not own or not set(request.open_seats) <= set(people):
        raise Refusal("Take one of the seats yourself.")
    for seat, player in enumerate(players):
        if seat not in own[1:]:
            players[seat] = Player(account.name if seat == own[0] else "", player.bot)
    return [
        Place(player.name, account.id if seat in own else None, player.bot, ready=seat in own)
        for seat, player in enumerate(newly_named(players))
    ]
