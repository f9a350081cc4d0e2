"""The README's first picture: four ways of playing, side by side."""

from PIL import Image

from tests.support.terminal import CARDGAMES, Terminal
from tools.screenshots.camera import developed, save
from tools.screenshots.player import game, play_until

SIZE, CELL, GAP = (100, 30), 9, 8


def screens():
    with game("kari-ta", "Ana,bot", 6, SIZE) as terminal:
        play_until(terminal, r"round [4-9].*Ana, play cards")
        yield terminal
    with Terminal([*CARDGAMES, "campaign", "--seed", "7"], SIZE) as terminal:
        terminal.until("set out")
        terminal.send("3")
        terminal.until("go there")
        yield terminal
    with Terminal([*CARDGAMES, "rivals", "raka"], SIZE) as terminal:
        terminal.until("play Dob")
        yield terminal
    with game("kanoka", "Ana,bot", 8, SIZE) as terminal:
        play_until(terminal, "wins!")
        terminal.send("y")
        terminal.until("Luck")
        yield terminal


def run():
    width, height = SIZE[0] * CELL + GAP, SIZE[1] * 2 * CELL + GAP
    sheet = Image.new("RGB", (2 * width - GAP, 2 * height - GAP), "grey")
    for at, terminal in enumerate(screens()):
        terminal.pause(0.5)
        sheet.paste(developed(terminal.screen, CELL), (at % 2 * width, at // 2 * height))
    save(sheet, "tour")
