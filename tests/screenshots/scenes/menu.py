from tests.screenshots.camera import photograph
from tests.support.terminal import CARDGAMES, Terminal


def run():
    with Terminal(CARDGAMES) as terminal:
        terminal.until("quit")
        photograph(terminal, "menu")
