"""Everything that the rest of the program needs from one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.resources.abc import Traversable
from random import Random
from typing import Generic, TypeVar

from msgspec import field

from cardgames_tui.engine.controller import (
    Controller,
    ControllerClass,
    DeckT,
    MoveT,
    RulesT,
    State,
    View,
)
from cardgames_tui.engine.editions import Json, Revisions
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.house_rules import HouseRules
from cardgames_tui.engine.lesson import Lesson
from cardgames_tui.engine.listing import Listing
from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.observation import Observer
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value

Controller_contra = TypeVar("Controller_contra", contravariant=True)

Bot = Callable[[Controller, View, Sequence[MoveT], Random], MoveT]
"""Picks one of the legal moves. A plain function, so it can remember nothing."""


def no_reason(rules: object, view: object, move: object) -> str:
    return ""


def no_traits(rules: object, view: object, move: object) -> dict[str, object]:
    return {}


class CardUse(Value, Generic[Controller_contra]):
    """How the simulator counts cards."""

    names: Callable[[Controller_contra], Iterable[str]]
    """Every card that could be played."""
    played: Callable[[Controller_contra, Event], tuple[Seat, str] | None]
    """Who played which card, if that is what happened."""


class Game(Value, Generic[State, View, MoveT, Controller, DeckT, RulesT], eq=False, kw_only=True):
    """Build it with no annotation: mypy infers the types, and checks that all the parts agree."""

    controller: ControllerClass[State, View, MoveT, Controller, DeckT, RulesT]
    state: type[State]
    view: type[View]
    moves: tuple[type[MoveT], ...]
    events: tuple[type[Event], ...]
    deck: type[DeckT]
    default_decks: tuple[str, ...]
    """Shipped decks, handed round the seats in turn."""
    rulebook: Traversable
    """A Markdown file."""

    house_rules: type[RulesT] = HouseRules  # type: ignore[assignment]
    revisions: Revisions = field(default_factory=Revisions)
    """One for each release that changed its rules."""
    bots: Mapping[str, Bot[Controller, View, MoveT]] = {}
    """By level. The search plays any of easy, normal and hard that is not here."""
    lookahead: Lookahead[State, View, MoveT, Controller] = field(default_factory=Lookahead)
    reason: Callable[[Controller, View, MoveT], str] = no_reason
    """What speaks for a hint's move, as a clause: "holds, and keeps 138"."""
    traits: Callable[[Controller, View, MoveT], Mapping[str, object]] = no_traits
    """What a persona's leaning may know a move by, besides its own fields."""
    lesson: Lesson[State] | None = None
    observer: Observer[Controller, View] = field(default_factory=Observer)
    listing: Listing[DeckT] = field(default_factory=Listing)
    card_use: CardUse[Controller] | None = None
    length_unit: str = "turn"
    """What `length` counts, in the singular."""
    score_name: str = "points"
    """What `scores` measures."""
    low_score_leads: bool = False
    deck_per_seat: bool = False
    window_pass: Callable[[View], MoveT | None] | None = None
    """The move that passes the reaction window now open, if one is. It gets the public view."""
    inherited_keys: tuple[str, ...] = ()
    """Keys that a deck file may leave out, to take them from the first default deck."""
    list_key: str = ""
    """The key that a plain list of cards or codes fills, if such a list can be a deck."""

    def lead(self, scores: Sequence[int], seat: Seat) -> int:
        """How far a seat is ahead of the best of the others."""
        merits = [-score if self.low_score_leads else score for score in scores]
        return merits.pop(seat) - max(merits)

    def stored_setup(
        self, edition: int, decks: Iterable[Json], rules: Json, players: int
    ) -> tuple[tuple[DeckT, ...], RulesT]:
        """The decks and house rules that were stored under this edition, up to date."""
        revisions = self.revisions.since(edition)
        return (
            tuple(self.deck.model_validate(revisions.update("deck", deck)) for deck in decks),
            self.house_rules.model_validate(revisions.update_rules(rules, players)),
        )
