"""No word on the table is cut."""

import re
from typing import get_args

import pytest

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.games.kari_ta.rules.cards import TOKEN_CARDS
from cardgames_tui.games.kari_ta.rules.vocabulary import Condition, Trigger, Verb
from cardgames_tui.games.kari_ta.text.wording import rules_text
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kari_ta import gists
from cardgames_tui.ui.games.kari_ta.faces import Numbers, close_up, paint_face, printed
from cardgames_tui.ui.games.kari_ta.layout import spread
from tests.games.kari_ta.crowded import crowd
from tests.games.kari_ta.scenario import ANA, BO, Table, creature, effect, equipment
from tests.support.matches import dealt
from tests.support.staged import board_for, bots_moves, decision, during, painted, shots_of

CUT_OR_SHORTHAND = re.compile(r"…|\batk\b|\(\d+/\d+")
SIZES = [(80, 24), (100, 30)]
DECKS = sorted(path.stem for path in (shipped_decks() / "kari-ta").glob("*.json"))


def shipped_cards():
    return [*(card.entry() for card in pool_cards("kari-ta").values()), *TOKEN_CARDS.values()]


def scenes(referee):
    """Every decision of the first seat, and the end of every step."""
    board = board_for(referee)
    for seat, move in bots_moves(referee):
        if seat == 0:
            scene = decision(board, referee)
            board.point_at(move)
            yield board, scene
        for shot in filter(board.step_seconds, shots_of(referee, seat, move)):
            yield board, during(shot, 1)


@pytest.mark.parametrize("at", range(0, len(DECKS), 3))
def test_nothing_is_cut_in_a_game_for_two(at):
    referee = dealt("kari-ta", seed=at, decks=[DECKS[at], DECKS[at - 1]])
    tables = [painted(board, scene, size) for board, scene in scenes(referee) for size in SIZES]
    assert len(tables) > 100
    assert [table for table in tables if CUT_OR_SHORTHAND.search(table)] == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("stage", ["prepare", "orders"])
def test_nothing_is_cut_on_the_fullest_table_whatever_is_in_focus(stage, size):
    referee = dealt("kari-ta")
    crowd(referee, stage)
    board = board_for(referee)
    scene = decision(board, referee)
    for choice in scene.ask.prompt.choices[::3]:
        board.point_at(choice.move)
        assert "…" not in painted(board, scene, size)


def test_every_shipped_card_says_something_when_it_is_smallest_and_all_in_close_up():
    for card in shipped_cards():
        face, small = printed(card), Area.blank(15, 4)
        paint_face(small, face)
        text = " ".join(small.canvas.text().replace("│", " ").split())
        assert "…" not in text
        if " " not in card.name or len(card.name) <= 13:
            assert not face.notes or any(wording in text for wording in gists.wordings(card)), text
        paint, width, height = close_up(face)
        paint(large := Area.blank(width, height))
        for word in " ".join(gists.wordings(card)[:1]).split():
            assert word in large.canvas.text()


@pytest.mark.parametrize(("width", "height"), [(11, 4), (12, 5), (18, 5)])
def test_a_narrow_card_still_names_its_attack(width, height):
    for name in ("Hunter", "Bolt Tower"):
        card = creature(10 if width > 11 else 3, 4, name=name)
        paint_face(area := Area.blank(width, height), printed(card))
        assert f"attack {card.attack}" in area.canvas.text()
        assert re.search("♥ ?4", area.canvas.text())


def test_every_word_of_the_vocabulary_has_a_gist():
    for table, words in (
        (gists.DEEDS, Verb),
        (gists.MOMENTS, Trigger),
        (gists.CONDITIONS, Condition),
    ):
        assert set(table) == set(get_args(words))


@pytest.mark.parametrize(
    ("card", "gist"),
    [
        (creature(1, 1, "on_attack modify_attack self 1"), "+1 attack on attack"),
        (creature(1, 1, "ongoing modify_attack your_other_units 1"), "+1 attack to allies"),
        (
            pool_cards("kari-ta")["Heirloom Wrench"].entry(),
            "+1 attack, +1 kariqo. Returns to hand on death",
        ),
        (effect("destroy effect", "draw you 1"), "Destroys an effect and draws 1 card"),
        (effect("destroy enemy_unit", "damage you 3"), "Destroys a unit and 3 damage to you"),
    ],
)
def test_a_gist_is_plain_words(card, gist):
    assert gists.wordings(card)[1] == gist


@pytest.mark.parametrize(
    ("name", "room", "gist"),
    [
        ("Makira Chakri", 23, "Draws on play and hold"),
        ("Makira Chakri", 13, "Draws"),
        ("Herd Mother", 23, "Guardian. Boosts allies"),
        ("Heirloom Wrench", 17, "Returns on death"),
        ("Drover", 23, "May summon on play"),
        ("Iron Colossus", 17, "Acts on play"),
    ],
)
def test_a_crowded_card_says_what_it_does_or_when(name, room, gist):
    ways = gists.wordings(pool_cards("kari-ta")[name].entry())
    assert next(way for way in ways if len(way) <= room) == gist


