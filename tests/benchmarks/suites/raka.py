from tests.benchmarks.measure import play_figures
from tests.games.raka.positions import full_table, store


def run():
    yield from play_figures(
        "Raka, four from full",
        ["resume"],
        prepare=lambda: store(full_table(), "Ana,bot,bot,bot"),
    )
