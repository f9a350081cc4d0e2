"""A whole game: its cards, state, view, moves, events and controller."""

from dataclasses import dataclass
from importlib.resources import files
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from cardgames_tui.engine.controller import Copyable, GameController, Setup
from cardgames_tui.engine.deck import WHOLE, Deck, DeckPart
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.events import PrivateEvent, PublicEvent, Resigned
from cardgames_tui.engine.game import Game
from cardgames_tui.engine.house_rules import HouseRules
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.piles import shuffled_unseen
from cardgames_tui.engine.seats import Eyes, Names, Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.text import counted, listed, quoted
from cardgames_tui.engine.view import SeatView

HAND = 5


class Rank(DeckPart):
    value: Annotated[int, Field(ge=1, le=99), WHOLE] = Field(description="The number on the card.")
    count: Annotated[int, Field(ge=1, le=99), WHOLE] = Field(1, description="How many there are.")


class TricksDeck(Deck):
    game: Literal["tricks"]
    ranks: tuple[Rank, ...] = Field(max_length=99, description="The cards, by number.")

    def all_cards(self) -> list[int]:
        return [rank.value for rank in self.ranks for _ in range(rank.count)]

    def contents(self) -> str:
        return counted(len(self.all_cards()), "card")


@dataclass(slots=True)
class TricksState(Copyable):
    hands: list[list[int]]
    pile: list[int]
    tricks: list[int]
    table: tuple[int, ...] = ()
    """The trick in play, the leader's card first."""
    gone: tuple[int, ...] = ()
    leader: Seat = 0
    resigned: Seat | None = None


class TricksView(SeatView):
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    tricks: tuple[int, ...]
    table: tuple[int, ...]
    gone: tuple[int, ...]
    leader: Seat


class Play(Move):
    type = "play"
    card: int

    def __str__(self) -> str:
        return f"Play {self.card}"


class Dealt(PrivateEvent):
    type = "dealt"
    cards: tuple[int, ...]

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} is dealt {listed(self.cards)}."


class Played(PublicEvent):
    type = "played"
    seat: Seat
    card: int

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} plays {self.card}."


class Taken(PublicEvent):
    type = "taken"
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} takes the trick."


class TricksController(GameController[TricksState, TricksView, Play]):
    def __init__(self, setup: Setup[TricksDeck, HouseRules]) -> None:
        (deck,) = setup.decks
        self.names, self.cards = setup.names, deck.all_cards()
        if len(self.cards) < 2 * HAND:
            raise SetupError(f"The deck {quoted(deck.name)} needs {2 * HAND} cards; add some.")

    def new_state(self) -> TricksState:
        return TricksState([[], []], self.cards.copy(), [0, 0])

    def start(self, state: TricksState, steps: Steps) -> None:
        steps.rng.shuffle(state.pile)
        state.leader = steps.rng.randrange(2)
        for hand in state.hands:
            hand += sorted(state.pile.pop() for _ in range(HAND))
        for seat, hand in enumerate(state.hands):
            steps.emit(Dealt(seat, tuple(hand)))

    def to_act(self, state: TricksState) -> tuple[Seat, ...]:
        return () if self.outcome(state) else ((state.leader + len(state.table)) % 2,)

    def legal(self, state: TricksState, seat: Seat) -> list[Play]:
        return [Play(card) for card in dict.fromkeys(state.hands[seat])]

    def apply(self, state: TricksState, seat: Seat, move: Play, steps: Steps) -> None:
        state.hands[seat].remove(move.card)
        state.table += (move.card,)
        steps.emit(Played(seat, move.card))
        if len(state.table) == 2:
            state.leader = seat if move.card > state.table[0] else state.leader
            state.tricks[state.leader] += 1
            state.table, state.gone = (), state.gone + state.table
            steps.emit(Taken(state.leader))

    def resign(self, state: TricksState, seat: Seat, steps: Steps) -> None:
        state.resigned = seat
        steps.emit(Resigned(seat))

    def outcome(self, state: TricksState) -> Outcome | None:
        if (gone := state.resigned) is not None:
            return Outcome.ranked([gone != 0, gone != 1], f"{self.names[gone]} resigned.")
        if sum(state.tricks) < HAND:
            return None
        fewer, more = sorted(state.tricks)
        return Outcome.ranked(state.tricks, f"The tricks fell {more} to {fewer}.")

    def view(self, state: TricksState, eyes: Eyes) -> TricksView:
        return TricksView(
            seat=eyes,
            hand=() if eyes is None else tuple(state.hands[eyes]),
            hand_sizes=tuple(map(len, state.hands)),
            tricks=tuple(state.tricks),
            table=state.table,
            gone=state.gone,
            leader=state.leader,
        )

    def sample(self, view: TricksView, rng: Random) -> TricksState:
        pile = shuffled_unseen(self.cards, view.hand + view.table + view.gone, rng)
        hands = [
            list(view.hand) if seat == view.seat else sorted(pile.pop() for _ in range(size))
            for seat, size in enumerate(view.hand_sizes)
        ]
        return TricksState(hands, pile, list(view.tricks), view.table, view.gone, view.leader)

    def length(self, state: TricksState) -> int:
        return min(sum(state.tricks) + 1, HAND)

    def scores(self, state: TricksState) -> tuple[int, ...]:
        return tuple(state.tricks)


GAME = Game(
    controller=TricksController,
    state=TricksState,
    view=TricksView,
    moves=(Play,),
    events=(Dealt, Played, Taken),
    deck=TricksDeck,
    default_decks=("numbers",),
    rulebook=files(__package__) / "rulebook.md",
    length_unit="trick",
    score_name="tricks",
)
