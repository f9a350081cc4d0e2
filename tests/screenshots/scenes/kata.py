from tests.screenshots.camera import photograph
from tests.support.terminal import CARDGAMES, Terminal

PLAY = [*CARDGAMES, "play", "--speed", "instant"]


def run():
    fight = ["showdown", "--players", "Ana,bot", "--seed", "9"]
    with Terminal([*PLAY, *fight], (120, 38)) as terminal:
        terminal.until("space resume")
        terminal.send("space")
        terminal.until("LOCKED!")
        terminal.pause(0.2)
        photograph(terminal, "showdown")
    turns = ["kata-basic", "--players", "Ana,bot,bot", "--seed", "2"]
    with Terminal([*PLAY, *turns], (120, 38)) as terminal:
        terminal.until("Ana, ")
        terminal.until("turn 8", pressing="enter")
        photograph(terminal, "kata-basic")
