import json

import pytest

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.raka.art import paint_face
from cardgames_tui.ui.games.raka.words import rank_face
from cardgames_tui.ui.look.look import Look

SHIPPED = shipped_decks() / "raka" / "playing-cards.json"


def painted(rule, size=(14, 8)):
    area = Area.blank(*size)
    area.canvas.look = Look(colours="none")
    paint_face(area, rank_face(rule, rule.cards()[0]))
    return area.canvas.text().split("\n")


@pytest.mark.parametrize(("size", "rows"), [((11, 6), 3), ((22, 11), 6)])
def test_every_shipped_rank_has_a_picture_of_its_own_even_without_colour(size, rows):
    shapes = {"".join(painted(rule, size)[1 : 1 + rows]) for rule in load_deck(SHIPPED).ranks}
    assert len(shapes) == 13
    assert all("█" in shape for shape in shapes)


def test_a_rank_with_no_picture_shows_its_pips():
    three = load_deck(SHIPPED).ranks[1].model_copy(update={"picture": (), "small_picture": ()})
    assert "".join(painted(three)[1:4]).count("♠") == 3


def test_a_faulty_picture_is_refused_with_its_card_and_row(tmp_path):
    data = json.loads(SHIPPED.read_text())
    data["ranks"][2]["small_picture"][3] = "rr"
    (tmp_path / "mine.json").write_text(json.dumps(data))
    with pytest.raises(DeckError, match="Armor › small_picture: row 4 has 2 letters, but needs 8"):
        load_deck(tmp_path / "mine.json")
