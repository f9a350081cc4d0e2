"""Deck lists, as people type and save them."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.games import GAMES
from tests.support.fixed_decks import fixed_deck

CLAN = fixed_deck("kitadori")


def listed(form, between="\n"):
    rows = enumerate(CLAN.cards, start=1)
    return between.join(form.format(n=c.copies, name=c.name, kind=c.kind, at=at) for at, c in rows)


PLAIN = listed("{n} {name}")


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.txt").write_bytes(text.encode(encoding))
        return load_deck(tmp_path / "mine.txt")

    return load


@pytest.fixture
def refusal(load, tmp_path):
    def refusal(text):
        with pytest.raises(DeckError) as caught:
            load(text)
        return str(caught.value).replace(f"{tmp_path / 'mine.txt'}: ", "")

    return refusal


@pytest.mark.parametrize(
    "form",
    [
        *["{n} {name}", "{n}x {name}", "{n} x {name}", "{n}×{name}", "x{n} {name}", "({n}) {name}"],
        *[
            "{name} x{n}",
            "{name} X {n}",
            "{name} {n}",
            "{name} ({n})",
            "{name}: {n}",
            "{name} {n}x",
        ],
        *["- {n}x {name}", "* {name} - {n}", "•\t{n} {name}", "{at}. {n} {name}", "{n} **{name}**"],
        *["{n},{name}", '"{name}";"{n}"', "{n}\t{name}", "| {n} | {name} |", "{n} “{name}”"],
        "\x1b[1;32m{n} {name}\x1b[0m",
        *["\u200b{n}\xa0{name}\u200e ", "{n} {name} # {kind}", "{n} {name}\n", "{n} {name}\r"],
    ],
)
def test_a_count_may_be_written_in_any_usual_way(load, form):
    deck = load(listed(form))
    assert (deck.name, deck.cards) == ("mine", CLAN.cards)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.upper(),
        PLAIN.lower().replace("'", "’"),
        PLAIN.replace("'", "").replace("1 ", ""),
        listed("{n} {name}", ", "),
        "\n".join(CLAN.all_cards()),
        listed("{kind}s ({at})\n{n} {name}") + "\nTotal: 30 cards",
        listed("Cheap ones:\n== {kind} ==\n{n} {name}"),
        listed("{n} {name}", "\n\n-- Traps --\n"),
        listed("{n} {name}", "\n=== Late game (5) ===\n"),
        f"[Main deck]\n{PLAIN}\n0 Geyser",
        f"Here it is:\n```\n{PLAIN}\n```",
        "Count;Name\n" + listed("{n};{name}") + "\n;\n30;Total",
        "sep=,\nNo,Card Name,Notes,Qty.\n" + listed('{at},{name},"good, but\nslow",{n}.0'),
        "\tKind\tName\tCopies\n" + listed("\t{kind}\t{name}\t{n}"),
        "| Qty | Card |\n|---|:--|\n" + listed("| {n} | {name} |"),
    ],
    ids=range(15),
)
def test_case_headings_and_tables_make_no_difference(load, text):
    deck = load(text)
    assert (deck.name, deck.cards) == ("mine", CLAN.cards)


def test_notepads_old_encoding_keeps_its_apostrophe(load):
    assert load(PLAIN.replace("'", "’").replace("\n", "\r\n"), "cp1252").cards == CLAN.cards


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"Zoë's pack\n{PLAIN}", "Zoë's pack"),
        (f"**Fast, cheap**\n\nCreatures:\n{PLAIN}", "Fast, cheap"),
        (f"Pack 2\n\n{PLAIN}", "Pack 2"),
        (f"Name: Hunter\n{PLAIN}", "Hunter"),
        (f"\x1b[2JPack\n{PLAIN}", "Pack"),
        ("Pack;\n;\nCount;Name\n" + listed("{n};{name}"), "Pack"),
    ],
    ids=range(6),
)
def test_a_title_names_the_deck(load, text, name):
    assert (load(text).name, load(text).cards) == (name, CLAN.cards)


def test_every_shipped_card_can_be_named_and_means_one_card(load):
    for name in GAMES["kari-ta"].load().default_decks:
        cards = load_deck(name).cards
        assert load("\n".join(f"{card.name} x{card.copies}" for card in cards)).cards == cards


def test_each_wrong_name_has_its_line_and_the_nearest_card(refusal):
    text = PLAIN.replace("Hunter", "Hunetr").replace("Ambush", "Zzz")
    assert refusal(text).splitlines() == [
        "line 2: unknown card 'Hunetr'; did you mean 'Hunter'?",
        "line 12: unknown card 'Zzz'; if it is a remark, begin it with #.",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"Forgemastr\n\n{PLAIN}",
            "line 1: unknown card 'Forgemastr'; did you mean 'Forgemaster'?",
        ),
        (f"Dragon x2\n\n{PLAIN}", "line 1: unknown card 'Dragon'"),
        ("Dragon\n" + "\n".join(CLAN.all_cards()), "line 1: unknown card 'Dragon'"),
        (f"{PLAIN}\nGeysr (2)", "line 19: unknown card 'Geysr'"),
        (f"{PLAIN}\n2 Geyser x3", "line 19: unknown card 'Geyser x3'"),
        (f"{PLAIN}\n1.5 Geyser", "line 19: unknown card '1.5 Geyser'"),
        (f"{PLAIN}\nSideboard:\n2 Geyser", "line 19: a deck has no 'Sideboard:'"),
        (f"{PLAIN}\nHunter", "line 19: cards › Hunter › copies: must be at most 3, not '4'."),
        (f"{PLAIN}\n3. Geyser", "line 19: '3. Geyser' does not follow the numbering"),
        (f"{PLAIN}\n3,Geyser,2", "line 19: '3' belongs to no card"),
        ("3 Hunter", "it has 3 cards, but needs 30 to 60; add 27."),
        ("Count,Name\n3,Hunter\n,Geyser,good", "line 3: this row has no count"),
        ("Count,Name\n3,Hunter\n,Geyser", "line 3: this row has no count"),
        ("Count,Name\n-1,Hunter", "line 2: the count '-1' must be a whole number"),
        ('Count,Name\n3,"Hunter\n2,Geyser', "line 2: a quote is left open"),
        ("Count,Name,Qty\n3,Hunter,2", "line 1: more than one column could hold the counts"),
        ("Code,Count\n135,", "line 2: this row has no count"),
        ("Count,Name\n3,Hunter\n#N/A,Geyser", "line 3: the count '#N/A' must be a whole number"),
        ("Code,Count\n135,1\n#REF!,2", "line 3: discs › entry 2: '#REF!' is not a disc code"),
        ("Code,Owned\n135,2", "line 1: no column is headed Count, but line 2 has a number"),
        ("135\n13 257", "line 2: discs › entry 2: '13' is not a disc code"),
        ("3 116 135", "line 1: discs › entry 1: '3' is not a disc code"),
        ("135\n116x135", "line 2: the count in '116x135' is unclear"),
        ("135\n2x 116 x3", "line 2: the count in '2x 116 x3' is unclear"),
        ("135\n3x 716", "line 2: disc '716' has no such region"),
        ("135\nTa-Metru: 13", "line 2: discs › entry 2: '13' is not a disc code"),
        ("135\n1o5", "line 2: discs › entry 2: '1o5' is not a disc code"),
        ("135\nll5", "line 2: discs › entry 2: 'll5' is not a disc code"),
        ("99x135 " * 300, "25,000 values at most"),
        ("Hunter\n" * 26_000, "25,000 values at most"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_is_wrong_or_unclear_is_refused_with_its_line(refusal, text, expected):
    assert expected in refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        "3x 116\n135 x2\n257",
        "3 116\n135 2\n\u200b257",
        "x3 116, 135 (2), 1 257",
        "3x116 2×135 257",
        "116 x3 135 x 2 257 344x0",
        "Discs (116)\nTa-Metru: 116 x3\n- 135 2x\n\nThe rest\n- 257\nTotal: 135",
        "3,116\n135;2\n257",
        "Code;Power;Count\n116;Freeze;3\n135;;2\n257;;1\n344;;0",
        "Code,Count\n116.0,3.0\n# lent out\n135,2 # one is bent\n257,1",
        "１１６ 116 116 135 135 257",
    ],
)
def test_discs_may_be_counted(load, text):
    deck = load(text)
    assert (deck.name, Counter(deck.discs)) == ("mine", {"116": 3, "135": 2, "257": 1})


@given(st.lists(st.tuples(st.sampled_from(["111", "135", "344"]), st.text(' ,;"\t\n', min_size=1))))
def test_bare_codes_are_never_taken_for_counts(tmp_path_factory, pairs):
    path = tmp_path_factory.getbasetemp() / "bare.txt"
    path.write_text("# name, count\n212 " + "".join(code + gap for code, gap in pairs))
    deck = load_deck(path)
    assert (deck.name, deck.discs) == ("bare", ("212", *(code for code, _ in pairs)))


@given(st.lists(st.sampled_from([*'\n\n ,;"x3(.:\x1b²٣', "135", "Hunter", "Name", "Count"])))
def test_any_list_loads_or_is_refused_but_never_crashes(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "mangled.csv"
    path.write_text("".join(pieces), encoding="utf-8")
    try:
        assert load_deck(path).name
    except DeckError as error:
        assert str(error).startswith(f"{path}: ") and "\x1b" not in str(error)


def test_a_list_in_the_users_folder_is_a_deck_of_its_own_game(home, cardgames):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "pack.csv").write_text(listed("{n},{name}"))
    (home / "decks" / "typo.txt").write_text(PLAIN.replace("Hunter", "Hunetr"))
    assert {"pack", "typo"} <= deck_files(GAMES["kari-ta"]).keys() - deck_files(GAMES["kanoka"])
    assert WorkingDeck.open(home / "decks" / "pack.csv").deck().cards == CLAN.cards
    with pytest.raises(DeckError, match="line 2: unknown card"):
        WorkingDeck.open(home / "decks" / "typo.txt")
    assert cardgames("deck new kari-ta copied --from pack")[0] == 0
    assert load_deck("copied").cards == CLAN.cards
    out = cardgames("simulate kari-ta --deck pack --deck takri --games 1 --json")[1]
    assert json.loads(out)["games"] == 1
