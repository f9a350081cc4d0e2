"""Raka's part of the public API."""

from typing import Literal

from typing_extensions import TypedDict

from cardgames_tui.engine.observation import Observation, Observer, per_match
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.cards import Ability, Zone
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.view import Fight, Phase, RakaView


class Card(TypedDict):
    name: str
    """What the game calls it."""
    zone: Zone
    """Where it is played."""
    ability: Ability
    """What it does."""
    amount: int
    """Hp for a weapon, boost or counter; attacks for armor or attacks; else 0."""


class Support(TypedDict):
    card: str
    """An impermanence card."""
    uses_left: int
    """At 0 it is discarded."""
    ready: bool
    """It has not been used in this turn."""


class Player(TypedDict):
    rocks: int
    """Won so far."""
    warrior: str | None
    """Null until it is chosen."""
    hp: int
    """With ascensions, weapons and `boost`."""
    boost: int
    """The hp that boosts add for now."""
    hits: int
    """The second knocks the warrior out."""
    attacks: int
    """How many it may make in a turn."""
    ascensions: list[str]
    """The cards that it ascended with."""
    armaments: list[str]
    """What it has equipped."""
    blocks_left: dict[str, int]
    """For each armament, the attacks that it can still stop before its owner's next turn."""
    supports: list[Support]
    """The support zone."""
    hand_size: int
    """The cards in the hand."""
    back_row_size: int
    """The cards set face down."""
    known: list[str]
    """Seen to go into the hand. Each is still there, or in the back row."""
    pile: int
    """The cards left in the deck that it draws from, shared or its own."""
    discards: list[str]
    """Oldest first."""
    quiet: bool
    """It has said "don't ask again"."""
    resigned: bool
    """It has left the game."""


class Turn(TypedDict):
    seat: int
    """Whose turn it is."""
    phase: Phase
    """`warriors` comes before the first turn."""
    number: int
    """Counts every seat's turns, from 1."""
    round: int
    """Counts one seat's."""
    ascended: bool
    """The warrior has ascended in this turn."""
    played_support: bool
    """A support has been played in this turn."""
    attacks: int
    """Made in this turn."""
    truce: bool
    """Somebody has yet to have a first preparation, so nobody may attack."""


class Link(TypedDict):
    kind: Literal["attack", "boost", "stop", "redirect", "counter"]
    """What was done."""
    seat: int
    """Who did it."""
    card: str | None
    """With what."""
    target: int | None
    """At whom."""


class Attack(TypedDict):
    attacker: int
    """A seat."""
    target: int
    """A seat."""
    attacker_hp: int
    """With what a counter-attack adds."""
    target_hp: int
    """An attacker with less misses."""
    result: Literal["miss", "armor", "hit", "knock_out"]
    """What happens if nobody answers."""
    chain: list[Link]
    """The plays so far, oldest first."""
    waiting: list[int]
    """Who has yet to pass. The first is being asked."""


class RakaObservation(Observation):
    """A card is named by its rank and the initial of its suit, such as `"10H"` or `"KS"`."""

    cards: dict[str, Card]
    """Every card of the deck."""
    rocks_to_win: int
    """The rule `rocks`, or the usual number."""
    base_hp: int
    """That of a bare warrior."""
    ascension_hp: int
    """What each ascension adds."""
    most_ascensions: int
    """How often a warrior can ascend."""
    support_uses: int
    """The uses that a new support has."""
    hand: list[str]
    """This seat's."""
    back_row: list[str]
    """This seat's face-down cards."""
    seats: list[Player]
    """By seat."""
    turn: Turn
    """The turn in play."""
    attack: Attack | None
    """One that has not landed yet."""


def observe(common: Observation, rules: RakaController, view: RakaView) -> RakaObservation:
    catalogue, turn = rules.catalogue, view.turn
    return {
        **common,
        "cards": _cards(catalogue),
        "rocks_to_win": catalogue.rocks_to_win,
        "base_hp": catalogue.deck.base_hp,
        "ascension_hp": catalogue.deck.ascension_hp,
        "most_ascensions": catalogue.deck.most_ascensions,
        "support_uses": catalogue.deck.support_uses,
        "hand": list(view.hand),
        "back_row": list(view.back_row),
        "seats": [_player(catalogue, view, seat) for seat in range(len(view.sides))],
        "turn": {
            "seat": turn.seat,
            "phase": turn.phase,
            "number": turn.number,
            "round": turn.round,
            "ascended": turn.ascended,
            "played_support": turn.played_support,
            "attacks": turn.attacks,
            "truce": view.truce,
        },
        "attack": _attack(catalogue, view, view.fight) if view.fight else None,
    }


@per_match
def _cards(catalogue: Catalogue) -> dict[str, Card]:
    return {
        card: {"name": rule.name, "zone": rule.zone, "ability": rule.ability, "amount": rule.amount}
        for rule in catalogue.ranks
        for card in rule.cards()
    }


def _player(catalogue: Catalogue, view: RakaView, seat: int) -> Player:
    side, ready = view.sides[seat], view.ready_supports(seat)
    return {
        "rocks": side.rocks,
        "warrior": side.warrior,
        "hp": catalogue.hp(side),
        "boost": side.boost,
        "hits": side.hits,
        "attacks": catalogue.attacks(side),
        "ascensions": list(side.ascensions),
        "armaments": list(side.armaments),
        "blocks_left": {card: catalogue.blocks_left(side, card) for card in side.armaments},
        "supports": [
            {"card": one.card, "uses_left": catalogue.uses_left(one), "ready": one.card in ready}
            for one in side.supports
        ],
        "hand_size": view.hand_sizes[seat],
        "back_row_size": view.back_row_sizes[seat],
        "known": list(side.known),
        "pile": view.piles[seat % len(view.piles)],
        "discards": list(side.discards),
        "quiet": side.quiet,
        "resigned": side.resigned,
    }


def _attack(catalogue: Catalogue, view: RakaView, fight: Fight) -> Attack:
    attacker_hp, target_hp = catalogue.strengths(view.sides, fight)
    return {
        "attacker": fight.attacker,
        "target": fight.target,
        "attacker_hp": attacker_hp,
        "target_hp": target_hp,
        "result": catalogue.result(view.sides, fight),
        "chain": [
            {"kind": link.kind, "seat": link.seat, "card": link.card, "target": link.target}
            for link in fight.chain
        ],
        "waiting": list(fight.waiting),
    }


OBSERVER = Observer(
    observe,
    {
        moves.ChooseWarrior: "Make `card` the warrior.",
        moves.Ascend: "Ascend with `card`.",
        moves.Equip: "Equip `card`, in place of `replacing` if the slots are full.",
        moves.PlaySupport: "Play `card` as a support, in place of `replacing` if the zone is full.",
        moves.SetCard: "Set `card` face down.",
        moves.Strike: "Strike the back row of the seat `target` with `card`.",
        moves.Disarm: "Remove `armament` from the seat `target` with `card`.",
        moves.Heal: "Heal the seat `target` with `card`.",
        moves.Salvage: "Take `wanted` back from the discards with `card`.",
        moves.Boost: "Add hp with `card`.",
        moves.ToBattle: "End the preparation.",
        moves.Attack: "Attack the seat `target`.",
        moves.Stop: "Stop the attack with `card`.",
        moves.Redirect: "Turn the attack on the seat `target` with `card`.",
        moves.CounterAttack: "Counter-attack the seat `target` with `card`.",
        moves.Pass: "Do not answer. With `quiet`, be asked only with something to lose until one's "
        "next turn.",
        moves.EndTurn: "End the turn.",
        moves.Discard: "Discard `card`.",
    },
)
