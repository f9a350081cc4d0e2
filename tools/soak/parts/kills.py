"""`kill -9` in the middle of play: three times locally, then once of a server, and so on.

Each program goes on from the files that the last one left.
"""

import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cardgames_tui.games import GAMES
from tests.server.real import Server
from tools.soak.witness import LocalPlayer, play_round, restart, seat_everybody, stored_games

FULL = 200


def run(numbers, tally):
    hosted = [number for number in numbers if number % 4 == 3]
    with TemporaryDirectory() as folder:
        saves = {}
        for number in sorted(set(numbers) - set(hosted)):
            with tally.trial(f"kill {number} (local)"):
                kill_local(Path(folder), saves, number, tally)
        if hosted:
            with Server(folder) as server:
                people = seat_everybody(server)
                for number in hosted:
                    with tally.trial(f"kill {number} (hosted)"):
                        kill_server(server, people, Random(number), tally)
                for one in people:
                    one.close()
            assert "Traceback" not in (server.home / "server" / "server.log").read_text()


def kill_local(home, saves, number, tally):
    """Half of the kills are aimed at a save, which is too short to hit by chance."""
    rng, game = Random(number), list(GAMES)[number % len(GAMES)]
    others = stored_games(home) if (home / "cardgames.db").exists() else {}
    match = saves.pop(game, None)
    start = ("resume", str(match)) if match else ("play", game, "--players", "Ana,bot:random")
    with LocalPlayer(home, *start) as player:
        moves = rng.randint(2, 5)
        player.play_until(lambda: len(player.marks("begun")) >= moves, rng)
        time.sleep(rng.uniform(0, rng.choice([0.0005, 0.05])))
    begun, shown, stored = player.marks("begun"), player.marks("saved"), stored_games(home)
    if match:
        assert begun[0] == others.pop(match)[0]
    mark, over = stored.pop(match := match or max(stored))
    assert mark in (shown[-1], begun[-1])
    assert stored == others
    saves[game] = None if over else match
    tally.counts["local programs killed"] += 1
    tally.counts["of them, between starting a save and showing the move"] += len(begun) > len(shown)
    tally.counts["of them, lost that one move"] += mark != begun[-1]


def kill_server(server, people, rng, tally):
    for _ in range(rng.randint(1, 15)):
        play_round(people, rng)
    for one in people:
        one.move(rng)
    time.sleep(rng.uniform(0, 0.005))
    server.process.kill()
    tally.counts["lines of players' logs found again"] += restart(server, people)
    stored_games(server.home / "server")
    tally.counts[f"servers killed, each with {len(people) // 2} tables"] += 1
