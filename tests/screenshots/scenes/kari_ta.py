from tests.games.kari_ta.crowded import save_crowded
from tests.screenshots.camera import photograph
from tests.support.terminal import CARDGAMES, Terminal

PLAY = [*CARDGAMES, "play", "kari-ta", "--speed", "instant", "--seed", "4", "--players", "Ana,bot"]


def run():
    with Terminal(PLAY, (120, 40)) as terminal:
        terminal.until("Ana, play")
        terminal.until("round 4", pressing="enter")
        terminal.until("Confirm your orders", pressing="enter")
        photograph(terminal, "kari-ta")
    save_crowded("Ana,bot,bot,bot")
    with Terminal([*CARDGAMES, "resume"]) as terminal:
        terminal.until("give orders")
        photograph(terminal, "kari-ta-four-players")
