from tools.screenshots.camera import photograph
from tools.screenshots.player import game, play_until


def run():
    with game("raka", "Ana,bot", 3, (120, 48)) as terminal:
        play_until(terminal, r"turn [3-9].*Ana, prepare")
        photograph(terminal, "raka")
    with game("raka", "Ana,bot,bot,bot", 3, (80, 24)) as terminal:
        play_until(terminal, "└2")
        photograph(terminal, "raka-chain")
