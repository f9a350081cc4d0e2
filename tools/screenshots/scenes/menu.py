from tests.support.terminal import CARDGAMES, Terminal
from tools.screenshots.camera import photograph


def run():
    with Terminal(CARDGAMES, (120, 40)) as terminal:
        terminal.until("quit")
        photograph(terminal, "menu")
    with Terminal(CARDGAMES, (110, 30)) as terminal:
        terminal.until("quit")
        terminal.send("w")
        terminal.until("Chatari")
        terminal.send(*["down"] * 3, "enter")
        terminal.until("Legal")
        terminal.send(*["down"] * 5)
        terminal.pause(0.5)
        photograph(terminal, "workshop")
