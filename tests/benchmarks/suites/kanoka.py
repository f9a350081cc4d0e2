from tests.benchmarks.measure import play_figures


def run():
    yield from play_figures("Kanoka", ["play", "kanoka", "--players", "Ana,bot", "--seed", "1"])
