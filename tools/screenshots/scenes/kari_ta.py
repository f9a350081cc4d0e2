from tools.screenshots.camera import photograph
from tools.screenshots.player import game, play_until


def run():
    with game("kari-ta", "Ana,bot", 6, (140, 50)) as terminal:
        play_until(terminal, r"round [4-9].*Forecast.*give orders")
        photograph(terminal, "kari-ta")
    with game("kari-ta", "Ana,bot,bot,bot", 7, (120, 40)) as terminal:
        play_until(terminal, r"round [3-9].*give orders")
        photograph(terminal, "kari-ta-four-players")
