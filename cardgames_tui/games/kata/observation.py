"""The part of the public API that belongs to Showdown and Basic."""

from collections import Counter
from typing import Literal

from typing_extensions import TypedDict

from cardgames_tui.engine.observation import Observation, Observer, per_match
from cardgames_tui.games.kata.rules import moves
from cardgames_tui.games.kata.rules.basic import BasicController
from cardgames_tui.games.kata.rules.cards import Element, Kind, element_of, kind_of
from cardgames_tui.games.kata.rules.showdown import ShowdownController
from cardgames_tui.games.kata.rules.view import BasicView, FightView, Phase


class Card(TypedDict):
    kind: Kind
    """A punch or a kick is a blow."""
    element: Element | None
    """Only an attack has one."""
    copies: int
    """How many the deck has."""


class Fighter(TypedDict):
    seat: int
    """Whose cards these are."""
    slots: list[str | None]
    """The three face-up cards."""
    deck: int
    """The cards left face down."""
    flip_slot: int | None
    """The slot that the next flip would take, once the deck is empty."""
    waiting: bool
    """It has passed until the flip."""


class Zone(TypedDict):
    top: str | None
    """Null until the first flip."""
    locker: int | None
    """The seat that has locked it."""


class Fight(TypedDict):
    fighters: list[Fighter]
    """The two of them."""
    zones: list[Zone]
    """The upper, which is the first fighter's own, and the lower."""


class ShowdownObservation(Observation):
    """A match from `new_match` has no clock: whoever can play is to act."""

    cards: dict[str, Card]
    """Every card of the deck, by a name such as `"fire punch"` or `"dodge"`."""
    fight: Fight
    """Everybody sees the same."""


class Laid(TypedDict):
    seat: int
    """Who played it."""
    card: str
    """A key of `cards`."""


class Player(TypedDict):
    hand_size: int
    """The cards in the hand."""
    passed: bool
    """It has passed since the last card was played."""
    resigned: bool
    """It has left the game."""


class Stack(TypedDict):
    seat: int
    """The fighter."""
    dealt: int
    """The cards that it was dealt for the fight."""
    kept: int
    """Those that it adds from its hand."""
    ready: bool
    """It has added them all."""


class BasicObservation(Observation):
    """A card is named as `"fire punch"` or `"dodge"`."""

    cards: dict[str, Card]
    """Every card of the deck."""
    hand: list[str]
    """This seat's."""
    seats: list[Player]
    """By seat."""
    phase: Phase
    """`call`, `stack` and `fight` belong to a closing Showdown."""
    turn: int
    """The seat whose turn it is."""
    turns: int
    """The number of this turn."""
    dealer: int
    """A seat."""
    direction: Literal[1, -1]
    """1 is to the left, which is up the seat numbers."""
    field: list[Laid]
    """The cards in play, oldest first."""
    element: Element | None
    """The one to follow."""
    pile: int
    """The cards left to draw."""
    discards: list[str]
    """Oldest first."""
    out: list[int]
    """The seats that have gone out, the MASTER first."""
    master_asked: bool
    """The MASTER has been offered a Showdown."""
    stacks: list[Stack]
    """The fighters' decks, while they are made ready."""
    own_stack: list[str | None]
    """This seat's, from the top; null for a card that it did not place."""
    fight: Fight | None
    """The Showdown, once it is on."""


@per_match
def _cards(rules: BasicController | ShowdownController) -> dict[str, Card]:
    return {
        card: {"kind": kind_of(card), "element": element_of(card), "copies": copies}
        for card, copies in Counter(rules.cards).items()
    }


def _fight(view: FightView) -> Fight:
    return {
        "fighters": [
            {
                "seat": one.seat,
                "slots": list(one.slots),
                "deck": one.deck,
                "flip_slot": one.flip_slot,
                "waiting": one.waiting,
            }
            for one in view.fighters
        ],
        "zones": [{"top": zone.top, "locker": zone.locker} for zone in view.zones],
    }


def _showdown(
    common: Observation, rules: ShowdownController, view: FightView
) -> ShowdownObservation:
    return {**common, "cards": _cards(rules), "fight": _fight(view)}


def _basic(common: Observation, rules: BasicController, view: BasicView) -> BasicObservation:
    return {
        **common,
        "cards": _cards(rules),
        "hand": list(view.hand),
        "seats": [
            {"hand_size": size, "passed": seat in view.passed, "resigned": seat in view.resigned}
            for seat, size in enumerate(view.hand_sizes)
        ],
        "phase": view.phase,
        "turn": view.turn,
        "turns": view.turns,
        "dealer": view.dealer,
        "direction": view.direction,
        "field": [{"seat": laid.seat, "card": laid.card} for laid in view.field],
        "element": view.element,
        "pile": view.pile,
        "discards": list(view.discards),
        "out": list(view.out),
        "master_asked": view.master_asked,
        "stacks": [
            {"seat": one.seat, "dealt": one.dealt, "kept": one.kept, "ready": one.ready}
            for one in view.stacks
        ],
        "own_stack": list(view.own_stack),
        "fight": _fight(view.fight) if view.fight else None,
    }


SHOWDOWN = Observer(
    _showdown,
    {
        moves.Play: "In a fight, play the card in `slot` on `zone`. Both count from 0.",
        moves.Wait: "In a fight, keep a lock that could be played, and let the flip come.",
    },
)
BASIC = Observer(
    _basic,
    {
        moves.Lay: "Play `card`.",
        moves.Pass: "Draw and pass.",
        moves.Steer: "After CHAOS, send play in `direction`.",
        moves.Call: "As the MASTER, call a `showdown` or let the others play on.",
        moves.Place: "Put the first card of the hand into one's stack, under `depth` cards.",
        moves.ShuffleIn: "Shuffle the rest of the hand into one's stack, and be ready.",
        **SHOWDOWN.moves,
    },
)
