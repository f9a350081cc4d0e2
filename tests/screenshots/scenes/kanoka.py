from tests.screenshots.camera import photograph
from tests.support.terminal import CARDGAMES, Terminal

PLAY = [*CARDGAMES, "play", "kanoka", "--speed", "instant", "--seed", "11", "--players"]


def run():
    with Terminal([*PLAY, "Ana,bot"], (120, 36)) as terminal:
        terminal.until("Ana, choose")
        terminal.until("duel 7", pressing="enter")
        terminal.until("to defend with", pressing="enter")
        photograph(terminal, "kanoka")
        terminal.until("rematch", pressing="enter")
        photograph(terminal, "game-over")
    with Terminal([*PLAY, "Ana,Bo"]) as terminal:
        terminal.until("Duel 2: ", pressing="enter")
        terminal.pause(1)
        photograph(terminal, "curtain")
