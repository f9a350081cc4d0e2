"""Guests who keep a server's pool busy: some face hard bots, and some review game after game."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

from cardgames_tui.games import GAMES
from tests.server.real import open_table

# They have a process of their own, so that reading their screens delays no key that is timed.
_PROCESSES = multiprocessing.get_context("fork")
_numbers = count()


def _face_a_hard_bot(terminal):
    terminal.until("New table")
    terminal.send("n")
    terminal.until("set up")
    terminal.send(str(list(GAMES).index("kari-ta") + 1))
    terminal.until("Who plays")
    y, row = next(pair for pair in enumerate(terminal.text.split("\n")) if "Seat 2" in pair[1])
    terminal.click(row.index("Seat 2"), y)
    terminal.until("hard", "Hard", pressing="right")
    terminal.send("enter")
    terminal.until("kariqo  ")


def _play_on(terminal):
    """Enter also skips the steps, so the bot is soon asked again."""
    assert terminal.process.poll() is None, terminal.text
    terminal.send("r" if "r rematch" in terminal.text else "enter")
    terminal.pause(0.25)


class Thinkers:
    def __init__(self, server):
        self._server, self._stop = server, _PROCESSES.Event()
        self._guests = 0
        self._seated, self._reviews = _PROCESSES.Value("i"), _PROCESSES.Value("i")

    @property
    def reviews(self):
        """How many have been finished."""
        return self._reviews.value

    @contextmanager
    def at_work(self, hard_tables, reviewers=0):
        """It begins once the hard bots are playing and every reviewer has a game to review."""
        jobs = [self._play_hard] * hard_tables + [self._review] * reviewers
        self._guests = len(jobs)
        names = [f"thinker{next(_numbers)}" for _ in jobs]
        process = _PROCESSES.Process(target=self._run, args=(jobs, names))
        process.start()
        try:
            assert self._all_are_seated(), "a guest could not sit down"
            yield self
        finally:
            self._stop.set()
            process.join()
        assert process.exitcode == 0, "a guest who keeps the pool busy has failed"

    def _all_are_seated(self):
        """Waits. Whoever began early would hold up the others' bots."""
        while self._seated.value < self._guests and not self._stop.wait(0.1):
            pass
        return not self._stop.is_set()

    def _run(self, jobs, names):
        def visit(job, name):
            try:
                with self._server.ssh(name, key=None) as terminal:
                    job(terminal)
            finally:
                self._stop.set()

        with ThreadPoolExecutor(len(jobs)) as guests:
            list(guests.map(visit, jobs, names))

    def _play_hard(self, terminal):
        _face_a_hard_bot(terminal)
        _add_one(self._seated)
        while self._all_are_seated():
            _play_on(terminal)

    def _review(self, terminal):
        open_table(terminal)
        terminal.send("b")
        while "y review" not in terminal.text and not self._stop.is_set():
            _play_on(terminal)
        _add_one(self._seated)
        while self._all_are_seated():
            if "y review" in terminal.text:
                self._see_the_review(terminal)
            _play_on(terminal)

    def _see_the_review(self, terminal):
        terminal.until("· review", pressing="y")
        while "Weighing each decision" in terminal.text:
            if self._stop.is_set():
                return
            terminal.pause(0.25)
        _add_one(self._reviews)
        terminal.send("escape")
        terminal.until("r rematch")
        terminal.until("choose a disc", pressing="r")


def _add_one(counter):
    with counter.get_lock():
        counter.value += 1
