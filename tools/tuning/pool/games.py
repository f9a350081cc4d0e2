"""Quick games between decks of the pool, and the log that they are kept in.

A deck is an array with the number of copies of each of `NAMES`.
"""

from pathlib import Path
from random import Random

import numpy as np

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.loading import load_deck
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.kari_ta.bots.hard import policy
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS, MOST_COPIES, KariTaDeck
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules

POOL = pool_cards("kari-ta")
NAMES = sorted(POOL)
CARDS = [POOL[name].entry() for name in NAMES]
PLACES = {name: at for at, name in enumerate(NAMES)}
LIMITS = np.array([1 if card.kind == "figure" else MOST_COPIES for card in CARDS])
POINTS = np.array([POOL[name].points for name in NAMES])
SIZE = FEWEST_CARDS
_ENTRIES = [[card.model_copy(update={"copies": n}) for n in range(4)] for card in CARDS]


def counts(places):
    return np.bincount(places, minlength=len(NAMES))


def scaled(decks):
    """A larger deck deals, and costs, as these fractions of cards in the smallest would."""
    return decks * SIZE / decks.sum(axis=-1, keepdims=True)


def deck_named(source):
    return counts([PLACES[name] for name in load_deck(source, "kari-ta").all_cards()])


def shipped():
    stems = sorted(path.stem for path in (shipped_decks() / "kari-ta").glob("*.json"))
    return {stem: deck_named(stem) for stem in stems}


def as_list(deck):
    return ", ".join(f"{deck[at]} {NAMES[at]}" for at in np.flatnonzero(deck))


def play(one, other, seed):
    """Each deck's first `SIZE` cards as dealt, then 2 if `one` won, 1 for a stalemate, or 0.

    Both sides move as the normal bot does, without the time that making its views takes.
    """
    decks = tuple(
        KariTaDeck.model_construct(cards=tuple(_ENTRIES[at][deck[at]] for at in deck.nonzero()[0]))
        for deck in (one, other)
    )
    rules, rng = KariTaController(Setup(("A", "B"), decks, KariTaRules())), Random(seed)
    state, steps = rules.new_state(), Steps(lambda: rng)
    rules.start(state, steps)
    dealt = [PLACES[name] for side in state.sides for name in (side.hand + side.deck[::-1])[:SIZE]]
    while state.turn:
        seat = state.turn.asked
        rules.apply(state, seat, policy(rules, state, seat, rules.legal(state, seat)), steps)
    return [*dealt, {(0,): 2, (): 1, (1,): 0}[rules.outcome(state).winners]]


class Log:
    """A row for each game. It is of no use once a card's rules or the bot have changed."""

    def __init__(self, path):
        self._path = Path(path)

    def rows(self):
        return np.fromfile(self._path, np.int16).reshape(-1, 2 * SIZE + 1)

    def play(self, pairs, rng):
        """Returns the first decks' results: 1, a half or 0."""
        rows = np.array([play(*pair, int(rng.integers(2**62))) for pair in pairs], np.int16)
        with self._path.open("ab") as file:
            file.write(rows.tobytes())
        return rows[:, -1] / 2
