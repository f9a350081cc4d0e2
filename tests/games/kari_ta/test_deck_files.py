import json

import pytest

from cardgames_tui import load_deck, new_match
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.games.kari_ta.text.wording import rules_text
from tests.games.kari_ta.scenario import ability, creature, effect, equipment


def deck_with(tmp_path, card=None, drop=0):
    """The Kitadori, with one card added or some taken away."""
    data = load_deck("kitadori").model_dump(mode="json", exclude_defaults=True)
    data["cards"] = data["cards"][drop:] + ([{"name": "Newt", **card}] if card else [])
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(data))
    return path


def unit(*texts, **fields):
    return {"kind": "creature", "kariqo": 1, "abilities": [*map(ability, texts)]} | fields


def spell(*texts, **fields):
    return {"kind": "effect", "abilities": [*map(ability, texts)]} | fields


FAULTS = [
    (spell("damge enemy 2"), "unknown verb 'damge'; did you mean 'damage'?"),
    (spell("damage enmy 2"), "unknown target 'enmy'; did you mean 'enemy'?"),
    (unit("on_attak heal you 1"), "did you mean 'on_attack'?"),
    (
        spell("draw enemy_unit 1"),
        "cannot have the target 'enemy_unit' here; choose you or opponent",
    ),
    (spell("stun enemy"), "cannot have the target 'enemy' here; choose"),
    (spell("heal self 1"), "cannot have the target 'self' here; choose"),
    (unit("on_play damage enemy_unit 1"), "cannot have the target 'enemy_unit' here; choose"),
    (unit("on_hold damage foe 1"), "cannot have the target 'foe' here; choose"),
    (unit("on_death heal self 1"), "cannot have the target 'self' here; choose"),
    (unit("on_play counter hidden_effects"), "use it on an Effect"),
    (unit("ongoing modify_attack strongest_enemy -1"), "cannot have the target"),
    (spell("damage opponent 1", "stun enemy_unit"), "give them the same 'target'"),
    (spell("counter effect", "reveal effect"), "no one target suits"),
    (spell("damage enemy"), "needs an 'amount' of at least 1"),
    (spell("modify_attack any_unit"), "other than 0"),
    (spell("destroy enemy_unit 2"), "remove 'amount'"),
    (spell("damage enemy 21"), "must be at most 20"),
    (spell("damage enemy 1 for_good"), "remove 'duration'"),
    (spell("stun enemy_unit for_good"), "choose this_round or next_round"),
    (spell("ongoing damage enemy 1", rounds=2), "use the trigger 'each_round'"),
    (spell("each_round damage enemy 1"), "add 'rounds'"),
    (spell("damage enemy 1", rounds=2), "remove 'rounds'"),
    (spell("on_death damage enemy 1"), "choose on_activate, each_round or ongoing"),
    (spell(), "at least one entry under 'abilities'"),
    (spell("draw you 1", attack=1), "remove 'attack'"),
    (unit("draw you 1"), "give 'draw' a 'trigger'"),
    (unit("on_play draw you 1 chain_card"), "change 'per'"),
    (unit(kariqo=0), "'kariqo' of at least 1"),
    (unit(attack=-1), "'attack' of at least 0"),
    (unit(attack=True), "whole number"),
    (unit(rounds=1), "remove 'rounds'"),
    (unit(keywords=["swift", "swift"]), "remove one"),
    (unit(copies=4), "must be at most 3"),
    (unit(kind="figure", copies=2), "keep just one"),
    ({"kind": "equipment"}, "does nothing; give it"),
]


@pytest.mark.parametrize(("card", "fix"), FAULTS, ids=[fix[:30] for _, fix in FAULTS])
def test_a_bad_card_is_refused_before_the_game_with_its_name_and_the_fix(tmp_path, card, fix):
    with pytest.raises(DeckError) as refusal:
        new_match("kari-ta", decks=deck_with(tmp_path, card))
    assert any("Newt" in line and fix in line for line in str(refusal.value).splitlines())


def test_a_second_entry_cannot_get_round_the_limit_on_copies(tmp_path):
    with pytest.raises(DeckError, match="'HUNTER' is listed 2 times; list it once"):
        load_deck(deck_with(tmp_path, unit(name="HUNTER")))


def test_a_deck_has_30_to_60_cards(tmp_path):
    with pytest.raises(DeckError, match="27 cards, but needs 30 to 60; add 3"):
        load_deck(deck_with(tmp_path, drop=1))
    path = tmp_path / "big.json"
    cards = [unit(name=f"Newt {number}", copies=3) for number in range(20)]
    header = {"game": "kari-ta", "format": 1, "name": "Big"}
    path.write_text(json.dumps(header | {"cards": cards}))
    assert load_deck(path).contents() == "60 cards"
    path.write_text(json.dumps(header | {"cards": [*cards, unit(name="Eft")]}))
    with pytest.raises(DeckError, match="61 cards, but needs 30 to 60; remove 1"):
        load_deck(path)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (creature(1, 1), ""),
        (creature(1, 1, "swift", "on_death draw you 2"), "Swift. On death: draw 2 cards."),
        (equipment(2, -1, "guardian"), "+2 attack, −1 kariqo. Guardian."),
        (
            creature(1, 1, "each_round modify_attack self 1 for_good"),
            "Each round: gain +1 attack for good.",
        ),
        (
            effect("stun enemy_unit next_round", "damage enemy_unit 2 chain_card"),
            "Stun an enemy unit this round and the next and deal 2 to it per card in this chain.",
        ),
        (
            effect("ongoing modify_kariqo opponent_units -1", rounds=1),
            "Ongoing: give all units of an opponent −1 kariqo. Lasts 1 round.",
        ),
        (effect("counter effect"), "Cancel an activated enemy effect or chain."),
        (effect("discard opponent 1"), "Make an opponent discard 1 card at random."),
    ],
)
def test_rules_text_is_made_from_the_data(card, text):
    assert rules_text(card) == text
