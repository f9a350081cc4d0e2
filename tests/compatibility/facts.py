"""What a player would notice of what is stored. None of it depends on how it is held."""

import json
import shutil
import zlib
from pathlib import Path

from cardgames_tui.games import GAMES
from cardgames_tui.puzzles.catalogue import GAME_IDS, puzzles_of
from cardgames_tui.puzzles.progress import STATUSES, TOPIC, score
from cardgames_tui.table.race import Race

RELEASES = sorted(
    (Path(__file__).parent / "releases").glob("*/"),
    key=lambda folder: [int(part) for part in folder.name.split(".")],
)


def games_of(release):
    return list(json.loads((release / "expected.json").read_text())["saves"])


def unpacked(release, home):
    """Copy a release's files to a home, and return what they held when they were written."""
    shutil.copytree(release / "home", home, dirs_exist_ok=True)
    return json.loads((release / "expected.json").read_text())


def play_on(live_match, moves=100_000):
    """The normal bot takes every seat."""
    referee = live_match.referee
    race, levels = Race(referee), ["normal"] * len(live_match.players)
    for _ in range(moves):
        if referee.outcome is not None:
            break
        if referee.now is not None:
            race.look(levels)
            race.step(levels)
        else:
            seat = referee.to_act[0]
            referee.play(seat, referee.bot_turn(seat, "normal").decide())
    live_match.recorder.take_fresh()
    live_match.save()


def _digest(lines):
    lines = [line for line in lines if line]
    return f"{len(lines)} lines, crc {zlib.crc32(' '.join(lines).encode()):08x}"


def of_live_match(live_match):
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


def of_run(run):
    return {
        "map": [[spot.sign for spot in column] for column in run.map],
        "path": list(run.path),
        "phase": run.page.phase,
        "numbers": [run.kariqo, run.full_kariqo, run.amber, run.deck_size, len(run.boons)],
    }


def of_competition(progress):
    results = progress.competition.results
    return {
        "names": list(progress.names),
        "results": [[one.kind, one.entrant, one.match] for one in results],
        "due": [list(fixture.seats) for fixture in progress.due],
    }


def of_draft(view):
    seats = [[seat.name, seat.taken] for seat in view.seats]
    return {"seats": seats, "pack": sorted(view.pack), "picks": sorted(view.picks)}


def of_review(review):
    """Not its marks, which a later release may work out again."""
    return [[move.number, move.seat] for move in review.moves]


def of_verdicts(library, match):
    rows = library._database.rows("SELECT decision FROM verdicts WHERE match = ?", match)
    return sorted(decision for (decision,) in rows)


def of_deck(deck):
    return {"name": deck.name, "cards": {card.name: card.copies for card in deck.cards}}


def of_listed_deck(deck):
    """Not whether it is fair, which goes by the points of the day."""
    return f"{deck.contents}. {deck.description}"


def of_standing(library):
    progress = library.progress(TOPIC)
    puzzles = [one for game in GAME_IDS for one in puzzles_of(game) if score(progress, one)]
    people = [(game, one) for game in GAMES for one in library.ratings(game) if one.games]
    return {
        "ratings": [[game, one.name, one.games, one.rating] for game, one in people],
        "rivals": [[one.key, one.wins, one.standing] for one in library.ladder("raka")[:3]],
        "puzzles": {one.title: STATUSES[score(progress, one)] for one in puzzles},
    }
