from tools.benchmarks.measure import play_figures


def run():
    play = ["play", "kanoka", "--players", "Ana,bot", "--seed", "1", "--rule", "hand=20"]
    yield from play_figures("Kanoka, 20 discs a hand", play)
