"""Decks of cards drawn at random from the whole vocabulary."""

from random import Random
from typing import get_args

import pytest
from pydantic import ValidationError

from cardgames_tui.games.kari_ta.rules import vocabulary as words
from cardgames_tui.games.kari_ta.rules.cards import Card, KariTaDeck
from cardgames_tui.games.kari_ta.rules.forecast import forecast
from cardgames_tui.games.kari_ta.text.wording import rules_text
from tests.contract.kits.kari_ta import cards
from tests.support.matches import NAMES, dealt, random_decisions

TRIBES = [None, "beast", "outlaw"]


def any_ability(rng, kind):
    triggers = words.EFFECT_TRIGGERS if kind == "effect" else get_args(words.Trigger)[1:]
    trigger = rng.choice(triggers)
    verb = rng.choice(words.MODIFIERS if trigger == "ongoing" else get_args(words.Verb))
    target = rng.choice(words.possible_targets(kind, trigger, verb) or ["you"])
    fields = {"trigger": trigger, "verb": verb, "target": target}
    if verb in words.COUNTED_VERBS:
        fields["amount"] = rng.choice([-3, -1, 2] if verb in words.MODIFIERS else [1, 2, 4])
        fields["per"] = rng.choice([None] * 6 + list(get_args(words.Per)))
    if trigger != "ongoing":
        fields["duration"] = rng.choice(words.VERB_DURATIONS.get(verb, [None]))
    if verb in words.FINDING_VERBS:
        fields["find"] = rng.choice(get_args(words.Find))
    if verb == "summon":
        fields["token"] = rng.choice(get_args(words.Token))
    if rng.random() < 0.3:
        fields["only_if"] = rng.choice(get_args(words.Condition))
    if any(fields.get(key) in tribal for key, tribal in words.TRIBAL_WORDS.items()):
        fields["tribe"] = rng.choice(TRIBES)
    return fields


def any_card(rng, name):
    kind = rng.choice(["creature", "creature", "effect", "effect", "equipment"])
    while True:
        fields = {"abilities": [any_ability(rng, kind) for _ in range(rng.randint(1, 3))]}
        if kind == "effect":
            fields["rounds"] = rng.choice([None, 2])
        else:
            fields |= {"attack": rng.randint(-1, 4), "kariqo": rng.randint(-1, 5)}
            fields["tribe"] = rng.choice(TRIBES) if kind == "creature" else None
            fields["keywords"] = rng.sample(get_args(words.Keyword), rng.randint(0, 2))
        try:
            return Card(name=name, kind=kind, copies=2, **fields)
        except ValidationError:
            continue


def any_game(seed):
    """Every deck uses the same names for different cards."""
    rng, players = Random(seed), 2 + seed % 3
    decks = [
        KariTaDeck(
            game="kari-ta",
            format=1,
            name="Any",
            cards=[any_card(rng, f"Card {number}") for number in range(15)],
        )
        for _ in range(players)
    ]
    return dealt("kari-ta", players, seed, decks, {"kariqo": 20, "round_limit": 15})


def check_any_game(seed):
    referee, rng = any_game(seed), Random(seed)
    rules, state, dealt_cards = referee.controller, referee.state, cards(referee.state)
    assert all(rules_text(card).endswith(".") for card in referee.setup.decks[0].cards)

    def watch(event):
        event.describe(NAMES)
        assert state.tier or event.type not in ("ability", "death")
        if event.type == "roll":
            assert all(unit.left > 0 for unit in state.units())

    referee.watcher = watch
    for seat, move in random_decisions(referee, seed):
        assert all(unit.attack >= 0 for unit in state.units())
        pairs = [attacker for unit in state.units() for attacker in unit.diverts]
        assert len(set(pairs)) == len(pairs)
        assert state.prepared_cards() <= 5
        assert all(len(side.units) <= 5 for side in state.sides)
        if rng.random() < 0.2:
            view = referee.view(seat)
            choices = rules.prompt(view).choices
            assert move in [choice.move for choice in choices]
            assert len({choice.label for choice in choices}) == len(choices)
            assert len({str(choice.move) for choice in choices}) == len(choices)
            assert rules.view(rules.sample(view, rng), seat) == view
            assert len(forecast(rules.catalogue, rules.rules, view, move).kariqo) == len(view.sides)
    assert cards(state) == dealt_cards
    assert state.round <= 15


@pytest.mark.parametrize("seed", range(18))
def test_no_combination_of_abilities_loops_or_breaks_the_table(seed):
    check_any_game(seed)
