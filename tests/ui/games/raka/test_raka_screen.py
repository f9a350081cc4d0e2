import re

import pytest
from textual.events import MouseMove

from cardgames_tui.games.raka.rules import moves as m
from cardgames_tui.games.raka.rules.battle_events import Resolved
from cardgames_tui.games.raka.rules.cards import face
from cardgames_tui.ui.games.raka.in_words import WORDS
from tests.games.raka.decks import TOPSY_TURVY, changed, rank
from tests.games.raka.positions import (
    ANA,
    BO,
    CY,
    battle,
    full_table,
    play,
    seat,
    side,
    store,
    table,
)
from tests.support.app import plan_for, running
from tests.support.matches import dealt

SMALL, LARGE = (80, 24), (120, 40)
both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])


def opened(referee, players="Ana,bot", size=SMALL, speed="instant"):
    store(referee, players)
    return running(size=size, speed=speed, resume=True)


def long_chain():
    referee = full_table()
    play(referee, m.ToBattle(), m.Attack(BO), m.Boost("8S"), m.Boost("8S"), m.Redirect("9H", CY))
    play(referee, m.CounterAttack("10D", ANA))
    return referee


def duel():
    mine = seat("6D 7S KC 3D", "9C 10H", "2D 5S", "AS", rocks=1, hits=1)
    return table(mine, seat("2C 8C 9D", "8H 9H", "3H 4C", "JH", support="JD", rocks=1))


@both_sizes
@pytest.mark.parametrize(
    ("position", "players"),
    [
        (lambda: dealt("raka", seed=3), "Ana,bot"),
        (duel, "Ana,bot"),
        (full_table, "Ana,bot,bot,bot"),
        (long_chain, "Ana,bot,bot,bot"),
    ],
    ids=["warrior", "duel", "full", "chain"],
)
async def test_snapshot(size, position, players, stored_screen):
    async with opened(position(), players, size) as ui:
        assert ui.text == stored_screen


@both_sizes
async def test_every_public_card_of_a_full_table_can_be_seen_one_opponent_at_a_time(size):
    referee = full_table()
    async with opened(referee, "Ana,bot,bot,bot", size) as ui:
        seen = []
        for _ in range(3):
            await ui.press("o")
            seen.append(ui.text)
            assert len(re.findall(r"◇ +\d+ hp = 5\b.*15", ui.text)) == 4
            for one in referee.state.sides:
                assert all(face(card) in ui.text for card in (*one.armaments, *one.support_cards))
        assert len(set(seen)) == 3
        assert sum("knocked" in text for text in seen) == 1


async def test_arrows_and_digits_pick_a_card_and_then_its_use():
    async with opened(duel()) as ui:
        await ui.press("3")
        assert "enter: Destroy Bo's 3♥ Big Weapon" in ui.text
        assert "Bo: 20 → 10 hp." in ui.text
        await ui.press("down", "enter")
        assert side(ui.referee, BO).armaments == ("3H",)
        await ui.press("1", "left")
        assert "▸ Battle" in ui.text


async def test_a_click_picks_a_card_or_its_target_and_a_second_click_plays():
    async with opened(duel()) as ui:
        await ui.click("Acid")
        await ui.click("Armor")
        assert "enter: Destroy Bo's 4♣ Armor" in ui.text
        await ui.click("Armor")
        assert side(ui.referee, BO).armaments == ("3H",)


async def test_each_support_of_a_full_row_can_be_picked_and_the_one_to_switch_out_too():
    mine = seat("JH", "8S 9H 10D", "3H 5S", "JS QS AS", "2C", support="KD QD AH", hits=1)
    async with opened(table(mine, seat(warrior="QC", arms="2H"))) as ui:
        await ui.press("1")
        for card in ("A♥", "Q♦", "K♦"):
            await ui.press("left")
            assert re.search(f"enter: .* with {card}", ui.text)
        await ui.press("1", "down", "enter")
        assert side(ui.referee, ANA).support_cards == ["KD", "AH", "JH"]


async def test_a_card_that_cannot_be_played_stays_in_sight_and_names_its_rule():
    async with opened(table(seat("2S 6S"), seat())) as ui:
        await ui.press("2", "enter")
        assert ui.text.count("Lightning Strike needs a face-down card") == 2
        assert ui.referee.state.hands[ANA] == ["2S", "6S"]


async def test_the_mouse_over_a_card_on_the_table_shows_what_it_does():
    async with opened(duel()) as ui:
        y, row = next((y, row) for y, row in enumerate(ui.text.split("\n")) if "Defender" in row)
        assert "stops an attack" not in ui.text
        await ui.mouse(row.index("Defender"), y, MouseMove)
        assert "stops an attack" in ui.text


async def test_going_to_battle_can_be_undone():
    async with opened(duel()) as ui:
        await ui.press("b")
        assert "[BATTLE]" in ui.text
        assert "attack 1 of 2" in ui.text
        await ui.press("u")
        assert "[PREPARATION]" in ui.text


