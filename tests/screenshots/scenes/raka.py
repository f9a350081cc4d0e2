from tests.games.raka.positions import full_table, store
from tests.screenshots.camera import photograph
from tests.support.terminal import CARDGAMES, Terminal

PLAY = [*CARDGAMES, "play", "raka", "--speed", "instant", "--seed", "3", "--players", "Ana,bot"]


def run():
    with Terminal(PLAY, (120, 40)) as terminal:
        terminal.until("Ana, choose")
        terminal.until("turn 5", pressing="enter")
        photograph(terminal, "raka")
    store(full_table(), "Ana,bot,bot,bot")
    with Terminal([*CARDGAMES, "resume", "--speed", "instant"]) as terminal:
        terminal.until("Ana, prepare")
        terminal.until("Answer it?", pressing="enter")
        photograph(terminal, "raka-chain")
