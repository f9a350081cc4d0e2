"""`python -m tools.tuning.pool COMMAND LOG [GAMES]` prices Kari-Ta's pool, and tests the prices.

sample  plays random decks against each other
price   sets prices and plays the decks that exploit them, in turn; then writes the pool's points
attack  looks for the fair deck that does best against the shipped ones
table   plays every pairing of the shipped decks
swaps   plays each shipped deck's most promising changes of one card against the other decks

Every game has a fresh seed and is added to the log, so each `attack` teaches the next `price`.
"""

import sys
from itertools import combinations

import numpy as np

from tools.tuning.pool import pricing
from tools.tuning.pool.brewing import is_fair, neighbours, random_deck, rivals, unlike, varied
from tools.tuning.pool.games import POINTS, Log, as_list, shipped
from tools.tuning.pool.model import LESSON, Model

SHIPPED = shipped()
DECKS = np.array(list(SHIPPED.values()))
BATCH = 200
STAGES = 6
SWAPS = 4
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


def correct(model, found, log):
    """Rivals, and decks near them, are played, so the model is put right where it was too kind."""
    best = found[np.argsort(-model.strength(found))[:48]]
    others = [*best, *rng.choice(found, 96)]
    decks = [*best, *(varied(deck, rng.integers(2, 10), rng) for deck in others)]
    results = [gauntlet(log, deck, LESSON // len(decks)) for deck in decks]
    print(f"The best rivals win {share(np.ravel(results[:16]))}", flush=True)
    model.learn(log.rows()[-np.size(results) :])


def price(log, games):
    model = Model(log.rows())
    prices = pricing.Prices(model, DECKS, POINTS, rng)
    for _ in range(games // LESSON):
        correct(model, np.vstack([prices.contest() for _ in range(4)]), log)
    pricing.write(prices.whole())


def attack(log, games):
    """Most games teach the model. Then the worse half of the rivals drops out at each stage."""
    model, found = Model(log.rows()), DECKS
    for _ in range(games * 4 // 5 // LESSON):
        known = [*DECKS, *unlike(found[np.argsort(-model.strength(found))], 16)]
        new = rivals(known, model, POINTS, rng)
        found = np.vstack([found, new[is_fair(new, POINTS)]])
        correct(model, new, log)
    best = unlike(found[np.argsort(-model.strength(found))], 2**STAGES)
    field, stage = [(deck, []) for deck in best], games // 5 // (STAGES + 1)
    while len(field) > 1:
        for deck, results in field:
            results.extend(gauntlet(log, deck, max(1, stage // len(field) // 8) * 8))
        field.sort(key=lambda rival: -np.mean(rival[1]))
        print(*(f"{np.mean(results):.0%}" for _, results in field[:8]), flush=True)
        field = field[: len(field) // 2]
    deck = field[0][0]  # Measured afresh, since luck helped it to come first.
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


def swaps(log, games):
    """Which to take is a designer's choice: a deck has a plan and a clan to keep to."""
    model = Model(log.rows())
    each = max(1, games // (SWAPS * len(DECKS) * (len(DECKS) - 1)))
    for name, deck in SHIPPED.items():
        near = neighbours(deck, POINTS)
        others = [SHIPPED[other] for other in SHIPPED if other != name]
        for changed in near[np.argsort(-model.strength(near))[:SWAPS]]:
            results = np.array([log.play([(changed, other)] * each, rng) for other in others])
            cut, added = (
                as_list(np.maximum(0, deck - changed)),
                as_list(np.maximum(0, changed - deck)),
            )
            pairings = " ".join(f"{mean:.0%}" for mean in results.mean(axis=1))
            print(f"{name}, {added} for {cut}: {share(results.ravel())} ({pairings})", flush=True)


def main(command="", log="", games="20000"):
    commands = {one.__name__: one for one in (sample, price, attack, table, swaps)}
    if command not in commands or not log or not games.isdigit():
        sys.exit(__doc__)
    commands[command](Log(log), int(games))


if __name__ == "__main__":
    main(*sys.argv[1:])
