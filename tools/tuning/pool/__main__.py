"""`python -m tools.tuning.pool COMMAND LOG [GAMES]` prices Kari-Ta's pool, and tests the prices.

sample  plays random decks against each other
price   fits the model to the log, and writes each card's points into the pool
attack  looks for the fair deck that does best against the shipped ones
table   plays every pairing of the shipped decks

Every game has a fresh seed and is added to the log, so each `attack` teaches the next `price`.
"""

import sys
from itertools import combinations

import numpy as np

from tools.tuning.pool import pricing
from tools.tuning.pool.brewing import BUDGET, improved, random_deck, varied
from tools.tuning.pool.games import POINTS, Log, as_list, shipped
from tools.tuning.pool.model import features, fit

SHIPPED = shipped()
DECKS = np.array(list(SHIPPED.values()))
BATCH = 200
RIVALS = 16
rng = np.random.default_rng()


def share(results):
    """With its 95% interval. A stalemate counts as half a win."""
    return f"{np.mean(results):.1%} ± {196 * np.std(results) / len(results) ** 0.5:.1f}"


def gauntlet(log, deck, games):
    return log.play([(deck, DECKS[at % len(DECKS)]) for at in range(games)], rng)


def sample(log, games):
    def deck():
        is_random = rng.random() < 0.65
        return random_deck(rng) if is_random else varied(rng.choice(DECKS), rng.integers(12), rng)

    for _ in range(games // BATCH):
        log.play([(deck(), deck()) for _ in range(BATCH)], rng)


def price(log, games):
    pricing.write(pricing.priced(*fit(log.rows()), DECKS, rng))


def rivals(log):
    """The model's best fair decks, from the shipped decks and from random ones."""
    weights, covariance = fit(log.rows())
    root, found = np.linalg.cholesky(covariance), {}
    for start in [*DECKS, *(random_deck(rng) for _ in range(3 * len(DECKS)))]:
        doubt = root @ rng.normal(size=len(weights)) * rng.choice([0, 0.5])
        deck = improved(start, weights + doubt, POINTS, rng)
        if deck @ POINTS <= BUDGET:
            found[as_list(deck)] = deck
    return sorted(found.values(), key=lambda deck: -(features(deck) @ weights).item())[:RIVALS]


def attack(log, games):
    """The worse half of the rivals drops out at each stage. The last is measured afresh."""
    field = [(deck, []) for deck in rivals(log)]
    stage = games // 5
    while len(field) > 1:
        for deck, results in field:
            results.extend(gauntlet(log, deck, max(1, stage // len(field) // 8) * 8))
        field.sort(key=lambda rival: -np.mean(rival[1]))
        print(*(f"{np.mean(results):.0%}" for _, results in field), flush=True)
        field = field[: len(field) // 2]
    deck = field[0][0]
    print(f"{share(gauntlet(log, deck, stage))} for {deck @ POINTS} points: {as_list(deck)}")


def table(log, games):
    pairings, overall = list(combinations(SHIPPED, 2)), {name: [] for name in SHIPPED}
    for one, other in pairings:
        results = log.play([(SHIPPED[one], SHIPPED[other])] * (games // len(pairings)), rng)
        overall[one].extend(results)
        overall[other].extend(1 - results)
        print(f"{one} against {other}: {share(results)}", flush=True)
    for name, results in overall.items():
        print(f"{name}: {share(results)}, for {SHIPPED[name] @ POINTS} points")


def main(command="", log="", games="20000"):
    commands = {one.__name__: one for one in (sample, price, attack, table)}
    if command not in commands or not log or not games.isdigit():
        sys.exit(__doc__)
    commands[command](Log(log), int(games))


if __name__ == "__main__":
    main(*sys.argv[1:])
