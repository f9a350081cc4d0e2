import tempfile
from contextlib import ExitStack

from tests.server.real import Server, move_to, open_table, take_seat
from tools.screenshots.camera import photograph


def say(terminal, text):
    terminal.send("/", text)
    terminal.pause(0.3)
    terminal.send("enter")
    terminal.pause(0.3)


def run():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, ExitStack() as stack:
        names = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")
        ana, bo, cy, di, ed, flo = (
            stack.enter_context(server.ssh(name, size=(110, 34))) for name in names
        )
        for terminal in (ana, bo, cy, di, ed, flo):
            terminal.until("New table")
        say(bo, "Raka, anybody? I have a seat free.")
        say(ed, "After one Showdown.")
        say(ana, "I have never played it. I'm in!")
        open_table(bo, 3)
        take_seat(di, open_table(cy, 2))
        open_table(ed, 4)
        ana.until("1 seat free   Ed")
        move_to(ana, "Raka")
        ana.until("join")
        photograph(ana, "lobby")
