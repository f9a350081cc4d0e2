"""How a player stands as a turn begins. The weights are fitted to the results of games."""

from collections import defaultdict

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules.catalogue import Catalogue, ascends
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import Side

WEIGHTS = {
    "rocks": 1.283,
    "one rock to go": 0.446,
    "hit": -0.322,
    "hit, and outmatched": 0.034,
    "hit, with the last rock at stake": -0.365,
    "knocked out": 0.965,
    "to move": -0.296,
    "to move, and strong enough": 0.034,
    "ascensions": 0.619,
    "lead": 0.137,
    "ahead": -0.055,
    "ahead by two": -0.055,
    "ahead by three": 0.056,
    "armaments": -0.080,
    "armor": 0.546,
    "armor, and outmatched": -0.087,
    "two attacks": 0.337,
    "two attacks, and strong enough": -0.026,
    "two attacks against armor": 0.103,
    "can heal a hit": 0.150,
    "can disarm": 0.085,
    "can strike": 0.044,
    "hand armor": 0.242,
    "hand strike": 0.326,
    "hand boost": 0.294,
    "hand counter": 0.425,
    "ascents": 0.847,
    "hand defend": 0.296,
    "hand disarm": 0.452,
    "hand weapon": 0.154,
    "hand smoke": 0.312,
    "set counter": 0.441,
    "set boost": 0.316,
    "support defend": 0.171,
    "set smoke": 0.324,
    "support disarm": 0.327,
    "hand attacks": 0.281,
    "hand heal": 0.236,
    "support heal": 0.110,
    "hand salvage": 0.573,
    "support salvage": 0.360,
}


def features(rules: RakaController, state: RakaState, seat: Seat) -> dict[str, float] | None:
    catalogue, side = rules.catalogue, state.sides[seat]
    if side.resigned:
        return None
    others = [at for at, one in enumerate(state.sides) if at != seat and not one.resigned]
    rival_seat = max(others, key=lambda at: catalogue.hp(state.sides[at]))
    rival = state.sides[rival_seat]
    # Counted in ascensions, so that a deck with other numbers is judged alike.
    lead = (catalogue.hp(side) - catalogue.hp(rival)) / catalogue.deck.ascension_hp
    armored, doubles, hit = _armored(catalogue, side), catalogue.attacks(side) > 1, side.hits == 1
    to_win, to_move = catalogue.rocks_to_win - side.rocks, state.turn.seat == seat
    cards = _cards(catalogue, state, seat)
    return {
        "rocks": side.rocks,
        "one rock to go": to_win == 1,
        "hit": hit,
        "hit, and outmatched": hit and lead <= 0,
        "hit, with the last rock at stake": hit and catalogue.rocks_to_win - rival.rocks == 1,
        "knocked out": not side.standing,
        "to move": to_move,
        "to move, and strong enough": to_move and lead >= 0,
        "ascensions": len(side.ascensions),
        "lead": lead,
        "ahead": lead > 0,
        "ahead by two": lead >= 2,
        "ahead by three": lead >= 3,
        "armaments": len(side.armaments),
        "armor": armored,
        "armor, and outmatched": armored and lead <= 0,
        "two attacks": doubles,
        "two attacks, and strong enough": doubles and lead >= 0,
        "two attacks against armor": doubles and _armored(catalogue, rival),
        "can heal a hit": hit and bool(cards.get("hand heal") or cards.get("support heal")),
        "can disarm": min(
            len(rival.armaments), cards.get("hand disarm", 0) + cards.get("support disarm", 0)
        ),
        "can strike": min(
            len(state.back_rows[rival_seat]),
            cards.get("hand strike", 0) + cards.get("support strike", 0),
        ),
        **cards,
    }


def _armored(catalogue: Catalogue, side: Side) -> bool:
    return any(catalogue[card].ability == "armor" for card in side.armaments)


def _cards(catalogue: Catalogue, state: RakaState, seat: Seat) -> dict[str, float]:
    """What is in the hand, face down and in support, counted by ability."""
    side, found = state.sides[seat], defaultdict[str, float](float)
    room = catalogue.deck.most_ascensions - len(side.ascensions)
    for card in state.hands[seat]:
        rule = catalogue[card]
        if (
            card in catalogue.impermanence
            and found["ascents"] < room
            and ascends(card, side.warrior)
        ):
            found["ascents"] += 1
        elif rule.ability == "weapon":
            found["hand weapon"] += rule.amount / catalogue.deck.ascension_hp
        else:
            found[f"hand {rule.ability}"] += 1
    for card in state.back_rows[seat]:
        found[f"set {catalogue[card].ability}"] += 1
    for support in side.supports:
        found[f"support {catalogue[support.card].ability}"] += catalogue.uses_left(support)
    return found
