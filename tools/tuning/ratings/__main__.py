"""`python -m tools.tuning.ratings [GAME [BOT BOT GAMES]]` measures the bots' fixed ratings.

With a game it plays each level against the next, or else the two bots given, and keeps the counts
in `counts.csv` in place of their earlier ones. Then it fits all the counts, and writes the ratings.
"""

import csv
import json
import sys
from itertools import pairwise
from pathlib import Path

from cardgames_tui import simulate
from cardgames_tui.bots.levels import levels
from cardgames_tui.games import GAMES, find_game
from cardgames_tui.library.ratings import fixed
from tools.tuning.ratings.fitting import fit

COUNTS = Path(__file__).with_name("counts.csv")
COLUMNS = ("game", "one", "other", "won", "lost")
SEED = 2100
GAMES_EACH, COSTLY_GAMES = 960, 192
SLOW_WHEN_HARD = ("kari-ta", "raka", "kata-basic")


def read_counts():
    with COUNTS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))[1:]
    return {(game, one, other): (int(won), int(lost)) for game, one, other, won, lost in rows}


def write_counts(counts):
    with COUNTS.open("w", encoding="utf-8", newline="") as file:
        rows = ((*pairing, *wins) for pairing, wins in counts.items())
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])


def play(info, one, other, games):
    matrix = info.load().deck_per_seat
    report = simulate(info.id, [one, other], int(games), seed=SEED, swap_seats=True, matrix=matrix)
    print(info.id, one, other, *report.wins, flush=True)
    write_counts(read_counts() | {(info.id, one, other): report.wins})


def ladder(info):
    for weaker, stronger in pairwise(levels(info.load())):
        costly = stronger == "hard" and info.id in SLOW_WHEN_HARD
        yield stronger, weaker, COSTLY_GAMES if costly else GAMES_EACH


def fitted(counts):
    pairings = {
        game: [(*pair, *wins) for (of, *pair), wins in counts.items() if of == game]
        for game in GAMES
    }
    return {game: fit(its) for game, its in pairings.items() if its}


def main(game=None, *pairing):
    if game is not None:
        info = find_game(game)
        for one in [pairing] if pairing else ladder(info):
            play(info, *one)
    fixed.FILE.write_text(json.dumps(fitted(read_counts()), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
