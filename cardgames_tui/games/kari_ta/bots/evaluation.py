"""How a player stands as a round begins. The weights are fitted to the results of games."""

from collections import defaultdict
from math import sqrt

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.state import KariTaState, Side
from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS

WEIGHTS = {
    "kariqo": -0.064,
    "root of kariqo": 1.299,
    "ready attack": 0.019,
    "pressure": 0.977,
    "first to act": -0.029,
    "deck running out": -0.625,
    "prepared": 0.197,
    "hidden": 0.252,
    "ongoing rounds": 0.056,
    "units in hand": 0.078,
    "effect in hand": 0.290,
    "equipment in hand": 0.426,
    "second unit in hand": 0.070,
    "best unit in hand": 0.131,
    "units": -0.324,
    "attack": 0.055,
    "toughness": 0.148,
    "attack with toughness": 0.122,
    "equipment": -0.026,
    "guardians": 0.082,
    "ability on_death": 0.300,
    "ability ongoing": 0.041,
    "ability each_round": 0.311,
    "ability on_hold": 0.276,
    "ability on_enemy_death": 0.187,
    "ability on_attack": 0.141,
    "ability on_friend_play": 0.538,
    "ability on_defend": -0.019,
    "ability on_your_effect": 0.311,
    "ability on_friend_death": 0.157,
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
