from tools.screenshots.camera import photograph
from tools.screenshots.player import game, play_until


def run():
    with game("showdown", "Ana,bot", 9, (120, 38)) as terminal:
        terminal.until("space resume")
        terminal.send("space")
        terminal.until("LOCKED!")
        photograph(terminal, "showdown")
    with game("kata-basic", "Ana,bot,bot", 2, (120, 38)) as terminal:
        play_until(terminal, r"turn ([7-9]|\d\d).*Ana, play")
        photograph(terminal, "kata-basic")
