import json
from typing import get_args

import pytest

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.decks.writer import write_deck
from cardgames_tui.engine.pictures import LETTERS
from cardgames_tui.games.kari_ta.rules.cards import MOST_CARDS, TOKEN_CARDS, Card
from cardgames_tui.games.kari_ta.rules.vocabulary import Art
from cardgames_tui.server.lobby.limits import DECK_BYTES
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kari_ta.art import paint_art, rows_of, stock
from cardgames_tui.ui.look.look import Look

SMALL = ["rr....yy", *["........"] * 4, "b......."]
LARGE = ["rryr.g..s......."] + ["ryyy.g.........."] + ["." * 16] * 10


def newt(**fields):
    return Card(name="Newt", kind="creature", kariqo=1, **fields)


def shipped_data(name="kitadori"):
    return load_deck(name).model_dump(mode="json", exclude_defaults=True)


def painted(card, scale=1, **look):
    area = Area.blank(8 * scale, 3 * scale)
    area.canvas.look = Look(**look)
    paint_art(area, card, scale)
    return area.canvas.text()


@pytest.mark.parametrize("name", get_args(Art))
def test_every_art_that_a_deck_may_name_is_a_valid_picture_that_fills_its_frame(name):
    drawn = newt(picture=stock(name, 2), small_picture=stock(name, 1))
    for scale in (1, 2):
        assert painted(newt(art=name), scale) == painted(drawn, scale)
    assert all(painted(drawn).split("\n"))


@pytest.mark.parametrize("letter", LETTERS)
def test_every_letter_but_the_dot_is_painted(letter):
    assert painted(newt(small_picture=[letter * 8] * 6)).count("█") == 24 * (letter != ".")


def test_a_small_picture_alone_is_doubled():
    rows = rows_of(newt(small_picture=SMALL, art="fire"), 2)
    assert rows == ("rrrr........yyyy",) * 2 + ("." * 16,) * 8 + ("bb" + "." * 14,) * 2


def test_a_large_picture_alone_is_halved_and_keeps_lines_but_not_specks():
    assert rows_of(newt(picture=LARGE, art="fire"), 1) == ("ryg.....", *["........"] * 5)


def test_a_card_with_both_pictures_shows_each_at_its_size():
    card = newt(picture=LARGE, small_picture=SMALL)
    assert (rows_of(card, 1), rows_of(card, 2)) == (tuple(SMALL), tuple(LARGE))


def test_without_colour_dark_marks_are_holes():
    assert painted(newt(small_picture=["ssfssfss"] * 6), colours="none").startswith("██ ██ ██")


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"picture": SMALL}, "picture: has 6 rows, but needs 12 of 16 letters each."),
        ({"picture": LARGE * 2}, "picture: has 24 rows, but needs 12 of 16 letters each."),
        ({"picture": [*LARGE[:11], "rr"]}, "picture: row 12 has 2 letters, but needs 16."),
        ({"small_picture": ["r" * 9] * 6}, "small_picture: row 1 has 9 letters, but needs 8."),
        ({"small_picture": ["rr.x..zz"] * 6}, "row 1 has the unknown letter 'x'; choose 'r', 'y',"),
        ({"small_picture": [*SMALL[:5], 7]}, "entry 6: must be text in quotes"),
        ({"picture": "beast"}, "picture: must be a list in [ ]."),
    ],
)
def test_a_faulty_picture_is_refused_with_its_card_and_row(tmp_path, fields, fault):
    data = shipped_data()
    data["cards"].append({"name": "Newt", "kind": "creature", "kariqo": 1} | fields)
    (tmp_path / "mine.json").write_text(json.dumps(data))
    with pytest.raises(DeckError) as caught:
        load_deck(tmp_path / "mine.json")
    assert "cards › Newt › " in str(caught.value)
    assert fault in str(caught.value)


def test_a_saved_deck_keeps_its_pictures_with_a_line_for_each_row(tmp_path):
    working = WorkingDeck.open(shipped_decks() / "kari-ta" / "kitadori.json")
    working.put(("cards", 0), working.data["cards"][0] | {"small_picture": SMALL})
    write_deck(tmp_path / "mine.json", working.info, working.data)
    assert load_deck(tmp_path / "mine.json") == working.deck()
    assert '\n      "rr....yy",\n      "........",\n' in (tmp_path / "mine.json").read_text()


# Shipped.


def shipped_cards():
    return [card.entry() for card in pool_cards("kari-ta").values()]


@pytest.mark.parametrize("key", ["picture", "small_picture"])
def test_every_pool_card_and_token_has_a_picture_of_its_own_even_without_colour(key):
    cards = [*shipped_cards(), *TOKEN_CARDS.values()]
    assert all(getattr(card, key) for card in cards)
    shapes = {painted(card, 1 + (key == "picture"), colours="none") for card in cards}
    assert len(shapes) == len(cards)


def test_a_server_takes_the_largest_deck_that_shipped_cards_make():
    cards = [card.model_dump(exclude_defaults=True) for card in set(shipped_cards())]
    cards.sort(key=lambda card: len(json.dumps(card)))
    assert len(json.dumps(shipped_data() | {"cards": cards[-MOST_CARDS:]})) <= DECK_BYTES
