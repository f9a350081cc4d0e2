"""The same deck, however it was saved; and where it is wrong, the line and the fix."""

import json
import re
import unicodedata
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.outline import outline_json

NAME = "Café // «Zoë», #1 /* ] */"


def shouted(value, key=None):
    """Keys and keywords in capitals with stray spaces, and numbers in quotes."""
    if isinstance(value, dict):
        return {f" {k.upper()} ": shouted(v, k) for k, v in value.items()}
    if isinstance(value, list):
        return [shouted(item, key) for item in value]
    if key in ("name", "short", "description", "flavour"):
        return value
    return f" {str(value).upper().replace('_', ' ')} "


def pretty(data):
    return json.dumps(data, indent=2, ensure_ascii=False)


WAYS = {
    "bom": lambda data: pretty(data).encode("utf-8-sig"),
    "utf-16": lambda data: pretty(data).encode("utf-16"),
    "utf-16 with no bom": lambda data: pretty(data).encode("utf-16-be"),
    "windows-1252": lambda data: pretty(data).encode("cp1252"),
    "crlf": lambda data: pretty(data).replace("\n", "\r\n").encode(),
    "decomposed accents": lambda data: unicodedata.normalize("NFD", pretty(data)).encode(),
    "escapes": lambda data: json.dumps(data).encode(),
    "no-break spaces": lambda data: pretty(data).replace("\n  ", "\n\xa0\xa0").encode(),
    "comments": lambda data: (
        '/* it\'s "mine",\n] */ # so there\n' + pretty(data).replace("\n", ' // a "note", }\n')
    ).encode(),
    "trailing commas": lambda data: re.sub(r"(?<![\[{])(\n *[\]}])", r",\1", pretty(data)).encode(),
    "code fence": lambda data: f"Here it is:\n```json\n{pretty(data)}\n```\nEnjoy!\n".encode(),
    "nulls": lambda data: pretty(data | {"$schema": None}).encode(),
    "capitals, spaces and quoted numbers": lambda data: pretty(shouted(data)).encode(),
}


def shipped(name):
    return json.loads(deck_files(None)[name].read_text(encoding="utf-8"))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", ["collector", "chatari", "playing-cards", "dojo"])
def test_it_loads_to_the_same_deck(name, way, tmp_path):
    path = tmp_path / "deck.json"
    path.write_bytes(WAYS[way](shipped(name) | {"name": NAME}))
    assert load_deck(path) == load_deck(name).model_copy(update={"name": NAME})


def test_codes_may_be_numbers_and_names_any_script(tmp_path):
    path = tmp_path / "deck.json"
    path.write_text('{"game": "kanoka", "format": 1, "name": "円盤 قرص", "discs": [135]}', "utf-8")
    assert (load_deck(path).name, load_deck(path).discs) == ("円盤 قرص", ("135",))


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *product(["bek円", "♠♣♥♦★☆", "🔥🔥 deck", "charset=cp1252 é"], ENCODINGS),
        *product(["×", "Ñandú ¿qué?", "It’s “mine”"], [*ENCODINGS, "cp1252"]),
    ],
)
def test_a_short_file_with_odd_words_is_read_as_it_was_written(tmp_path, words, encoding):
    deck, codes = tmp_path / "deck.json", tmp_path / "codes.txt"
    deck.write_text(f'{{"name":"{words}","game":"kanoka","format":1,"discs":[135]}}', encoding)
    codes.write_text(f"# {words}\n135\n", encoding)
    assert (load_deck(deck).name, load_deck(codes).discs) == (words, ("135",))


def refusal(tmp_path, text, name="deck.json"):
    path = tmp_path / name
    path.write_text(text)
    with pytest.raises(DeckError) as caught:
        load_deck(path)
    return str(caught.value).replace(f"{path}: ", "").splitlines()


