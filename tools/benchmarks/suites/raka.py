from tests.games.raka.positions import full_table, store
from tools.benchmarks.measure import play_figures


def run():
    yield from play_figures(
        "Raka, four from full",
        ["resume"],
        prepare=lambda: store(full_table(), "Ana,bot,bot,bot"),
    )
