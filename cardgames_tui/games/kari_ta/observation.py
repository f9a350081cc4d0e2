"""Kari-Ta's part of the public API. Words of the deck vocabulary are `str`, so that it can grow."""

from collections import Counter
from typing import Literal

from typing_extensions import TypedDict

from cardgames_tui.engine.codec import encode
from cardgames_tui.engine.observation import Observation, Observer, per_match
from cardgames_tui.games.kari_ta.rules import moves, pieces
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.view import KariTaView, SideView


class Card(TypedDict):
    """In the words of the [deck vocabulary](vocabulary.md#kari-ta). Later releases may add words,
    and keys to an ability."""

    kind: str
    """Creatures and Figures are the units."""
    tribe: str | None
    """A unit's."""
    attack: int
    """A unit's, or what an Equipment adds."""
    kariqo: int
    """A unit's, or what an Equipment adds."""
    keywords: list[str]
    """A unit's, or those that an Equipment gives."""
    abilities: list[dict[str, str | int | None]]
    """Each has every key that a deck file may give one, such as `trigger`, `verb` and `target`."""
    rounds: int | None
    """How long an ongoing Effect stays."""
    copies: int
    """How many the deck has; 0 of a token."""


class Ref(TypedDict):
    """Points at a player, or at something on a field."""

    kind: Literal["player", "unit", "equipment", "effect", "chain"]
    """An effect is one card of a chain."""
    seat: int
    """Its owner."""
    id: int
    """0 for a player."""
    name: str
    """For people to read. Tell things apart by `id`."""


class Gear(TypedDict):
    id: int
    """Unique in the match."""
    card: str
    """An Equipment."""


class Unit(TypedDict):
    id: int
    """Unique in the match."""
    card: str
    """A Creature, a Figure or a token."""
    attack: int
    """With every bonus."""
    kariqo: int
    """With every bonus, and before `damage`."""
    damage: int
    """It falls when this reaches its kariqo."""
    shield: int
    """The damage that it would be spared."""
    keywords: list[str]
    """With its equipment's."""
    equipment: list[Gear]
    """What it bears."""
    passing_attack: int
    """The part of `attack` that ends with this round."""
    passing_kariqo: int
    """The same, of `kariqo`."""
    fresh: bool
    """It was played in this round."""
    just_played: list[int]
    """The ids of those of it and its equipment whose on-play abilities are still due."""
    stunned: int
    """For how many rounds, counting this one."""
    order: pieces.Stance | None
    """Null until it is given one."""
    target: int | None
    """The seat that it attacks."""
    diverts: list[int]
    """The ids of the attackers that it has taken on."""
    stood_down: bool
    """A defender that takes on nobody."""


class Link(TypedDict):
    id: int
    """Unique in the match."""
    card: str | None
    """Null if it is hidden from this seat."""
    rounds: int
    """How many it has left, once it is ongoing."""


class Chain(TypedDict):
    """Effects that are activated together. A lone Effect is a chain of one."""

    id: int
    """Unique in the match."""
    links: list[Link]
    """Its cards."""
    status: Literal["hidden", "prepared", "activated", "ongoing"]
    """The first two are face down and face up, and not yet used."""
    delayed: bool
    """A card went into it face down in this round."""
    target: Ref | None
    """Null until it is activated."""


class Player(TypedDict):
    cards: dict[str, Card]
    """Every card of its deck, and every token. Two decks may differ over one name."""
    kariqo: int
    """At 0 it is out."""
    shield: int
    """The damage that it would be spared in this round."""
    units: list[Unit]
    """Oldest first."""
    chains: list[Chain]
    """Its Effects on the field."""
    hand_size: int
    """The cards in the hand."""
    known: list[str]
    """Those of them that everybody has seen."""
    pile: int
    """The cards left to draw."""
    discards: list[str]
    """Oldest first."""
    buried_size: int
    """The cards that left play without being shown."""
    missed_draws: int
    """From an empty deck, in the whole game."""
    owed: int
    """The kariqo that this round's missed draws will cost."""
    effect_spent: bool
    """It has used this round's Effect."""
    quiet: bool
    """It has said "don't ask again" in this round."""
    out: bool
    """It has lost or resigned."""


class Turn(TypedDict):
    stage: Literal["prepare", "orders", "pair"]
    """Playing cards, giving orders, or pairing defenders with attackers."""
    active: int
    """The seat whose turn it is."""
    asked: int
    """The seat that is to act."""
    window: bool
    """The turn is over, and this is a reaction to it or the reply to one."""
    played_unit: bool
    """This turn's unit has been played."""
    played_support: bool
    """This turn's Effect or Equipment has been played."""
    reacted: bool
    """Somebody has reacted to this turn, so the active seat may reply."""


