"""The README's animation: a few seconds of each game."""

from tests.support.terminal import CARDGAMES, Terminal
from tools.screenshots.film import Film
from tools.screenshots.player import game, lit_key, play_until

SIZE = (120, 38)


def run():
    film = Film()
    with Terminal(CARDGAMES, SIZE) as terminal:
        terminal.until("quit")
        film.still(terminal, 1.2)
        terminal.send("2")
        terminal.until("Set up a game")
        film.still(terminal, 1.2)
    with game("kari-ta", "Ana,bot", 4, SIZE, "fast") as terminal:
        play_until(terminal, r"round [4-9].*Confirm the pairs")
        film.still(terminal, 1)
        film.roll(terminal, 2.2, "e")
    with game("raka", "Ana,bot", 3, SIZE, "fast") as terminal:
        play_until(terminal, r"turn [3-9].*Ana, prepare")
        film.still(terminal, 1)
        film.roll(terminal, 1, "~", "enter")
    with game("showdown", "Ana,bot", 9, SIZE, "normal") as terminal:
        terminal.until("space resume")
        terminal.send("space")
        terminal.until("◂")
        for _ in range(4):
            film.roll(terminal, 0.5, lit_key(terminal))
    with game("kanoka", "Ana,bot:easy", 7, SIZE, "fast", ["life=6"]) as terminal:
        play_until(terminal, "duel 7.*to attack with")
        film.still(terminal, 0.8)
        film.roll(terminal, 3.6, "~", "enter")
        film.still(terminal, 0.8)
    film.save("demo")
