"""Every call that a guest may make: sound, damaged, and with the numbers of somebody else's things.

The caller is a stranger to the two regulars, whose things must stay secret and as they were.
"""

import asyncio
import json
from random import Random

from cardgames_tui.campaign.shipped import shipped_book
from cardgames_tui.decks.files import path_of, read_file
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.link.campaign import NewRun
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.link.hosted.calls import CALLS, types_of
from cardgames_tui.link.hosted.lobby import Call
from cardgames_tui.roster.rivals import ladder
from tests.support.timer import FakeTimer
from tools.soak.mangling import mangled
from tools.soak.regular import evening, move_in
from tools.soak.surroundings import set_apart

FULL, ROUNDS = 200, 4
OF_A_RUN = ("campaign_run", "choose_in_run", "fight_in_run", "keep_run_deck")
OF_A_MATCH = ("recording", "review", "practise", "delete", "go_on_alone")
THEIRS = ("campaign_runs", "ratings", "decks", "progress", "settings")


def run(numbers, tally, rounds=ROUNDS):
    for number in numbers:
        rng = Random(number)
        with tally.trial(f"trial {number}"), set_apart(rng, FakeTimer()):
            move_in(hosted=True)
            asyncio.run(call_all(list(GAMES)[number % len(GAMES)], rng, tally, rounds))


def sound_calls(game, rng):
    """A new call needs a line here."""
    name, number, seat = GAMES[game].load().default_decks[0], rng.randint(1, 5), rng.randrange(3)
    deck = {"game": game, "data": read_file(path_of(game, name)).data, "key": "mine"}
    packs = rng.choice([None, "draft", "sealed"]) if game == "kari-ta" else None
    terms = Terms((game,), "knockout", turn_seconds=300, packs=packs)
    arguments = {
        **dict.fromkeys(("quotas", "competitions", "camp"), ()),
        **dict.fromkeys(("lesson", "decks", "bots", "standings", "ladder", "ratings"), (game,)),
        **dict.fromkeys(("stop_job", "recording", "review", "delete", "go_on_alone"), (number,)),
        **dict.fromkeys(("competition", "begin_competition", "draft_cards"), (number,)),
        **dict.fromkeys(("campaign_run", "fight_in_run", "keep_run_deck"), (number,)),
        **dict.fromkeys(("poll_job", "withdraw", "draft"), (number, seat)),
        **dict.fromkeys(("read_deck", "delete_deck"), (game, rng.choice([name, "secret"]))),
        "practise": [number, seat, "Pass"],
        "keep_drafted_deck": [number, seat],
        "remember": ["a", {"b": 1}],
        "progress": ["lessons"],
        "advance": ["lessons", game, 2],
        "save_deck": [deck],
        "count": [game, True],
        "latest": [None, 0, 5, True],
        "trial": [{"game": game, "deck": deck["data"], "rivals": [name]}],
        "challenge": [game, rng.choice(ladder(game)).key],
        "puzzle": [game, number],
        "profile": [game, "Ana"],
        "organise": [terms, [Entry("", deck=rng.choice([name, None])), *[Entry("", "easy")] * 2]],
        "sign_up": [number, rng.choice([name, None])],
        "add_bot": [number, "easy"],
        "pick": [number, seat, 0, "Rakiki"],
        "build": [number, seat, ["Rakiki"] * seat, False],
        "begin_run": [NewRun(rng.choice(list(shipped_book().starters)), daily=seat == 0)],
        "choose_in_run": [number, 0, seat],
    }
    return [Call(method, encode(list(arguments[method])), 1) for method in CALLS]


async def call_all(game, rng, tally, rounds):
    async with evening(rng, hosted=True) as night:
        ana, database = night.people[0].library, night.rig.hub.house.database
        deck = ana.read_deck(game, GAMES[game].load().default_decks[0])
        ana.save_deck(replace(deck, data=deck.data | {"name": "Secret"}))
        line = night.rig.library("Cy")._line
        own = night.rig.hub.accounts.named("Cy").id
        runs = {number for (number,) in database.rows("SELECT id FROM campaign_runs")}
        matches = {number for (number,) in database.rows("SELECT id FROM matches")}
        matches -= {number for (number,) in database.rows("SELECT match FROM listed")}

        def others_things():
            return [database.rows(f"SELECT * FROM {one} WHERE account != ?", own) for one in THEIRS]

        before = others_things()
        for _ in range(rounds):
            for call in rng.sample(sound_calls(game, rng), len(CALLS)):
                arguments = mangled(call.arguments, rng) if rng.random() < 0.6 else call.arguments
                if not isinstance(arguments, list) or "\\ud800" in json.dumps(arguments):
                    arguments = call.arguments
                reply = line.call(call.method, arguments)
                tally.counts["calls refused" if reply.error else "calls answered"] += 1
                if not reply.error:
                    result = decode(types_of(call.method)[1], reply.result)
                    assert "Secret" not in str(reply.result), call
                    assert call.method not in OF_A_RUN or arguments[0] not in runs, call
                    assert call.method not in OF_A_MATCH or arguments[0] not in matches, call
                    assert call.method != "draft" or result.seat in (None, *result.own), call
                assert others_things() == before, call
                await night.rig.wait()