def test_no_shipped_card_needs_more_than_16_cells_for_a_gist():
    for ways in filter(None, map(gists.wordings, shipped_cards())):
        assert "ability" not in next(way for way in ways if len(way) <= 16)


def shown(table, size=(80, 24)):
    board = board_for(table.referee)
    board._catalogue = table.rules.catalogue
    return painted(board, decision(board, table.referee), size)


@pytest.mark.parametrize("size", SIZES)
def test_every_shipped_card_is_read_whole_in_the_hand_and_is_never_cut_on_the_field(size):
    for card in shipped_cards():
        table = Table()
        table.give(ANA, card)
        for _ in range(5):
            table.field(BO, card if card.kind == "creature" else creature(1, 1))
        table.field(ANA, creature(1, 1))
        table.prepare()
        text = shown(table, size)
        assert not CUT_OR_SHORTHAND.search(text), text
        assert set(re.findall(r"\w+", rules_text(card))) <= set(re.findall(r"\w+", text)), text


@pytest.mark.parametrize("size", SIZES)
def test_an_equipped_unit_still_shows_that_it_has_an_ability(size):
    table = Table()
    table.give(ANA, creature(1, 1))
    for name in "ABCDE":
        table.field(BO, creature(1, 1, "on_death draw you 1", name=name), *[equipment(1, 1)] * 3)
    table.prepare()
    text = shown(table, size).lower()
    assert text.count("ability") + text.count("death") == text.count("◆◆◆") == 5


def test_an_equipped_unit_with_a_name_of_two_lines_still_shows_that_it_has_an_ability():
    table = Table()
    for name in "ABCDE":
        unit = creature(1, 1, "on_death draw you 1", name=f"First Grandmother {name}")
        table.field(BO, unit, equipment(1, 1))
    table.field(ANA, creature(1, 1))
    table.give(ANA, creature(1, 1))
    table.prepare()
    text = shown(table).lower()
    assert text.count("ability") + text.count("death") == 5


def test_a_tie_of_the_dice_is_told_in_words():
    table = Table()
    table.give(ANA, creature(1, 1))
    table.state.rolls = ((12, 16, 5), (12, 16, 3))
    table.prepare()
    assert "tied on 12, then rolled 5: goes first" in shown(table, (120, 40))


@pytest.mark.parametrize(("count", "width"), [(1, 36), (3, 32), (4, 23), (5, 19)])
def test_empty_slots_give_their_room_to_the_units(count, width):
    places = spread(Area.blank(98, 5), [14] * count, 36)
    assert [place.width for place in places.values()] == [width] * count


@pytest.mark.parametrize("height", [2, 3, 4])
def test_a_name_gives_way_to_its_number_and_to_the_mark_of_equipment(height):
    face = printed(creature(1, 1))._replace(name="First Grandmother #2", badge=("◆", "sea"))
    paint_face(area := Area.blank(13, height), face)
    assert "#2" in area.canvas.text() and "◆" in area.canvas.text()


@pytest.mark.parametrize(("width", "numbers"), [(15, "attack 12♥3→0"), (13, "12♥3/4→0")])
def test_an_attack_is_never_a_bare_number(width, numbers):
    figures = Numbers(("12", ""), ("3", ""), ("/4", ""), ("→0", ""))
    face = printed(creature(12, 4, name="Kite"))._replace(numbers=figures)
    paint_face(area := Area.blank(width, 3), face)
    assert numbers in area.canvas.text()


def test_a_picture_gives_way_to_words_that_mean_something():
    face = printed(pool_cards("kari-ta")["Lantern Bearer"].entry())
    paint_face(area := Area.blank(22, 5), face)
    assert "ability" not in area.canvas.text() and "attack to" in area.canvas.text()


def test_every_effect_names_its_owner_in_a_crowded_row():
    table = Table()
    table.give(ANA, creature(1, 1))
    for player, names in ((ANA, "ABC"), (BO, "DE")):
        for name in names:
            table.lay(player, effect("draw you 1", name=name))
    table.lay(BO, effect("draw you 1"), hidden=True)
    table.prepare()
    edge = next(row for row in shown(table).split("\n") if "╰" in row and "Bo" in row)
    assert (edge.count("Ana"), edge.count("Bo")) == (3, 3)


def test_the_units_of_a_player_who_would_go_out_do_not_look_killed():
    table = Table()
    table.field(ANA, creature(9, 4))
    table.field(BO, creature(1, 3))
    table.sides[BO.seat].kariqo = 5
    table.act()
    text = shown(table)
    assert "5 kariqo → out" in text and "→0" not in text
