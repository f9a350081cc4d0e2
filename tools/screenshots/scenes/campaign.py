from tests.support.terminal import CARDGAMES, Terminal
from tools.screenshots.camera import photograph


def run():
    with Terminal([*CARDGAMES, "campaign", "--seed", "7"], (104, 34)) as terminal:
        terminal.until("set out")
        terminal.send("3")
        terminal.until("go there")
        photograph(terminal, "campaign")
