"""Any deck that validates plays to an end."""

from random import Random

import pytest
from pydantic import ValidationError

from cardgames_tui import SetupError
from cardgames_tui.decks.editing import values_of, with_value
from cardgames_tui.decks.entries import entry_models
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.games import GAMES
from cardgames_tui.ui.screens.workshop.rows import Rows
from tests.support.matches import dealt, random_decisions


def random_edit(editor, data, rng, names):
    row = rng.choice([row for row in Rows(editor, data, folded=True) if row.kind != "heading"])
    shape = editor.shape.at(row.path)
    if row.kind == "choice":
        values = values_of(shape)
        return editor.change(
            data, row.path, rng.choice([values[0], values[-1], *rng.choices(values, k=3)])
        )
    if row.kind == "flag":
        return editor.change(data, row.path, rng.sample(shape.item.words, rng.randint(0, 2)))
    if row.kind == "add" and shape.kind == "map":
        return editor.change(data, (*row.path, rng.choice(names)), rng.randint(-99, 99))
    if row.kind in ("add", "entry") and "game" not in data:
        place = (row.path[0], len(data.get(row.path[0], ())) if row.kind == "add" else row.path[1])
        inner = Rows(editor, data, folded=False)
        deeper = [one for one in inner if one.path[:2] == place and one.kind == "choice"]
        if not deeper:
            return editor.change(data, place, editor.new_entry(place[:1]))
        for one in deeper:
            data = (
                editor.change(data, one.path, rng.choice(values_of(editor.shape.at(one.path))))
                or data
            )
    return data


def strange_deck(info, rng):
    """A shipped deck after many random edits, each kept only if the deck is still valid."""
    working = WorkingDeck.open(rng.choice(list(deck_files(info).values())))
    keys = list(entry_models(info))
    names = [entry.get("name") for key in keys for entry in working.data[key]]
    for _ in range(80):
        data, key = working.data, rng.choice(keys)
        at = rng.randrange(len(data[key]))
        if rng.random() < 0.1:
            changed = random_edit(working.editor(), data, rng, names)
        elif entry := random_edit(working.editor(key), data[key][at], rng, names):
            changed = with_value(
                data, working.shape, (key, at), entry if rng.random() < 0.95 else None
            )
        else:
            continue
        try:
            working.model.model_validate(changed)
        except ValidationError:
            continue
        working.put((), changed)
    return working.model.model_validate(working.data)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("info", GAMES.values(), ids=list(GAMES))
def test_a_strange_deck_plays_to_an_end_or_is_refused_before_the_deal(info, seed):
    rng = Random(seed)
    deck = strange_deck(info, rng)
    assert all(
        info.load().listing.summarise(e).title for k in entry_models(info) for e in getattr(deck, k)
    )
    for players in {info.players[0], info.players[-1]}:
        try:
            referee = dealt(info.id, players, seed, decks=deck)
        except SetupError as error:
            assert deck.name in str(error)
            continue
        for number, (seat, _) in enumerate(random_decisions(referee, seed)):
            if number % 10 == 0:
                assert referee.controller.prompt(referee.view(seat)).choices
                assert referee.bot_turn(seat, "normal").decide() in referee.legal(seat)
        assert referee.outcome.reason
