"""The public surface, as one line for each thing that a script or a deck may rely on."""

import asyncio
import inspect
import json
import os
from ast import literal_eval
from contextlib import closing
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click
from click.testing import CliRunner

import cardgames_tui
from cardgames_tui import load_deck, new_match, simulate
from cardgames_tui.bots.levels import levels
from cardgames_tui.cli.group import cardgames
from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.games import GAMES
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.ui.plain import (
    campaign,
    competition,
    draft,
    own_things,
    puzzles,
    replay,
    wording,
)
from tests.compatibility.pastimes import play
from tests.support.app import plan_for
from tests.support.observations import observation_promises

MATCH = ("to_act", "outcome", "legal", "play", "view", "suggest", "hint", "observe", "copy")
REQUIRES = " requires only "
PRINTING = [("deck cards", "kari-ta"), ("puzzle", "kanoka", "1"), ("review", "1"), ("review", "2")]
PUBLIC_EVENTS = ("duel", "ended")


@cache
def promises():
    return {
        *_api(),
        *_command(cardgames, "cardgames"),
        *_json(),
        *_printed(),
        *_plain_words(),
        *_games(),
    }


def withdrawn(promised):
    """Anything may be added, and less may be required."""
    current = promises()
    now = dict(line.split(REQUIRES) for line in current if REQUIRES in line)

    def requires_less(line):
        subject, _, needs = line.partition(REQUIRES)
        known = needs and subject in now
        return known and {*literal_eval(now[subject])} <= {*literal_eval(needs)}

    return sorted(line for line in set(promised) - current if not requires_less(line))


def _api():
    for name in cardgames_tui.__all__:
        thing = getattr(cardgames_tui, name)
        if isinstance(thing, type):
            yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:-2])
        else:
            yield from _signature(name, thing)
    match = new_match("kanoka", seed=1)
    for name in MATCH:
        member = getattr(match, name)
        yield from _signature(f"match.{name}", member) if callable(member) else [f"match.{name}"]
    yield from _having("hint", match.hint(match.to_act[0]), "move reason")
    yield from _having("kanoka view", match.view(0), "hand life attacker duel")
    while match.outcome is None:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    yield from _having("outcome", match.outcome, "winners placings reason")
    turns = []
    simulate("kanoka", [lambda turn: turns.append(turn) or turn.moves[0], "easy"], 1, seed=1)
    yield from _having("turn", turns[0], "seat observation moves rng sample")
    yield from _having("deck", load_deck("metru-nui"), "game name format")


def _having(owner, thing, names):
    return (f"{owner}.{name}" for name in names.split() if hasattr(thing, name))


def _signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    yield f"{name} requires only {[one.name for one in parameters if one.default is one.empty]}"
    for at, one in enumerate(parameters):
        if one.kind is not one.KEYWORD_ONLY:
            yield f"{name} takes {one.name} at position {at}"
        if one.kind is not one.POSITIONAL_ONLY:
            yield f"{name} takes {one.name} by name"
        if one.default is not one.empty:
            yield f"{name} takes {one.name}, by default {one.default!r}"


def _command(command, words):
    context = click.Context(command)
    yield f"{words} requires only {[one.opts[-1] for one in command.params if one.required]}"
    for at, one in enumerate(one for one in command.params if isinstance(one, click.Argument)):
        yield f"{words} takes argument {at}" + ", and more" * (one.nargs < 0)
    for one in command.params:
        for flag in (*one.opts, *one.secondary_opts) if isinstance(one, click.Option) else ():
            yield f"{words} {flag}" + " VALUE" * (not one.is_flag) + " ..." * one.multiple
            yield from (f"{words} {flag} {word}" for word in getattr(one.type, "choices", ()))
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from _command(command.get_command(context, name), f"{words} {name}")


def _json():
    with TemporaryDirectory() as folder:
        log = Path(folder) / "log"
        report = simulate("kanoka", ["normal", "random"], 4, seed=1, log=log)
        events = [json.loads(line) for line in log.read_text().splitlines()]
    yield from _keys("report", report.as_dict())
    yield from _having("report object", report, " ".join(report.as_dict()))
    yield from _keys("report", simulate("kari-ta", ["normal"] * 2, 2, seed=1).as_dict())
    for event in events:
        yield from _keys(f"log {event['type']}", event) if event["type"] in PUBLIC_EVENTS else ()


def _printed():
    """The JSON of the other commands, in a home of their own."""
    with TemporaryDirectory() as home, patch.dict(os.environ, CARDGAMES_HOME=home):
        asyncio.run(_finish_two_games())
        for words, *more in PRINTING:
            result = CliRunner().invoke(cardgames, [*words.split(), *more, "--json"])
            yield from _keys(f"{words} JSON", json.loads(result.stdout))


async def _finish_two_games():
    with closing(LocalLibrary()) as library:
        for game, rules in (("kanoka", {"life": 3}), ("showdown", {})):
            play(library.start(plan_for(game, rules=rules)))


def _plain_words():
    """Those that `help` lists, wherever that is."""
    modules = (campaign, competition, own_things, puzzles, replay, wording)
    lists = [one.WORDS for one in modules]
    for entry in chain(*lists, wording.GUEST_WORDS, draft.ALWAYS, *draft.WORDS.values()):
        words = (form.split()[0] for form in entry.split(", "))
        yield from (f"plain mode takes {word}" for word in words if word.islower())


def _keys(path, value):
    if isinstance(value, dict):
        for key, part in value.items():
            yield f"{path}.{key}"
            yield from _keys(f"{path}.{key}", part)
    elif isinstance(value, list):
        for part in value:
            yield from _keys(f"{path}[]", part)


def _games():
    for name, info in GAMES.items():
        game = info.load()
        yield from (f"{name} seats {count}" for count in info.players)
        yield from (f"{name} bot {level}" for level in levels(game))
        yield from observation_promises(name)
        shipped = (shipped_decks() / info.deck_family).glob("*.json")
        yield from (f"{name} deck {path.stem}" for path in shipped)
        yield from (f"{name} pool card {card}" for card in pool_cards(name))
        for rule in game.house_rules.options():
            yield f"{name} rule {rule.key}"
            words = () if isinstance(rule.values, range) else rule.values
            yield from (f"{name} rule {rule.key}={word}" for word in words)
        yield from _deck_words(f"{info.deck_family} deck file", shape_of(game.deck))


def _deck_words(path, shape):
    yield from (f"{path} = {word}" for word in shape.words)
    if shape.kind == "object":
        yield f"{path} requires only {[key for key, one in shape.fields.items() if one.required]}"
    for key, part in shape.fields.items():
        yield f"{path}.{key}"
        yield from _deck_words(f"{path}.{key}", part)
    if shape.items is not None:
        yield from _deck_words(f"{path}[]", shape.item)
