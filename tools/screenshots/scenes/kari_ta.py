from tools.screenshots.camera import photograph
from tools.screenshots.player import game, play_until


def run():
    with game("kari-ta", "Ana,bot", 6, (140, 50)) as terminal:
        play_until(terminal, r"round [4-9].*Forecast.*give orders")
        photograph(terminal, "kari-ta")
