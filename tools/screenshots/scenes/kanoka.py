from tools.screenshots.camera import photograph
from tools.screenshots.player import game, play_until


def run():
    with game("kanoka", "Ana,bot", 11, (120, 38)) as terminal:
        play_until(terminal, r"duel ([6-9]|\d\d).*to defend with")
        photograph(terminal, "kanoka")
    with game("kanoka", "Ana,Bo", 11, (80, 24)) as terminal:
        terminal.until("Duel 2: ", pressing="enter")
        terminal.pause(1)
        photograph(terminal, "curtain")