async def test_the_chain_builds_link_by_link_and_the_hit_shows_only_when_the_blow_lands():
    referee = battle(seat(back="8S"), seat(back="8H"))
    async with opened(referee, speed="normal") as ui:
        await ui.press("enter")
        links, blow = [], []
        while not blow or ui.screen.animator.shot:
            if ui.screen.playback.ask:
                await ui.press("enter")
            links.append(len(re.findall(r"^  [ └]\d \w", ui.text, re.MULTILINE)))
            if isinstance(ui.screen.scene().event, Resolved):
                blow.append(("would hit" in ui.text, "HIT!" in ui.text, "↘" in ui.text))
            elif blow:
                break
            ui.wait(0.1)
        assert list(dict.fromkeys(links))[:3] == [1, 2, 3]
        assert list(dict.fromkeys(blow)) == [(True, False, False), (False, True, True)]


async def test_an_answer_is_asked_in_the_open_and_the_curtain_falls_only_for_a_look():
    referee = battle(seat("2S"), seat("3H", support="JH"), seat("4D", back="8D"))
    async with opened(referee, "Ana,Bo,Cy") as ui:
        await ui.reach_decision()
        await ui.press("1", "enter")
        assert "Bo, Ana attacks you." in ui.text
        assert not {"2♠", "3♥", "4♦", "8♦"} & set(re.findall(r"\d[♠♥♦♣]", ui.text))
        await ui.press("n")
        assert "Cy, Ana attacks Bo. Pass, or look at your cards?" in ui.text
        assert "8♦" not in ui.text
        await ui.press("t")
        assert "Hint" not in ui.text
        await ui.press("p")
        assert "Pass to Cy" in ui.text
        await ui.reach_decision()
        assert "Energy Boost 8♦: +10 hp now ×" in ui.text


@pytest.mark.parametrize("players", ["Ana,Bo,Cy", "bot,Ana"])
async def test_no_frame_shows_a_card_that_its_viewer_has_not_seen(players):
    async with running(plan_for("raka", players, rules={"turn_limit": 2}), speed="fast") as ui:
        public = set()
        while not ui.screen.playback.ending:
            state, eyes = ui.referee.state, ui.screen.playback.eyes
            public |= {card for one in state.sides for card in one.face_up()}
            others = set(range(len(state.sides))) - {eyes}
            secret = {c for at in others for c in state.hands[at] + state.back_rows[at]} - public
            assert not [card for card in secret if face(card) in ui.text]
            ui.wait(0.25)
            if not ui.screen.animator.shot:
                await ui.press("enter")


async def test_the_largest_hand_fits_and_the_focused_card_is_whole():
    hand = " ".join(f"{number}{suit}" for number in (2, 6, 7) for suit in "SHDC") + " 10S"
    async with opened(table(seat(hand), seat())) as ui:
        assert all(face(card) in ui.text for card in hand.split())
        await ui.press("5")
        for row in ("Lightning Strike", "destroys a", "face-down card"):
            assert re.search(f"┃ *{row} *┃", ui.text)


@pytest.mark.parametrize("size", [SMALL, (100, 30)], ids=["80x24", "100x30"])
async def test_with_every_zone_full_each_card_shows_its_name(size):
    mine = seat("2D 4S 6C 7H 8D QC JH", "8S 9H 10D", "3H 5S", "JS QS AS", support="KD JD' AH")
    theirs = seat("2S", "8S 9H 10D", "3D 4C", "JH KH AH", support="JC' QS' KD'")
    async with opened(table(mine, theirs, decks="own"), size=size) as ui:
        for key in "1234567":
            await ui.press(key)
            board = "\n".join(ui.text.split("\n")[1 : 18 if size == SMALL else 23])
            counts = {"Weapon": 3, "Armor": 2, "Gauntlet": 1, "Defender": 3, "Hammer": 2}
            counts |= {"Healer": 2, "Master": 1, "Boost": 2, "Smoke": 1, "Counter": 1}
            counts |= {"Lightning": 1, "Barrel": 1}
            assert not [word for word, count in counts.items() if board.count(word) < count]
            assert "…" not in ui.text


async def test_the_guide_lists_this_decks_ranks_and_the_discards():
    cards = changed(rank("2", "armament", "weapon", 42) | {"name": "[b]Pike"})
    async with opened(table(seat(), seat(discards="9H 2H"), deck=cards), size=LARGE) as ui:
        await ui.press("c")
        assert re.search(r"2  \[b\]Pike +adds 42 hp", ui.text)
        assert "2♥ [b]Pike, 9♥ Smoke Bomb" in ui.text


async def test_an_unusual_deck_and_a_resignation_are_drawn_to_the_end():
    referee = dealt("raka", 4, decks=TOPSY_TURVY, rules={"rocks": 9, "turn_limit": 3})
    referee.resign(BO)
    async with opened(referee, "Ana,bot,bot,bot", speed="fast") as ui:
        await ui.reach_decision()
        assert "has resigned" in ui.text
        await ui.take_defaults(200)
        assert "game over" in ui.text


def test_the_plain_table_says_when_armor_is_tapped():
    referee = duel()
    assert "tapped" not in WORDS.table(referee.setup, referee.view(ANA))[BO]
    referee.state.change(BO, blocks=("4C",))
    assert "Armor (tapped)" in WORDS.table(referee.setup, referee.view(ANA))[BO]