def test_every_fault_has_its_line_its_card_and_its_fix(tmp_path):
    text = """```json
{"game": "kari-ta", "format": 1, "name": "Mine", // a comment
 "cards": [
  {"name": "Geyser", "kind": "effect",
   "abilities": [{"VERB": "damge", "target": "enemy", "amount": 2}]},
  {"name": "Scout", "kind": "creature", "kariqo": 2.5,
   "atack": 1},
  {"name": "scout", "kind": "creature", "kariqo": 2, "copies": 2,
   "copies": 3},
  {"name": "Idol", "kind": "figure", "kariqo": 2, "copies": 2},
 ]}
```"""
    assert refusal(tmp_path, text) == [
        "line 5: cards › Geyser › abilities › entry 1 › verb: unknown verb 'damge'; "
        "did you mean 'damage'?",
        "line 6: cards › Scout › kariqo: must be a whole number, not '2.5'.",
        "line 7: cards › Scout › atack: unknown key; did you mean 'attack'?",
        "line 8: cards › scout: this name is already in the list; keep one entry.",
        "line 9: cards › scout › copies: this key is here twice; remove one.",
        "line 10: cards › Idol: a deck may hold only 1 copy of a Figure, not 2; keep just one.",
    ]


def test_a_list_of_codes_has_line_numbers_too(tmp_path):
    assert refusal(tmp_path, "135\n# 99\n13\n", "a.txt")[0].startswith("line 3: ")
    assert refusal(tmp_path, "135\n\n735\n344", "b.txt")[0].startswith("line 3: disc '735'")


@pytest.mark.parametrize("version", ["2", '"2"', "2.0", "99999999999"])
def test_a_newer_format_asks_for_an_upgrade_whatever_else_it_holds(tmp_path, version):
    (line,) = refusal(tmp_path, f'{{"game": "new-game", "format": {version}, "x": 1}}')
    assert line.endswith("upgrade cardgames-tui.")


@pytest.mark.parametrize(
    "text",
    ["[" + "1," * 30_000, "[" + "," * 300_000, '{"a":' * 30, '["' + "\\" * 9_999, "[/*" * 9_999],
    ids=lambda text: text[:6],
)
def test_a_file_past_the_limits_or_left_open_is_refused(tmp_path, text):
    (line,) = refusal(tmp_path, text)
    assert "at most" in line or "line 1, column" in line


def test_a_schema_is_never_followed(tmp_path):
    path = tmp_path / "deck.json"
    path.write_text(pretty(shipped("dojo") | {"$schema": str(tmp_path / "absent")}))
    assert load_deck(path) == load_deck("dojo")


json_values = st.recursive(
    st.none() | st.integers() | st.text('a"\\/*#,]}`\n '),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('a"\\/#,'), inner),
    max_leaves=10,
)


@given(json_values)
def test_plain_json_is_never_altered(value):
    text = json.dumps(value, indent=1)
    assert outline_json(text).strict == text


@pytest.mark.parametrize("name", ["metru-nui", "chatari", "playing-cards", "dojo"])
@given(data=st.data())
def test_a_mangled_file_loads_or_is_refused_but_never_crashes(name, tmp_path_factory, data):
    text = json.dumps(shipped(name))
    tokens = re.findall(r'"[^"]*"|[^"\s]', text)
    junk = st.sampled_from([*'[]{},:"-', "null", "true", "NaN", "1e999", "{}", "[]", '"\\ud800"'])
    for _ in range(data.draw(st.integers(1, 3))):
        tokens[data.draw(st.integers(0, len(tokens) - 1))] = data.draw(junk)
    path = tmp_path_factory.getbasetemp() / f"mangled-{name}.json"
    path.write_text("".join(tokens), encoding="utf-8")
    try:
        assert load_deck(path).name
    except DeckError as error:
        assert all(line.startswith(f"{path}: ") for line in str(error).splitlines())


@pytest.mark.parametrize(
    "text", ["116\n117\0\n125", "116\n117\0\n125\n", "3 Foreman\n3 Sal\0vager"]
)
def test_a_stray_nul_is_named_and_not_taken_for_utf_16(tmp_path, text):
    (path := tmp_path / "deck.txt").write_text(text)
    with pytest.raises(DeckError, match="line 2: there is a NUL character"):
        load_deck(path)


def test_a_list_may_hold_control_characters_that_nobody_can_see(tmp_path):
    (path := tmp_path / "deck.txt").write_text("116\x07\n117\n\x1a")
    assert load_deck(path).contents() == "2 discs"
