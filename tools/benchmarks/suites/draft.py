"""How well the bots draft and build. The normal bot plays every deck, from both seats."""

from itertools import product
from random import Random

from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.drafting.pod import Pod
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.table.setup import referee_for
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import sized

PODS, FIRST_SEED = sized(100, 1), 10_000
CARDS = pool_cards("kari-ta")
BOTS, RIVALS = (0, 2), (1, 3)


def at_random(pack, rng):
    return rng.choice(pack)


def by_points(pack, rng):
    return max(pack, key=lambda name: CARDS[name].points)


def drafted(choose, seed):
    """Rivals sit between the bots. Their decks are built as the bots' are, so only picks differ."""
    pod, rng = Pod.dealt("draft", CARDS, 4, seed), Random(seed)
    while not pod.is_over:
        pod.run_bots(BOTS)
        for seat in RIVALS:
            while pack := pod.pack(seat):
                pod.pick(seat, choose(pack, rng))
            pod.stand_in(seat)
    return pod


def opened(seed):
    """Rivals build a deck of any thirty of their cards."""
    pod, rng = Pod.dealt("sealed", CARDS, 4, seed), Random(seed)
    pod.run_bots(BOTS)
    for seat in RIVALS:
        pod.build(seat, rng.sample(pod.drafters[seat].picks, FEWEST_CARDS), is_ready=True)
    return pod


def bot_wins(pod, seats, seed):
    decks = tuple(map(pod.deck_of, seats))
    referee = referee_for(Plan("kari-ta", (Player("One"), Player("Two")), decks, seed=seed))
    referee.start()
    while referee.outcome is None:
        seat = referee.to_act[0]
        referee.play(seat, referee.bot_turn(seat, "normal").decide())
    return any(seats[winner] in BOTS for winner in referee.outcome.winners)


def untimed():
    meetings = [*product(BOTS, RIVALS), *product(RIVALS, BOTS)]
    for name, make in {
        "A bot's deck beats random picks": lambda seed: drafted(at_random, seed),
        "It beats always picking the most points": lambda seed: drafted(by_points, seed),
        "In sealed, it beats any 30 of the cards opened": opened,
    }.items():
        wins = 0
        for seed in range(FIRST_SEED, FIRST_SEED + PODS):
            pod = make(seed)
            wins += sum(bot_wins(pod, seats, 8 * seed + at) for at, seats in enumerate(meetings))
        yield Figure(name, 100 * wins / (PODS * len(meetings)), "%")
