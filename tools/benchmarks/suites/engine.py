"""Random play through the public API, dealing and validation included, beside RLCard and OpenSpiel.

Everybody builds what the player to act may see, for each decision: RLCard's `step` always does.
"""

from random import Random
from time import process_time

from cardgames_tui import new_match
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import sized

PEERS = {
    ("uno", "crazy_eights"): (1.2, ("kanoka", "showdown", "kata-basic")),
    ("gin-rummy", "gin_rummy"): (2, ("raka", "kari-ta")),
}
"""RLCard's and OpenSpiel's game: how many times RLCard's speed is wanted, and of which of ours."""
ROUNDS, SECONDS_A_ROUND = sized(40, 10), 0.05


def ours(game):
    rng = Random(0)

    def play_one():
        match, decisions = new_match(game, seed=rng.getrandbits(32)), 0
        while match.outcome is None:
            seat = rng.choice(match.to_act)
            match.view(seat)
            match.play(seat, rng.choice(match.legal(seat)))
            decisions += 1
        return decisions

    return play_one


def of_rlcard(game):
    import rlcard

    rng, env = Random(0), rlcard.make(game, config={"seed": 0})

    def play_one():
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play_one


def of_open_spiel(name):
    import pyspiel

    rng, game = Random(0), pyspiel.load_game(name)

    def play_one():
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            # In these games every outcome of a chance node is as likely as another.
            if not state.is_chance_node():
                state.observation_tensor()
                decisions += 1
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play_one


def speeds(players):
    """Decisions a CPU-second. They take turns, so that a busy moment slows them all."""
    totals = {name: [0, 0.0] for name in players}
    for play_one in players.values():
        play_one()
    for _ in range(ROUNDS):
        for name, play_one in players.items():
            total, began = totals[name], process_time()
            while process_time() - began < SECONDS_A_ROUND:
                total[0] += play_one()
            total[1] += process_time() - began
    return {name: moves / spent for name, (moves, spent) in totals.items()}


def run():
    for (rlcard, open_spiel), (times, games) in PEERS.items():
        peers = {rlcard: of_rlcard(rlcard), open_spiel: of_open_spiel(open_spiel)}
        speed = speeds(peers | {game: ours(game) for game in games})
        for game in games:
            name = f"{game}, beside RLCard's {rlcard}"
            yield Figure(name, speed[game], "", speed[rlcard], least_ratio=times)
        for game in games:
            name = f"{game}, beside OpenSpiel's {open_spiel}"
            yield Figure(name, speed[game], "", speed[open_spiel])
