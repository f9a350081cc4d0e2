import json

import pytest

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks import loading
from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.reader import read
from cardgames_tui.decks.shipped import read_shipped
from cardgames_tui.games import GAMES
from tests.support.matches import dealt

HEADER = {"game": "kanoka", "format": 1, "name": "Mine"}


@pytest.fixture
def write(tmp_path):
    def write(content, name="deck.json"):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def faults(path):
    with pytest.raises(DeckError) as caught:
        load_deck(path)
    lines = str(caught.value).splitlines()
    assert all(line.startswith(f"{path}: ") for line in lines)
    return [line.removeprefix(f"{path}: ") for line in lines]


@pytest.mark.parametrize("path", sorted(shipped_decks().glob("*/*.json")), ids=lambda p: p.stem)
def test_every_shipped_deck_loads_by_name_and_names_its_game_and_format(path):
    deck = load_deck(path.stem)
    assert (deck.game, deck.format) == (path.parent.name, 1)
    assert deck == load_deck(path) == read_shipped(path) == read(path).deck()


def test_a_shipped_deck_that_somebody_has_changed_is_read_like_any_other(write, monkeypatch):
    path = write(HEADER | {"Discs": ["116"] * 40}, "kanoka/changed.json")
    monkeypatch.setattr(loading, "shipped_decks", lambda: path.parent.parent)
    assert load_deck(path).name == "Mine"
    path.write_text('{"game": "kanoka" "format": 1}')
    assert faults(path) == [
        "line 1, column 19: a comma or a closing bracket is missing before this."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "135 344 135",
        "135\r\n344\r\n135\r\n",
        "135, 344,\t135,",
        "# from the attic\n135;344 # glows\n\n135",
        '"135","344","135"',
        "[135, 344, 135]",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_plain_list_of_codes_is_a_deck_with_the_designers_tables(write, text, encoding):
    deck = load_deck(write(text.encode(encoding), "attic.txt"))
    assert (deck.name, deck.all_discs()) == ("attic", ("135", "344", "135"))
    assert deck.regions == load_deck("metru-nui").regions


def test_a_changed_bonus_table_changes_the_game(write):
    regions = [{"digit": 1, "name": "Lava", "offense": {"bonus": 7}, "kept_on_win": "offense"}]
    referee = dealt("kanoka", decks=write(HEADER | {"regions": regions, "discs": [142] * 24}))
    for _ in range(2):
        referee.play(referee.to_act[0], referee.legal(referee.to_act[0])[0])
    duel = referee.view(None).last.result
    assert (duel.attack_value, duel.defense_value, duel.kept) == (2 + 7, 2 + 2, "attack")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("", "the file is empty"),
        (b"\xef\xbb\xbf", "the file is empty"),
        ('{"name": "円盤、"}'.encode("shift-jis"), "not text"),
        (b"\x89PNG\0\0\x81", "not text"),
        ('{"game": "kanoka",\n "name" "x"}', "line 2"),
        (json.dumps(HEADER)[:-1] + ', "discs": [135], " Discs": [344]}', "twice"),
        ("[" * 100_000, "nested 20 deep at most"),
        ("[" + "1" * 5000 + "]", "far too long"),
        (" " * 1_000_001, "1,000,000 bytes at most"),
        ("42", "a deck is an object"),
        ({"name": "x"}, "'game' is missing; choose kanoka"),
        (HEADER | {"game": "poker"}, "unknown game 'poker'; choose kanoka"),
        (HEADER | {"game": ["kanoka"]}, "unknown game"),
        (HEADER | {"format": 2}, "upgrade"),
        ({"game": "kanoka", "name": "x", "discs": [135]}, "format: this is missing"),
        (HEADER, "there are no discs"),
        (HEADER | {"disks": [135]}, "disks: unknown key; did you mean 'discs'?"),
        (HEADER | {"discs": [135, "13"]}, "discs › entry 2: '13' is not a disc code"),
        (
            HEADER | {"discs": [735]},
            "disc '735' has no such region as 7; choose 1, 2, 3, 4, 5 or 6",
        ),
        (HEADER | {"discs": [195]}, "disc '195' has no such power as 9"),
        (HEADER | {"discs": [135] * 10_001}, "at most 10000"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_file_names_its_fault(write, content, expected):
    (fault,) = faults(write(content))
    assert expected in fault


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"offense": {"bonus": 1.5}}, "regions › Lava › offense › bonus: must be a whole number"),
        ({"offense": {"bonus": True}}, "must be a whole number, not true"),
        ({"offense": {"bonus": 100}}, "must be at most 99"),
        ({"kept_on_win": "ofense"}, "did you mean 'offense'?"),
        ({"offense": {"against": {"Ice": 1}}}, "Lava has a bonus against 'Ice'"),
        ({"name": "Freeze"}, "'Freeze' is used twice"),
    ],
)
def test_a_broken_bonus_names_its_line_of_the_table(write, change, expected):
    regions = [{"digit": 1, "name": "Lava"} | change]
    (fault,) = faults(write(HEADER | {"regions": regions, "discs": [135]}))
    assert expected in fault


def test_all_faults_are_reported_at_once_up_to_a_limit(write):
    assert len(faults(write("135 13 y 344", "a.txt"))) == 2
    assert faults(write("x " * 99, "b.txt"))[50:] == ["there are more faults; mend these first."]


def test_control_characters_never_survive_in_a_name_or_a_message(write):
    deck = load_deck(write(HEADER | {"name": "[b]\x1b[2JMine\x07", "discs": [135]}))
    assert deck.name == "[b][2JMine"
    assert "\x1b" not in "".join(faults(write(HEADER | {"\x1b[2J": 1, "discs": ["\x1b"]})))


def test_a_deck_in_the_users_folder_is_found_by_name_and_never_hides_a_shipped_one(write):
    write("135", "home/decks/Attic.txt")
    shadow = write("344", "home/decks/collector.txt")
    assert load_deck("attic").all_discs() == ("135",)
    assert len(load_deck("collector").all_discs()) == 45
    assert shadow in deck_files(GAMES["kanoka"]).values()


@pytest.mark.parametrize("name", ["nothing", "", "x" * 5000, "a\0b", "~nobody-at-all/x", "."])
def test_an_unknown_deck_lists_the_known_ones(name):
    with pytest.raises(DeckError, match="choose collector, great-disks, metru-nui or the path"):
        load_deck(name, "kanoka")
