import base64
import json
import textwrap
import tracemalloc
import zlib
from contextlib import suppress

import pytest

from cardgames_tui import DeckError, load_deck
from cardgames_tui.decks import codes
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.decks.sharing import as_code, as_list
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.games import GAMES

KARI_TA = GAMES["kari-ta"]
INVENTED = {"name": "Ash 灰", "kind": "creature", "attack": 1, "kariqo": 9}
FIRST_CODE = "CGDECK-AEBGQDHDA6IOYI6KET7ZYFAUKOVGCEUOYUMQVTY3G5QA2YSYXABI3AMFVRS23DSRNQWQB6LHZXBA0"
"""As the first release with codes wrote it."""


def opened(name):
    return WorkingDeck.open(deck_files(None)[name])


def code_of(name):
    working = opened(name)
    return as_code(working.info, working.data)


def sealed(body):
    raw = body + zlib.crc32(body).to_bytes(4)
    return f"CGDECK-{base64.b32encode(raw).decode().rstrip('=')}0"


def holding(text, hashes=b""):
    return sealed(bytes([1, len(hashes) // 3]) + hashes + zlib.compress(text, wbits=-15))


@pytest.mark.parametrize("name", deck_files(None))
def test_every_shipped_deck_comes_back_from_its_code(name):
    assert load_deck(code_of(name)) == opened(name).deck()


def test_a_code_carries_invented_cards_and_changed_pool_cards_in_their_places():
    working = opened("takri")
    first, second, *rest = working.data["cards"]
    working.put(("cards",), [first | {"flavour": "Mine."}, second, INVENTED, *rest])
    assert load_deck(as_code(KARI_TA, working.data)) == working.deck()
    with pytest.raises(DeckError, match="'Ash 灰' is this deck's own; share its code"):
        as_list(KARI_TA, working.data)


def test_a_deck_of_pool_cards_fits_in_a_short_message():
    assert len(as_code(KARI_TA, opened("takri").data | {"description": ""})) < 200


def test_a_code_outlasts_changes_to_the_pool(monkeypatch):
    grown = {"Ash 灰": INVENTED} | dict(reversed(pool_cards("kari-ta").items()))
    monkeypatch.setattr(codes, "pool_cards", lambda game: grown)
    working = WorkingDeck.pasted(FIRST_CODE)
    cards = [(card["name"], card.get("copies", 1)) for card in working.data["cards"]]
    assert (working.name, cards) == ("Old", [("Hunter", 3), ("Ash 灰", 1), ("Geyser", 2)])


def test_no_two_pool_cards_share_a_hash():
    pool = pool_cards("kari-ta")
    assert len(set(map(codes.name_hash, pool))) == len(pool)


@pytest.mark.parametrize(
    "sent",
    [
        str.lower,
        lambda code: f"[20:10] Ana: try “{code}”. 10 out of 10! :-{{",
        lambda code: f"```\n{code}\n```",
        lambda code: textwrap.indent(textwrap.fill(code, 30), "> > ").replace("\n", "\r\n"),
        lambda code: "\u200b\u00ad".join(textwrap.wrap(code, 20)).replace("-", "‑"),
    ],
)
def test_a_code_survives_a_chat_program(sent, tmp_path):
    code, file = code_of("takri"), tmp_path / "message.txt"
    file.write_text(sent(code), encoding="utf-8")
    assert load_deck(sent(code)) == load_deck(file) == load_deck(code)


def test_a_changed_or_missing_letter_is_noticed_anywhere():
    code = code_of("takri")
    for at in range(len(codes.PREFIX), len(code) - 2):
        for instead in ("", "B" if code[at] == "A" else "A"):
            with pytest.raises(DeckError, match="the code is damaged"):
                load_deck(code[:at] + instead + code[at + 1 :])


@pytest.mark.parametrize(
    ("code", "why"),
    [
        (FIRST_CODE[:40], "cut short"),
        ("CGDECK-0", "damaged"),
        (f"{FIRST_CODE} {FIRST_CODE}", "more than one code"),
        ("CGDECK-" + "A" * 200_001, "200,000 characters at most"),
        (sealed(b"\2\0"), "newer than this program"),
        (sealed(b"\1\xff\7"), "column 1"),
        (holding(b"\xff"), "damaged"),
        (holding(b"[" * 5000), "nested 20 deep"),
        (holding(b"[1]"), "a deck is an object"),
        (holding(b'{"game":"kari-ta","cards":[1]}', b"abc"), "a card that this release lacks"),
        (holding(b'{"game":"kari-ta","cards":7}', b"abc"), "damaged"),
        (holding(b'{"game":"kanoka","discs":[1]}', b"abc"), "a card that this release lacks"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_code_is_refused_with_the_cause(code, why):
    with pytest.raises(DeckError, match=why):
        load_deck(code)


def test_a_zip_bomb_is_not_unpacked():
    bomb = holding(b" " * 30_000_000)
    tracemalloc.start()
    with pytest.raises(DeckError, match="more than the 1,000,000 bytes"):
        load_deck(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


def test_a_code_in_a_description_does_not_take_the_place_of_json():
    data = opened("dojo").data | {"description": f"After {FIRST_CODE}"}
    assert WorkingDeck.pasted(json.dumps(data)).data == data


def test_a_code_in_a_remark_does_not_take_the_place_of_a_list():
    assert len(WorkingDeck.pasted(f"# from {FIRST_CODE}\n2 Hunter").data["cards"]) == 1


@pytest.mark.parametrize(
    "title", ["Mine", "3 Hunter", 'No. #1; "a\\b" // {it’s}', "Sideboard", "灰"]
)
@pytest.mark.parametrize("name", ["takri", "collector"])
def test_a_list_reads_back(name, title):
    working = opened(name)
    working.put(("name",), title)
    again = WorkingDeck.pasted(as_list(working.info, working.data)).deck()
    assert again == working.deck().model_copy(update={"description": ""})


def test_a_list_counts_repeated_discs():
    working = opened("collector")
    working.put(("discs",), ["116", "118", *["135"] * 100, "344"])
    text = as_list(working.info, working.data)
    assert text.endswith("\n116 118\n99x 135\n1x 135\n344")
    assert WorkingDeck.pasted(text).data["discs"] == working.data["discs"]


def test_a_list_never_drops_a_decks_own_tables():
    working = opened("collector")
    working.put(("regions", 0, "offense", "bonus"), 7)
    with pytest.raises(DeckError, match="own regions; share its code"):
        as_list(working.info, working.data)
    working.paste("116 118")
    assert working.data["regions"][0]["offense"]["bonus"] == 7


@pytest.mark.parametrize("name", ["metru-nui", "collector", "takri", "playing-cards", "dojo"])
def test_a_new_deck_can_be_shared_before_and_after_any_code_is_pasted_into_it(name):
    shipped = opened(name)
    working = WorkingDeck.empty(shipped.stored)
    for _ in range(2):
        assert as_code(working.info, working.data).startswith("CGDECK-")
        with suppress(DeckError):
            assert as_list(working.info, working.data).startswith("Name: ")
        working.paste(code_of(name))
    assert working.deck().contents() == shipped.deck().contents()


def test_a_list_of_no_discs_is_only_a_name():
    working = WorkingDeck.empty(opened("collector").stored)
    assert as_list(working.info, working.data) == f"Name: {working.name}"


def test_a_deck_whose_cards_are_all_implied_can_be_pasted():
    deck = load_deck("metru-nui")
    code = as_code(GAMES["kanoka"], deck.model_dump(mode="json"))
    assert WorkingDeck.pasted(code).deck() == deck
