"""The CPU time of a usual review. `tools.tuning.review` measures whether it is right."""

import json
from functools import reduce
from statistics import median
from time import process_time

from cardgames_tui.analysis.study import Study
from cardgames_tui.engine.codec import encode
from cardgames_tui.link.review import Review
from cardgames_tui.table.snapshot import dump_decision, dump_setup
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import sized
from tools.tuning.calibration import dealt

GAMES = ("kanoka", "kari-ta", "raka", "kata-basic")
REVIEWS, FIRST_SEED = sized(7, 1), 6_000_000


def played(referee, levels):
    while referee.outcome is None:
        seat = referee.to_act[0]
        referee.play(seat, referee.bot_turn(seat, levels[seat]).decide())
    return referee


def reviewed(referee):
    scores = referee.controller.scores(referee.state)
    result = {"outcome": encode(referee.outcome), "chart": [scores], "seed": referee.stream.seed}
    recording = json.loads(dump_setup(referee)) | {
        "players": [{"name": name} for name in referee.setup.names],
        "result": result,
        "decisions": [dump_decision(decision) for decision in referee.decisions],
    }
    return reduce(Review.with_part, (piece() for piece in Study(recording).pieces({})), Review())


def run():
    for game in GAMES:
        seconds = []
        for referee in dealt(game, FIRST_SEED, REVIEWS):
            played(referee, ("normal", "normal"))
            began = process_time()
            reviewed(referee)
            seconds.append(process_time() - began)
        yield Figure(f"{game}: median CPU of {REVIEWS} reviews", median(seconds), "s", limit=10)
        yield Figure(f"{game}: the slowest of them", max(seconds), "s")
