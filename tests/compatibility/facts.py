"""What a player would notice of a match. None of it depends on the shape of a state or a view."""

import json
import shutil
import zlib
from pathlib import Path

RELEASES = sorted((Path(__file__).parent / "releases").glob("*/"))


def games_of(release):
    return list(json.loads((release / "expected.json").read_text())["saves"])


def unpacked(release, home):
    """Copy a release's files to a home, and return what they held when they were written."""
    shutil.copytree(release / "home", home, dirs_exist_ok=True)
    return json.loads((release / "expected.json").read_text())


def _digest(lines):
    lines = [line for line in lines if line]
    return f"{len(lines)} lines, crc {zlib.crc32(' '.join(lines).encode()):08x}"


def of_sitting(live_match):
    referee = live_match.referee
    return {
        "players": [f"{player.name}:{player.bot}" for player in live_match.players],
        "decks": [deck.name for deck in referee.setup.decks],
        "length": referee.controller.length(referee.state),
        "scores": list(referee.controller.scores(referee.state)),
        "legal moves": {str(seat): len(referee.legal(seat)) for seat in referee.to_act},
        "logs": {str(eyes): _digest(log) for eyes, log in live_match.recorder.logs.items()},
    }


def of_replay(replay):
    ending, tracks = replay.ending, replay.tracks
    return {
        "game": replay.info.id,
        "result": ending and [list(ending.outcome.winners), ending.outcome.reason, ending.seed],
        "frames": {str(eyes): len(track) for eyes, track in tracks.items()},
        "logs": {str(eyes): _digest(one.text for one in track) for eyes, track in tracks.items()},
    }
