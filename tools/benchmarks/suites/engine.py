"""Random play through the public API, dealing and validation included, beside RLCard."""

from random import Random
from time import process_time

from cardgames_tui import new_match
from tools.benchmarks.floors import Floor

PEERS = {
    "uno": (1, ("kanoka", "showdown", "kata-basic")),
    "gin-rummy": (2, ("raka", "kari-ta")),
}
"""RLCard's game, how many times its speed is wanted, and ours that are held to it."""
ROUNDS, SECONDS_A_ROUND = 40, 0.05


def ours(game):
    rng = Random(0)

    def play_one():
        match, decisions = new_match(game, seed=rng.getrandbits(32)), 0
        while match.outcome is None:
            seat = rng.choice(match.to_act)
            match.play(seat, rng.choice(match.legal(seat)))
            decisions += 1
        return decisions

    return play_one


def theirs(game):
    import rlcard

    rng, env = Random(0), rlcard.make(game, config={"seed": 0})

    def play_one():
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play_one


def speeds(players):
    """Decisions and games a CPU-second. They take turns, so that a busy moment slows them all."""
    totals = {name: [0, 0, 0.0] for name in players}
    for play_one in players.values():
        play_one()
    for _ in range(ROUNDS):
        for name, play_one in players.items():
            total, began = totals[name], process_time()
            while process_time() - began < SECONDS_A_ROUND:
                total[0] += play_one()
                total[1] += 1
            total[2] += process_time() - began
    return {name: (moves / spent, games / spent) for name, (moves, games, spent) in totals.items()}


def run():
    for peer, (times, games) in PEERS.items():
        measured = speeds({peer: theirs(peer)} | {game: ours(game) for game in games})
        peer_decisions, peer_games = measured.pop(peer)
        for game, (decisions, whole_games) in measured.items():
            yield Floor(
                f"{game}: decisions a second, beside {peer}", decisions, peer_decisions, times
            )
            yield Floor(f"{game}: games a second", whole_games, peer_games)