class KariTaObservation(Observation):
    """A card is named by its name, which is a key of its owner's `cards`."""

    hand: list[str]
    """This seat's."""
    buried: list[str]
    """This seat's cards that left play without being shown."""
    seats: list[Player]
    """By seat."""
    round: int
    """From 1."""
    order: list[int]
    """The seats, as they take their turns in this round."""
    turn: Turn | None
    """Null once the game is over."""


def observe(common: Observation, rules: KariTaController, view: KariTaView) -> KariTaObservation:
    return {
        **common,
        "hand": list(view.hand),
        "buried": list(view.buried),
        "seats": list(map(_player, view.sides, _cards(rules.catalogue))),
        "round": view.round,
        "order": list(view.order),
        "turn": _turn(view, view.turn) if view.turn else None,
    }


@per_match
def _cards(catalogue: Catalogue) -> list[dict[str, Card]]:
    return [
        {
            card.name: {
                "kind": card.kind,
                "tribe": card.tribe,
                "attack": card.attack,
                "kariqo": card.kariqo,
                "keywords": list(card.keywords),
                "abilities": [encode(ability) for ability in card.abilities],
                "rounds": card.rounds,
                "copies": copies[card.name],
            }
            for card in (entry.card for entry in entries.values())
        }
        for entries, copies in zip(catalogue.entries, map(Counter, catalogue.decks), strict=True)
    ]


def _turn(view: KariTaView, turn: pieces.Turn) -> Turn:
    return {
        "stage": turn.stage,
        "active": turn.active,
        "asked": turn.asked,
        "window": turn.window,
        "played_unit": view.played_unit,
        "played_support": view.played_support,
        "reacted": view.reacted,
    }


def _player(side: SideView, cards: dict[str, Card]) -> Player:
    return {
        "cards": cards,
        "kariqo": side.kariqo,
        "shield": side.shield,
        "units": list(map(_unit, side.units)),
        "chains": list(map(_chain, side.chains)),
        "hand_size": side.hand,
        "known": list(side.known),
        "pile": side.deck,
        "discards": list(side.discards),
        "buried_size": side.buried,
        "missed_draws": side.missed_draws,
        "owed": side.owed,
        "effect_spent": side.effect_spent,
        "quiet": side.quiet,
        "out": bool(side.out),
    }


def _unit(unit: pieces.Unit) -> Unit:
    return {
        "id": unit.id,
        "card": unit.card,
        "attack": unit.attack,
        "kariqo": unit.kariqo,
        "damage": unit.damage,
        "shield": unit.shield,
        "keywords": list(unit.keywords),
        "equipment": [{"id": gear.id, "card": gear.card} for gear in unit.equipment],
        "passing_attack": unit.passing[0],
        "passing_kariqo": unit.passing[1],
        "fresh": unit.fresh,
        "just_played": list(unit.just_played),
        "stunned": unit.stunned,
        "order": unit.order,
        "target": unit.target,
        "diverts": list(unit.diverts),
        "stood_down": unit.stood_down,
    }


def _chain(chain: pieces.Chain) -> Chain:
    return {
        "id": chain.id,
        "links": [
            {"id": link.id, "card": link.card or None, "rounds": link.rounds}
            for link in chain.links
        ],
        "status": chain.status,
        "delayed": chain.delayed,
        "target": _ref(chain.target) if chain.target else None,
    }


def _ref(ref: pieces.Ref) -> Ref:
    return {"kind": ref.kind, "seat": ref.seat, "id": ref.id, "name": ref.name}


OBSERVER = Observer(
    observe,
    {
        moves.Summon: "Put the unit `card` on the field.",
        moves.Equip: "Give `card` to `unit`, in place of `replacing` if it can bear no more.",
        moves.Cast: "Use the Effect `card` at once, on `target`.",
        moves.Prepare: "Put the Effect `card` on the field, face down if `hidden`.",
        moves.Attach: "Add the Effect `card` to `chain`.",
        moves.Scrap: "Discard one's own `effect` from the field.",
        moves.Order: "Give `unit` a `stance`. An attack is on the seat `target`.",
        moves.Activate: "Activate `chain` on `target`.",
        moves.Divert: "Take on `attacker` with `defender`.",
        moves.StandDown: "Have `defender` take on nobody.",
        moves.Done: "End a turn, or pass. Units with no orders hold, and proposed pairs stand.",
        moves.KeepQuiet: "Pass, and be offered no more reactions in this round.",
    },
)
