"""How a player stands as a turn begins. The weights are fitted to the results of games."""

from collections import defaultdict

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules.catalogue import Catalogue, ascends
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.view import Side

WEIGHTS = {
    "rocks": 0.814,
    "one rock to go": 0.814,
    "hit": -0.347,
    "hit, and outmatched": 0.055,
    "hit, with the last rock at stake": -0.519,
    "knocked out": 1.189,
    "to move": 0.003,
    "to move, and strong enough": -0.336,
    "ascensions": 0.709,
    "lead": 0.142,
    "ahead": 0.203,
    "ahead by two": -0.110,
    "ahead by three": 0.103,
    "armaments": 0.109,
    "armor": -1.220,
    "armor, and outmatched": 0.163,
    "two attacks": 0.439,
    "two attacks, and strong enough": -0.152,
    "two attacks against armor": -0.328,
    "can heal a hit": 0.269,
    "can disarm": 0.249,
    "can strike": 0.152,
    "hand weapon": 0.234,
    "hand armor": -0.119,
    "hand strike": 0.366,
    "hand boost": 0.337,
    "hand counter": 0.546,
    "ascents": 0.831,
    "hand defend": 0.493,
    "hand disarm": 0.382,
    "hand smoke": 0.325,
    "set counter": 0.641,
    "set boost": 0.420,
    "support defend": 0.342,
    "set smoke": 0.369,
    "support heal": 0.174,
    "support disarm": 0.292,
    "hand attacks": 0.375,
    "hand salvage": 0.788,
    "hand heal": 0.229,
    "support salvage": 0.532,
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


def assets(rules: RakaController, state: RakaState, seat: Seat) -> dict[str, float]:
    side = state.sides[seat]
    cards = len(state.hands[seat]) + len(state.back_rows[seat]) + len(side.supports)
    return {"hp": rules.catalogue.hp(side), "cards to use": cards}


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
