from functools import partial

from tests.games.kari_ta.crowded import save_crowded
from tools.benchmarks.measure import play_figures


def run():
    # With this much kariqo nobody is out before the timing ends.
    full_table = partial(save_crowded, "Ana,bot,bot,bot", kariqo=999)
    keys = ("right", "down", "left", "enter")
    yield from play_figures("Kari-Ta, four players", ["resume"], keys, full_table)
