"""Kanoka's part of the public API."""

from collections import Counter
from typing import Literal

from typing_extensions import TypedDict

from cardgames_tui.engine.observation import Observation, Observer, per_match
from cardgames_tui.games.kanoka.rules import cards, moves
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.events import Duel
from cardgames_tui.games.kanoka.rules.view import KanokaView


class Disc(TypedDict):
    offense: int
    """Its level and both bonuses, before any roll or bonus against the other disc."""
    defense: int
    """The same, when it defends."""
    level: int
    """The third digit of its code."""
    region: str
    """A key of `traits`."""
    power: str
    """A key of `traits`."""
    copies: int
    """How many the deck has."""


class Bonus(TypedDict):
    bonus: int
    """Added to the level."""
    against: dict[str, int]
    """Replaces `bonus` when the other disc has this region or power; the highest, if both."""
    random: int
    """This much is added or taken away, at even odds."""


class Trait(TypedDict):
    offense: Bonus
    """What it adds to an attack."""
    defense: Bonus
    """What it adds to a defense."""
    kept_on_win: Literal["offense", "defense"] | None
    """A disc that wins in this role goes back to the hand."""


class Player(TypedDict):
    life: int
    """At 0 or less, the game is lost."""
    hand_size: int
    """The discs in the hand."""
    known: list[str]
    """Those of them that everybody saw go back into it."""
    committed: bool
    """Whether a disc has been put forward in this duel."""


class LastDuel(TypedDict):
    attack: str
    """The attacking disc."""
    defense: str
    """The defending disc."""
    attack_value: int
    """With every bonus and roll."""
    defense_value: int
    """With every bonus and roll."""
    damage: int
    """The life that the defender lost."""


class KanokaObservation(Observation):
    """A disc is named by its code, such as `"135"`."""

    cards: dict[str, Disc]
    """Every disc of the deck, by code."""
    traits: dict[str, Trait]
    """Every region and power, by name."""
    hand: list[str]
    """This seat's discs."""
    seats: list[Player]
    """By seat."""
    duel: int
    """The number of this duel, from 1."""
    attacker: int
    """The seat that attacks in it."""
    attack: str | None
    """The attacking disc, once it is played and this seat may see it."""
    defense: str | None
    """The defending disc, likewise. Only in a blind duel can it be played first."""
    pile: int
    """The discs left to draw."""
    discards: list[str]
    """Oldest first."""
    last_duel: LastDuel | None
    """Null in the first."""


def observe(common: Observation, rules: KanokaController, view: KanokaView) -> KanokaObservation:
    return {
        **common,
        "cards": _discs(rules),
        "traits": _traits(rules),
        "hand": list(view.hand),
        "seats": [
            {
                "life": view.life[seat],
                "hand_size": view.hand_sizes[seat],
                "known": list(view.known[seat]),
                "committed": view.committed[seat],
            }
            for seat in (0, 1)
        ],
        "duel": view.duel,
        "attacker": view.attacker,
        "attack": view.picks[view.attacker],
        "defense": view.picks[1 - view.attacker],
        "pile": view.pile,
        "discards": list(view.discards),
        "last_duel": _last_duel(view.last.result) if view.last else None,
    }


@per_match
def _discs(rules: KanokaController) -> dict[str, Disc]:
    tables = rules.tables
    return {
        disc: {
            "offense": tables.value(disc, "offense"),
            "defense": tables.value(disc, "defense"),
            "level": int(disc[2]),
            "region": tables.traits(disc)[0].name,
            "power": tables.traits(disc)[1].name,
            "copies": copies,
        }
        for disc, copies in Counter(rules.discs).items()
    }


@per_match
def _traits(rules: KanokaController) -> dict[str, Trait]:
    traits = {trait.name: trait for disc in rules.discs for trait in rules.tables.traits(disc)}
    # A deck may name a foe in any case.
    names = {name.casefold(): name for name in traits}

    def bonus(one: cards.Bonus) -> Bonus:
        against = {names.get(foe.casefold(), foe): by for foe, by in one.against.items()}
        return {"bonus": one.bonus, "against": against, "random": one.random}

    return {
        name: {
            "offense": bonus(trait.offense),
            "defense": bonus(trait.defense),
            "kept_on_win": trait.kept_on_win,
        }
        for name, trait in traits.items()
    }


def _last_duel(duel: Duel) -> LastDuel:
    return {
        "attack": duel.attack,
        "defense": duel.defense,
        "attack_value": duel.attack_value,
        "defense_value": duel.defense_value,
        "damage": duel.damage,
    }


OBSERVER = Observer(
    observe, {moves.Attack: "Attack with `disc`.", moves.Defend: "Defend with `disc`."}
)
