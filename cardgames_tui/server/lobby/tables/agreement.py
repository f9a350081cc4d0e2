"""A table before its deal: who is to play, with which decks, and whether they are ready."""

from collections import Counter
from typing import Any

from cardgames_tui.decks.fairness import CUSTOM
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.library.ratings.conditions import facts_of
from cardgames_tui.link.assist import remembered_assists
from cardgames_tui.link.hosted import lobby as says
from cardgames_tui.link.plan import DEFAULT_BOT, DeckChoice, Plan
from cardgames_tui.link.ratings import first_reason, verdict
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.house import House
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.tables.seating import Place, Seating
from cardgames_tui.server.lobby.tables.terms import checked_terms, with_deck


class Agreement:
    """It changes only the seating. The room saves that, and tells everybody."""

    def __init__(self, seating: Seating, house: House) -> None:
        self._seating, self._house = seating, house
        self._deck_per_seat = find_game(seating.plan.game).load().deck_per_seat
        self._decks: list[str] = []
        self._setup: Setup[Any, Any] | None = None

    def deck_of(self, seat: Seat) -> str:
        """Empty where the players share one."""
        return self._decks[seat] if self._deck_per_seat and self._decks else ""

    def adopt(self, plan: Plan) -> None:
        """Or refuse it, and change nothing. After this the deal cannot fail."""
        wanted = replace(self._seating, plan=plan)
        setup = wanted.referee().setup
        self._seating.terms, self._decks = checked_terms(wanted, setup)
        self._seating.plan, self._setup = plan, setup

    def rated(self) -> str:
        """In words, if the game began with those who have seats now."""
        seating = self._seating
        if self._setup is None:
            return ""
        facts = facts_of(seating.plan.game, self._setup, seating.players(), seating.owners())
        accounts = filter(None, map(self._house.accounts.get, filter(None, seating.owners())))
        wishes = (remembered_assists(self._house.library(one))[0] for one in accounts)
        guided = seating.most_assist == "guide" and "guide" in wishes
        return verdict(first_reason(facts | {"guide": guided, "nobody": False}))

    def say_ready(self, account: Account, request: says.Ready) -> None:
        if request.ready and request.terms != self._seating.terms:
            raise Refusal("A deck has just changed. Look again, and then say ready.")
        for place in self._seating.places_of(account):
            place.ready = request.ready

    def choose_deck(self, account: Account, seat: Seat, key: str) -> None:
        seating = self._seating
        if seat not in seating.seats_of(account):
            raise Refusal("That seat is not yours.")
        if seating.plan.occasion is not None:
            raise Refusal("You keep the deck that you entered with.")
        if not self._deck_per_seat:
            raise Refusal("In this game all share the deck that the table was opened with.")
        self._give_deck(seat, self._house.library(account).read_deck(seating.plan.game, key).data)
        if self._decks[seat].endswith(CUSTOM):
            # The others agreed to something else.
            for place in seating.places:
                place.ready &= place.owner == account.id

    def fill_with_bots(self) -> None:
        while self._seating.open_seats:
            self._seating.fill("Bot", bot=DEFAULT_BOT)

    def invite(self, account: Account, name: str, invitations: Counter[str]) -> str:
        """Returns their nickname. `invitations` counts each account's unanswered ones."""
        seating = self._seating
        if account.id != seating.opener:
            raise Refusal("Only whoever opened the table can invite somebody.")
        if (guest := self._house.accounts.named(name.strip())) is None:
            raise Refusal(f"Nobody called {quoted(name)} is known on this server.")
        if seating.seats_of(guest):
            raise Refusal(f"{guest.name} already has a seat here.")
        if not seating.open_seats:
            raise Refusal("No seat is open.")
        if invitations[guest.id] >= limits.INVITATIONS_EACH:
            raise Refusal(f"{guest.name} has {limits.INVITATIONS_EACH} invitations to answer.")
        place = seating.fill(guest.name, guest.id)
        place.invited = place.stepped_out = True
        return guest.name

    def free(self, seat: Seat) -> None:
        """Its deck goes with whoever had it."""
        self._seating.places[seat] = Place("")
        if self._deck_per_seat:
            self._give_deck(seat, None)

    def _give_deck(self, seat: Seat, deck: DeckChoice | None) -> None:
        self.adopt(with_deck(self._seating.plan, seat, deck))
