"""Decks that name the pool's cards, and which decks are fair."""

import json

import pytest

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks.fairness import advice_on
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.pool import cost_of, deck_cost, pool_cards, why_unfair
from cardgames_tui.games import find_game

POOL = pool_cards("kari-ta")
SHIPPED = list(deck_files(find_game("kari-ta")))
BEST = (
    "1 Altara Krieus,3 Betrayal,3 Bolt Tower,3 Ember Pot,3 Flash Flood,1 Herd Mother,1 Huntmother,"
    "1 Iron Colossus,1 Makira Chakri,3 Old Tusker,1 Pale Fang,1 Piston Arm,3 Rakiki Bull,"
    "1 Spring Oracle,1 The Exile,3 Wildfire"
)


@pytest.fixture
def kitadori_with(tmp_path):
    """With this entry in the place of Hunter."""

    def load(entry):
        data = load_deck("kitadori").model_dump(mode="json", exclude_defaults=True)
        data["cards"] = [
            entry | {"copies": card["copies"]} if card["name"] == "Hunter" else card
            for card in data["cards"]
        ]
        (tmp_path / "mine.json").write_text(json.dumps(data))
        return load_deck(tmp_path / "mine.json")

    return load


@pytest.mark.parametrize("name", ["Hunter", "hunter", " HUNTER "])
def test_a_name_alone_stands_for_the_pools_card(kitadori_with, name):
    assert kitadori_with({"name": name}) == load_deck("kitadori")


def test_a_name_that_the_pool_lacks_is_refused_with_the_nearest(kitadori_with):
    with pytest.raises(DeckError) as refusal:
        kitadori_with({"name": "Huntr"})
    (only,) = str(refusal.value).splitlines()
    assert only.endswith("the pool has no card 'Huntr'; did you mean 'Hunter'?")


def test_the_pools_files_are_not_decks():
    assert {path.parent.name for path in deck_files(find_game("kari-ta")).values()} == {"kari-ta"}


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_deck_is_fair(name):
    assert why_unfair(load_deck(name)) == []


@pytest.mark.parametrize("name", SHIPPED)
def test_every_card_of_a_shipped_deck_has_what_its_text_needs(name):
    assert advice_on(load_deck(name)) == ""


@pytest.mark.parametrize(
    ("cards", "advice"),
    [
        ("2 Spring Rite", " 'Spring Rite' has no Keeper to work with."),
        ("2 Spring Rite,1 Herder", ""),
        ("1 Pack Runner", " 'Pack Runner' has no second copy to work with."),
        ("2 Pack Runner", ""),
        ("1 Steam Wraith", " 'Steam Wraith' has no other Spirit to work with."),
        ("1 Steam Wraith,1 Vigil", ""),
        ("1 Test Pilot,1 Valve Turner", " 'Test Pilot' has no equipment to work with."),
        ("1 Valve Turner", " 'Valve Turner' has no effect to work with."),
    ],
)
def test_a_card_whose_text_has_nothing_to_work_with_is_pointed_out(tmp_path, cards, advice):
    rest = "Hunter,Trail Scout,Firebrand,Rebel,Saboteur,Looter,Salvager,Apprentice,Tracker,Rakiki"
    lines = [*cards.split(","), *(f"3 {name}" for name in rest.split(","))]
    (tmp_path / "mine.txt").write_text("\n".join(lines))
    assert advice_on(load_deck(tmp_path / "mine.txt")) == advice


def test_a_card_may_look_different_and_still_be_the_pools(kitadori_with):
    deck = kitadori_with(POOL["Hunter"].data() | {"flavour": "Mine.", "picture": []})
    assert deck_cost(deck) == deck_cost(load_deck("kitadori"))


@pytest.mark.parametrize("change", [{"attack": 9}, {"keywords": ["swift"]}])
def test_a_pool_cards_name_does_not_make_other_rules_fair(kitadori_with, change):
    deck = kitadori_with(POOL["Hunter"].data() | change)
    assert why_unfair(deck) == ["'Hunter' does not have the rules of the pool's card."]


def test_a_renamed_card_is_not_the_pools_since_names_limit_copies(kitadori_with):
    deck = kitadori_with(POOL["Hunter"].data() | {"name": "Hunter II"})
    assert why_unfair(deck) == ["'Hunter II' is not a card of the pool."]


def test_a_pile_of_the_best_cards_is_legal_and_over_budget(tmp_path):
    (tmp_path / "best.txt").write_text(BEST.replace(",", "\n"))
    points = sum(int(line[0]) * POOL[line[2:]].points for line in BEST.split(","))
    assert why_unfair(load_deck(tmp_path / "best.txt")) == [
        f"It costs {points} points, {points - 300} over the budget of 300 for 30 cards."
    ]


def test_the_budget_grows_with_the_deck():
    cards = load_deck("kitadori").cards + load_deck("matari").cards
    assert cost_of("kari-ta", cards).budget == 600


def test_a_game_with_no_pool_has_no_unfair_decks():
    assert (deck_cost(load_deck("dojo")), why_unfair(load_deck("dojo"))) == (None, [])
