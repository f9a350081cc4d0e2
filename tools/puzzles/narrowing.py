"""Turns a moment of a simulated game into endings that are small and close enough to be puzzles.

The fields stay as they were. Hands and unseen cards are thinned, the limit is set so that the game
ends soon, and the scores so that the normal bot just misses the goal.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.games.raka.rules.catalogue import ARMAMENT_SLOTS, ascends
from cardgames_tui.games.raka.rules.state import without
from cardgames_tui.games.raka.rules.view import Support
from cardgames_tui.puzzles.catalogue import Goal
from cardgames_tui.puzzles.position import names_for
from cardgames_tui.puzzles.proof import Problem
from cardgames_tui.table.referee import Referee

PLENTY = 99
SHUFFLING_VERBS = ("search", "discard")


@dataclass
class Ending:
    game: str
    setup: Setup[Any, Any]
    state: Any
    seat: Seat
    goal: Goal

    def problem(self) -> Problem:
        rules = find_game(self.game).load().controller(self.setup)
        return Problem(self.game, rules, self.seat, self.goal)

    def copy(self) -> "Ending":
        return replace(self, state=self.state.copy())


def _ending(referee: Referee, goal: Goal, **house_rules: int) -> Ending:
    seat, rules = referee.to_act[0], referee.setup.rules.model_copy(update=house_rules)
    setup = replace(referee.setup, names=names_for(seat), rules=rules)
    return Ending(referee.info.id, setup, referee.state.copy(), seat, goal)


def _played_out(ending: Ending) -> Any:
    """The last state, when the normal bot plays on for both."""
    problem, state = ending.problem(), ending.state.copy()
    while seats := problem.rules.to_act(state):
        move = problem.obvious(state, seats[0])
        problem.rules.apply(state, seats[0], move, Steps(lambda: Random(0)))
    return state


def _losses(ending: Ending) -> list[int]:
    before, after = map(ending.problem().rules.scores, (ending.state, _played_out(ending)))
    return [was - now for was, now in zip(before, after, strict=True)]


def _normal_meets_goal(ending: Ending) -> bool:
    return ending.problem().is_met(_played_out(ending))


def _thin(cards: list[str], keep: int, into: list[str], rng: Random) -> None:
    while len(cards) > max(keep, 0):
        into.append(cards.pop(rng.randrange(len(cards))))


def kanoka(referee: Referee, rng: Random) -> Iterator[Ending]:
    state, seat, hand = referee.state, referee.to_act[0], referee.setup.rules.hand
    attacks, duels = seat == state.attacker, rng.choice((2, 2, 3, 3, 3, 4) if hand < 4 else (2, 3))
    if len(state.discards) < 2 * hand:
        return
    last_blow: Goal = "win" if attacks == (duels % 2 == 1) else "survive"
    goal = rng.choice((last_blow, last_blow, "lead"))
    ending = _ending(referee, goal, duel_limit=state.duel + duels - 1)
    state, rival, draws = ending.state, 1 - seat, 2 * (duels - 1)
    others = 1 if duels == 2 else rng.randrange(2) * (duels == 3)
    state.pile = state.pile[:others] + state.pile[-1:] * (draws - others)
    face_down = duels == 2 and rng.random() < 0.5
    state.known[rival] = [*state.hands[rival][face_down:]]
    held = [*state.hands[0], *state.hands[1], *filter(None, state.picks)]
    discs = tuple(sorted([*held, *state.pile, *state.discards]))
    deck = ending.setup.decks[0].model_copy(update={"discs": discs, "every": None})
    ending.setup = replace(ending.setup, decks=(deck,))
    state.life = [PLENTY] * 2
    lost = _losses(ending)
    state.life = [loss + rng.randint(1, 4) for loss in lost]
    for margin in range(5):
        if goal == "win":
            state.life[rival] = lost[rival] + margin
        elif goal == "survive":
            state.life[seat] = lost[seat] + 1 - margin
        else:
            state.life[rival] = state.life[seat] - lost[seat] + lost[rival] - 1 + margin
        if all(0 < left <= referee.setup.rules.life for left in state.life):
            yield ending.copy()


def kari_ta(referee: Referee, rng: Random) -> Iterator[Ending]:
    state, seat, units = referee.state, referee.to_act[0], referee.state.units()
    stage, own = state.turn.stage, state.sides[seat]
    begun = {
        "prepare": state.played_unit or state.played_support,
        "orders": any(unit.order for unit in own.units),
        "pair": any(unit.diverts or unit.stood_down for unit in own.units),
    }
    most = {"prepare": 5, "orders": 6, "pair": 8}[stage]
    if state.turn.window or begun[stage] or not 3 <= len(units) <= most:
        return
    ending = _ending(referee, rng.choice(("win", "survive")), round_limit=state.round)
    _thin_kari_ta(ending, referee.controller.catalogue, rng)
    if not _is_steady(ending, referee.controller.catalogue):
        return
    sides, lost = ending.state.sides, _losses(ending)
    for margin in range(1, 6):
        if ending.goal == "win":
            sides[1 - seat].kariqo = lost[1 - seat] + margin
            sides[seat].kariqo = min(own.kariqo, max(lost[seat], 0) + 3)
        else:
            sides[seat].kariqo = lost[seat] + 1 - margin
        if all(side.kariqo > 0 for side in sides):
            yield ending.copy()


def _thin_kari_ta(ending: Ending, catalogue: Any, rng: Random) -> None:
    state, rival = ending.state, 1 - ending.seat
    own, other = state.sides[ending.seat], state.sides[rival]
    own.known, other.known = [], []
    _thin(own.hand, 3, own.deck, rng)
    if state.turn.stage == "prepare" and state.order[0] == ending.seat:
        _thin(other.hand, 0, other.deck, rng)
    if any(chain.status == "hidden" for chain in other.chains):
        unseen = sorted({*other.deck, *other.hand})
        effects = [name for name in unseen if catalogue.card(rival, name).kind == "effect"]
        gone = rng.sample(effects, max(0, len(effects) - rng.choice((1, 2))))
        for zone in (other.deck, other.hand):
            other.discards += [card for card in zone if card in gone]
            zone[:] = [card for card in zone if card not in gone]


def _is_steady(ending: Ending, catalogue: Any) -> bool:
    """No card that can act shuffles, and none is a token, whose numbers belong to the rules."""
    for world in ending.problem().belief(ending.state):
        for seat, side in enumerate(world.state.sides):
            names = side.hand.copy() if seat == ending.seat else []
            names += [link.card for chain in side.chains for link in chain.links]
            for unit in side.units:
                names += [unit.card, *(gear.card for gear in unit.equipment)]
            for entry in map(catalogue.entries[seat].get, names):
                verbs = [ability.verb for ability in entry.card.abilities]
                if entry.is_token or any(verb in SHUFFLING_VERBS for verb in verbs):
                    return False
    return True


def raka(referee: Referee, rng: Random) -> Iterator[Ending]:
    state, seat, catalogue = referee.state, referee.to_act[0], referee.controller.catalogue
    turn, rival = state.turn, 1 - seat
    fresh = turn.phase == "preparation" and not (turn.ascended or turn.played_support)
    attacked = state.fight and (seat, turn.seat, turn.attacks) == (0, 1, 1)
    if turn.round < 2 or not all(side.standing for side in state.sides):
        return
    if not (fresh or attacked) or (fresh and seat == 0 and rng.random() < 0.6):
        return
    ending = _ending(referee, "win" if seat else "survive", turn_limit=turn.round, armor_draw=0)
    state = ending.state
    hand, pile, spare = state.hands[seat], state.pile_of(rival), list(state.sides[rival].discards)
    # The bots have spent their best cards, so the solver gets a few from the deck.
    _thin(hand, 2, pile, rng)
    _thin(state.back_rows[seat], 1 + (not fresh), pile, rng)
    _thin(pile, len(pile) - (1 + seat) * fresh, hand, rng)
    catalogue.sort(hand)
    if fresh and seat == 0:
        _thin(state.hands[rival], 0, spare, rng)
        _thin(state.back_rows[rival], 1, spare, rng)
        _thin(pile, 2, spare, rng)
        if any(catalogue[card].ability == "salvage" for card in pile):
            return
    else:
        ranks = sorted({card[:-1] for card in catalogue.settable})
        gone = rng.sample(ranks, rng.randrange(3))
        for zone in (pile, state.hands[rival]):
            spare += [card for card in zone if card[:-1] in gone]
            zone[:] = [card for card in zone if card[:-1] not in gone]
    state.change(rival, rocks=1, known=(), quiet=False, discards=tuple(spare))
    state.change(seat, rocks=1, known=(), quiet=False)
    state.change(0, hits=seat)
    if not _normal_meets_goal(ending):
        return
    while _strengthen(state, rival, catalogue, rng):
        if not _normal_meets_goal(ending):
            yield ending.copy()


def _strengthen(state: Any, rival: Seat, catalogue: Any, rng: Random) -> bool:
    """Puts one more of the rival's cards in play, or makes the hits so far suit it."""
    side, row = state.sides[rival], state.back_rows[rival]
    if state.sides[0].hits != rival and rng.random() < 0.3:
        state.change(0, hits=rival)
        return True
    loose = [*side.discards, *(state.pile_of(rival) if rival == 0 else ())]
    worn = [catalogue[card].name for card in side.armaments]
    for card in rng.sample(loose, len(loose)):
        rule, change = catalogue[card], {}
        if rule.zone == "armament" and len(worn) < ARMAMENT_SLOTS and rule.name not in worn:
            change = {"armaments": (*side.armaments, card)}
        elif rule.ability == ("disarm" if rival else "defend") and card in catalogue.impermanence:
            if len(side.supports) >= catalogue.rules.supports:
                continue
            change = {"supports": (*side.supports, Support(card))}
        elif card in catalogue.settable and len(row) < 2:
            row.append(card)
        elif (
            card in catalogue.impermanence
            and ascends(card, side.warrior)
            and not side.ascensions[2:]
        ):
            change = {"ascensions": (*side.ascensions, card)}
        else:
            continue
        state.change(rival, discards=without(side.discards, card), **change)
        state.pile_of(rival)[:] = without(tuple(state.pile_of(rival)), card)
        return True
    return False


NARROWINGS: dict[str, Callable[[Referee, Random], Iterator[Ending]]] = {
    "kanoka": kanoka,
    "kari-ta": kari_ta,
    "raka": raka,
}
"""Each gives the endings of one moment, from the least demanding to the most."""
