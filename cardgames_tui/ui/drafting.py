"""A draft as it is followed from one keyboard. The screens and plain mode only show it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardgames_tui.competition.progress import Progress
from cardgames_tui.decks.offers import Offer, offer_from_pool
from cardgames_tui.decks.pool import budget_for
from cardgames_tui.drafting import order
from cardgames_tui.drafting.bot import DraftBot
from cardgames_tui.drafting.order import PACK_SIZE, PACKS, PACKS_A_ROUND, PICKS_A_PACK
from cardgames_tui.drafting.themes import role_of
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import counted, listed, quoted
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS
from cardgames_tui.link.competition import Competition
from cardgames_tui.link.draft import DraftView
from cardgames_tui.link.library import Library

POLL_SECONDS = 1.0
KINDS = ("figure", "creature", "equipment", "effect")


class Drafting:
    """Whatever asks the library may raise CardGamesError."""

    def __init__(self, library: Library, number: int) -> None:
        self._library, self.number = library, number
        self._cards = {card.name: card for card in library.draft_cards(number)}
        self.offers = {name: offer_from_pool(card) for name, card in self._cards.items()}
        self._bot = DraftBot(self._cards)
        self.curtain: Seat | None = None
        """Who must take the keyboard. Until they do, the view holds no secret."""
        self._show(library.draft(number, None))
        if len(self.view.own) == 1:
            self._show(library.draft(number, self.view.own[0]))

    def _show(self, view: DraftView) -> None:
        self.view, self.curtain = view, None
        if len(view.own) > 1:
            stages = [seat.stage for seat in view.seats]
            if (due := order.next_at_keyboard(stages, view.own, view.seat or 0)) != view.seat:
                self.view, self.curtain = DraftView(view.kind, view.seats, view.own), due

    def refresh(self) -> str:
        """On a server. Says what a bot has picked meanwhile, if time ran out."""
        known = len(self.view.picks)
        self._show(self._library.draft(self.number, self.view.seat))
        missed = self.view.picks[known:][-PICKS_A_PACK:]
        return f"A bot took {listed(missed)}." if missed else ""

    def lift_curtain(self) -> None:
        self._show(self._library.draft(self.number, self.curtain))

    def pick(self, name: str) -> None:
        self._show(self._library.pick(self.number, self.seat, len(self.view.picks), name))

    def build(self, deck: Iterable[str], *, hand_in: bool = False) -> None:
        self._show(self._library.build(self.number, self.seat, tuple(deck), hand_in))

    def move(self, name: str, copies: int) -> None:
        """Into the deck, or with a negative number out of it."""
        deck = Counter(self.view.deck)
        deck[name] += copies
        self.build(deck.elements())

    def suggest(self) -> None:
        self.build(self._bot.build(self.view.picks))

    def hint(self) -> tuple[int, str]:
        """A place in `pack`, and a sentence that says why."""
        name = self._bot.pick(self.view.picks, self.view.pack)
        role, plan = role_of(self._cards[name]), self._bot.plan(self.view.picks)
        fits = f", and goes with your {plan}" * (plan in role.feeds | role.wants)
        place = max(at for at, card in enumerate(self.pack) if card.name == name)
        return place, f"A bot would take {name}: it is worth {counted(role.points, 'point')}{fits}."

    # What there is to show.

    @property
    def seat(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def title(self) -> str:
        return f"Kari-Ta {self.view.kind}"

    @property
    def left_out(self) -> list[str]:
        return list((Counter(self.view.picks) - Counter(self.view.deck)).elements())

    @property
    def pack(self) -> list[Offer]:
        """As it came, so that no card changes its place when another is taken."""
        return self.in_order([*self.view.pack, *self._just_taken])

    @property
    def taken(self) -> list[int]:
        """Places in `pack`."""
        names, taken = [card.name for card in self.pack], self._just_taken
        return [names.index(name) + taken[:at].count(name) for at, name in enumerate(taken)]

    @property
    def _just_taken(self) -> Sequence[str]:
        picks = self.view.picks if self.view.pack else ()
        return picks[len(picks) - len(picks) % PICKS_A_PACK :]

    @property
    def sealed_packs(self) -> list[Sequence[str]]:
        picks = self.view.picks
        return [picks[at : at + PACK_SIZE] for at in range(0, len(picks), PACK_SIZE)]

    def in_order(self, names: Iterable[str]) -> list[Offer]:
        cards = (self.offers[name] for name in names)
        return sorted(cards, key=lambda card: (KINDS.index(card.kind), card.name))

    def about_pack(self) -> str:
        had = len(self.view.picks) // PICKS_A_PACK
        source = f"from {self.view.seats[self.seat - 1].name}" if had % PACKS_A_ROUND else "new"
        return f"Pack {had + 1} of {PACKS}, {source}"

    def task(self) -> str:
        had, taken = divmod(len(self.view.picks), PICKS_A_PACK)
        seats, is_last = self.view.seats, (had + 1) % PACKS_A_ROUND == 0
        rest = "are put away" if is_last else f"go to {seats[(self.seat + 1) % len(seats)].name}"
        return f"Take {PICKS_A_PACK - taken}{' more' * bool(taken)}. The rest {rest}."

    def about_wait(self) -> str:
        view = self.view
        if view.stage == "waiting" and view.seat is not None:
            return f"Waiting for a pack from {view.seats[view.seat - 1].name}."
        late = [seat.name for seat in view.seats if seat.stage != "ready"]
        return f"Waiting for {listed(late)}." if late else "Every deck is ready."

    def about_hand_overs(self) -> str:
        seats = self.view.seats
        taken, ready = [one.taken for one in seats], [one.stage == "ready" for one in seats]
        more = order.turns_left(taken, ready, self.view.own, self.curtain or 0) - 1
        after = f"{counted(more, 'more hand-over')} after this one."
        return after if more else "This is the last hand-over."

    def about_deck(self) -> str:
        size = len(self.view.deck)
        if size < FEWEST_CARDS:
            return f"{counted(size, 'card')}: a deck needs {FEWEST_CARDS - size} more."
        points, budget = sum(self._cards[name].points for name in self.view.deck), budget_for(size)
        legal = f"Legal: {size} cards" + ", but unrated" * (points > budget)
        if size > FEWEST_CARDS:
            return f"{legal}. Cut to {FEWEST_CARDS}, and you draw your best more often."
        return f"{legal}. It costs {points} points; rated games allow {budget}."

    def mix(self, names: Sequence[str]) -> str:
        """As in "9 units (4 beasts, 2 rangers), 1 equipment, 2 effects"."""
        cards = [self.offers[name] for name in names]
        kinds = Counter(card.kind for card in cards)
        tribes = Counter(filter(None, (getattr(card.entry, "tribe", None) for card in cards)))
        most = ", ".join(counted(count, tribe) for tribe, count in tribes.most_common(2))
        units = counted(kinds["creature"] + kinds["figure"], "unit") + f" ({most})" * bool(most)
        return f"{units}, {kinds['equipment']} equipment, {counted(kinds['effect'], 'effect')}"


def decks_to_keep(progress: Progress) -> list[Seat]:
    """Those drafted at this keyboard. They are secret until nobody there has a game left."""
    competition = progress.competition
    plays_on = not progress.is_over and any(map(progress.is_in, competition.own))
    if plays_on or not competition.terms.packs:
        return []
    return [seat for seat in competition.own if competition.entrants[seat].deck]


def keep_deck(library: Library, competition: Competition, seat: Seat) -> str:
    """Says where it went, or why it did not."""
    try:
        key = library.keep_drafted_deck(competition.id, seat).key
    except CardGamesError as error:
        return str(error)
    return f"{competition.entrants[seat].name}'s deck is among your decks as {quoted(key)}."
