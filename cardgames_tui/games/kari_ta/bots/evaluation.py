"""How a player stands as a round begins. The weights are fitted to the results of games."""

from collections import defaultdict
from math import sqrt

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.state import KariTaState, Side
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS

WEIGHTS = {
    "kariqo": -0.082,
    "root of kariqo": 1.419,
    "ready attack": -0.029,
    "pressure": 1.176,
    "first to act": -0.050,
    "deck running out": -0.844,
    "prepared": 0.325,
    "hidden": 0.126,
    "ongoing rounds": 0.056,
    "units in hand": -0.008,
    "effect in hand": 0.240,
    "second unit in hand": 0.074,
    "best unit in hand": 0.097,
    "equipment in hand": 0.318,
    "units": -0.251,
    "attack": 0.067,
    "toughness": 0.132,
    "attack with toughness": 0.073,
    "equipment": -0.007,
    "guardians": -0.054,
    "ability on_attack": 0.139,
    "ability ongoing": 0.166,
    "ability on_hold": 0.573,
    "ability on_death": 0.455,
    "ability on_defend": 0.195,
    "ability each_round": 0.263,
}


def features(rules: KariTaController, state: KariTaState, seat: Seat) -> dict[str, float] | None:
    side = state.sides[seat]
    if side.out:
        return None
    kariqo = max(side.kariqo - side.owed, 0)
    force = sum([unit.attack for unit in side.units if unit.ready])
    rivals = [state.sides[other] for other in state.opponents(seat)]
    nearest = max(1, min([rival.kariqo for rival in rivals], default=1))
    links = [(chain, link) for chain in side.chains for link in chain.links]
    return {
        "kariqo": kariqo,
        "root of kariqo": sqrt(kariqo),
        "ready attack": force,
        "pressure": min(force / nearest, 1.5),
        "first to act": state.order[0] == seat,
        "deck running out": max(0, 4 - len(side.deck)),
        "prepared": sum([chain.status == "prepared" for chain, _ in links]),
        "hidden": sum([chain.status == "hidden" for chain, _ in links]),
        "ongoing rounds": sum([min(link.rounds, 4) for _, link in links]),
        **_field(rules.catalogue, seat, side),
        **_hand(rules.catalogue, seat, side),
    }


def assets(rules: KariTaController, state: KariTaState, seat: Seat) -> dict[str, float]:
    side = state.sides[seat]
    return {
        "units": len(side.units),
        "attack on the field": sum([unit.attack for unit in side.units]),
        "kariqo on units": sum([unit.left for unit in side.units]),
        "cards to use": len(side.hand) + sum([len(chain.links) for chain in side.chains]),
    }


def _field(catalogue: Catalogue, seat: Seat, side: Side) -> dict[str, float]:
    found = defaultdict[str, float](float)
    for unit in side.units:
        found["units"] += 1
        found["attack"] += unit.attack
        found["toughness"] += unit.left
        found["attack with toughness"] += sqrt(max(0, unit.attack * unit.left))
        found["equipment"] += len(unit.equipment)
        found["guardians"] += "guardian" in unit.keywords
        for name in (unit.card, *[gear.card for gear in unit.equipment]):
            for trigger in catalogue.entries[seat][name].on:
                if trigger != "on_play":
                    found[f"ability {trigger}"] += 1
    return found


def _hand(catalogue: Catalogue, seat: Seat, side: Side) -> dict[str, float]:
    found, sizes = defaultdict[str, float](float), [0, 0]
    for name in side.hand:
        card = catalogue.card(seat, name)
        if card.kind in UNIT_KINDS:
            found["units in hand"] += 1
            sizes.append(card.attack + card.kariqo)
        else:
            found[f"{card.kind} in hand"] += 1
    *_, found["second unit in hand"], found["best unit in hand"] = sorted(sizes)
    return found
