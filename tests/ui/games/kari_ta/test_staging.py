"""What a step looks like, frame by frame."""

from statistics import median

import pytest

from cardgames_tui.games.kari_ta.rules import events
from cardgames_tui.games.kari_ta.rules.cards import Ability, Card
from cardgames_tui.games.kari_ta.rules.moves import Activate, Divert, Done, Order, Summon
from tests.games.kari_ta.scenario import ANA, BO, COUNTER, SLAY, ZAP, Table, creature, effect
from tests.support.matches import dealt
from tests.support.staged import board_for, bots_moves, during, painted, shots_of

WOLF, OX = creature(5, 4, name="Wolf"), creature(2, 3, name="Ox")


class Show:
    def __init__(self, table, *moves):
        """Make the moves, and then pass to the end of the round."""
        self.board, self.shots, moves = board_for(table.referee), [], list(moves)
        self.board._catalogue = table.rules.catalogue
        while table.state.round == 1 and not table.referee.outcome:
            self.shots += shots_of(table.referee, table.turn.asked, (moves or [Done()]).pop(0))

    def frames(self, kind, number=0, count=20):
        """The steps before it are shown first, as they would be."""
        wanted = [shot for shot in self.shots if type(shot.event) is kind][number]
        for shot in self.shots[: self.shots.index(wanted)]:
            painted(self.board, during(shot, 1))
        moments = (during(wanted, at / count) for at in range(count + 1))
        return [painted(self.board, scene, (100, 30)) for scene in moments]


def where(frame, word):
    rows = enumerate(frame.split("\n"))
    return next(((row.index(word), y) for y, row in rows if word in row), None)


def path(frames, word):
    return list(dict.fromkeys(filter(None, (where(frame, word) for frame in frames))))


def fight():
    table = Table()
    wolf, ox = table.field(ANA, WOLF), table.field(BO, OX)
    for name in ("Elk", "Ram"):
        table.field(BO, creature(1, 1, name=name), fresh=True)
    table.act()
    return Show(table, Order(wolf, "attack", 1), Order(ox, "defend"), Divert(ox, wolf))


def test_a_played_card_travels_from_the_hand():
    table = Table()
    table.give(ANA, WOLF)
    table.prepare()
    frames = Show(table, Summon("Wolf")).frames(events.Summoned)
    (_, start), *_, (_, end) = path(frames, "┏Wolf")
    assert end < where(frames[-1], "Ana █")[1] <= start


def test_a_trap_is_not_named_until_it_has_turned_over_in_the_middle():
    table = Table()
    trap = table.lay(ANA, ZAP, hidden=True)
    table.act()
    frames = Show(table, Activate(trap, BO)).frames(events.Sprung)
    assert not any("Zap" in frame for frame in frames[:5])
    assert where(frames[-1], "┏Zap") == (29, 7)
    assert "Ana aims it at Bo" in frames[-1]


def test_a_chain_fires_link_by_link():
    table = Table()
    chain = table.lay(ANA, ZAP, effect("damage enemy 3", name="Bolt"))
    table.act()
    show = Show(table, Activate(chain, BO))
    first, second = show.frames(events.Worked), show.frames(events.Worked, 1)
    assert len(path(first, "┏Zap")) > len(path(first, "╭Bolt")) == 1
    assert len(path(second, "┏Bolt")) > len(path(second, "Zap")) == 0
    assert "Link 1 of 2" in first[-1]
    assert "33 kariqo   −2" in first[-1]
    assert "Link 2 of 2" in second[-1]
    assert "30 kariqo   −3" in second[-1]


def test_an_attacker_lunges_at_its_defender_and_each_mark_stays_on_what_it_hurt():
    frames = fight().frames(events.Fought)
    home, ox = where(frames[0], "┏Wolf"), where(frames[0], "╔Ox")
    assert min(path(frames, "┏Wolf"))[0] == ox[0] != home[0]
    assert where(frames[-1], "┏Wolf") == home
    ((_, on_ox),), ((_, on_wolf),) = path(frames, "−3 ♥"), path(frames, "−2 ♥")
    assert ox[1] < on_ox < home[1] < on_wolf
    assert "35 kariqo" in frames[0].split("\n")[1]
    assert "33 kariqo   −2 got through" in frames[-1]


def test_a_fallen_card_breaks_up_and_its_neighbours_stay_put():
    show = fight()
    frames = show.frames(events.Died)
    assert "╔Ox" in frames[0]
    assert "Ox" not in frames[-1].replace("by Ox", "")
    assert where(frames[-1], "Ram") == where(show.frames(events.Fought)[0], "Ram")


def test_each_attackers_blow_is_counted_as_it_lands():
    table = Table()
    units = [table.field(ANA, card) for card in (WOLF, OX)]
    table.act()
    frames = Show(table, *(Order(unit, "attack", 1) for unit in units)).frames(events.Struck)
    words = (frame.split("\n")[1].partition("custom")[0].split()[2:] for frame in frames)
    lines = dict.fromkeys(map(" ".join, words))
    assert list(lines) == ["35 kariqo", "30 kariqo −5", "28 kariqo −5 −2 = −7"]


def test_the_last_blow_is_slower_and_gets_a_beat():
    shows = []
    for kariqo in (6, 5):
        table = Table(kariqo=kariqo)
        wolf = table.field(ANA, WOLF)
        table.act()
        shows.append(Show(table, Order(wolf, "attack", 1)))
    usual, last = (
        next(show.board.step_seconds(s) for s in show.shots if type(s.event) is events.Struck)
        for show in shows
    )
    assert last > 1.5 * usual
    assert "Bo has no kariqo left" in shows[1].frames(events.Eliminated)[-1]


@pytest.mark.parametrize(
    ("card", "mark"),
    [
        (SLAY, "destroyed"),
        (effect("return_to_hand enemy_unit", name="Flood"), "to hand"),
        (effect("stun enemy_unit", name="Net"), "stunned"),
        (effect("modify_attack enemy_unit -1", name="Smoke"), "−1 attack"),
    ],
)
def test_the_last_frame_which_is_all_of_reduced_motion_says_what_happened(card, mark):
    table = Table()
    chain, ox = table.lay(ANA, card), table.field(BO, OX, fresh=True)
    table.act()
    frames = Show(table, Activate(chain, ox)).frames(events.Worked)
    assert mark in "\n".join(frames[-1].split("\n")[:8])


def test_a_token_comes_out_of_the_card_that_summons_it():
    table = Table()
    summons = Ability(verb="summon", target="you", amount=1, token="hound")
    chain = table.lay(ANA, Card(name="Whistle", kind="effect", abilities=[summons]))
    table.field(ANA, OX, fresh=True)
    table.act()
    frames = Show(table, Activate(chain, ANA)).frames(events.Worked)
    start, *_, end = path(frames, "╔Hound token")
    assert start[1] < end[1] == where(frames[-1], "Ox")[1]
    assert "summoned" in frames[-1]


def test_a_cancelled_effect_breaks_up():
    table = Table()
    zap, counter = table.lay(ANA, ZAP), table.lay(BO, COUNTER)
    table.act()
    frames = Show(table, Activate(zap, BO), Activate(counter, zap)).frames(events.Worked)
    assert "╔Zap" in frames[0]
    assert "╔Zap" not in frames[-1]
    assert "cancelled" in frames[-1]


def test_a_usual_round_resolves_within_six_seconds():
    rounds = {}
    for seed in range(4):
        referee = dealt("kari-ta", seed=seed)
        board = board_for(referee)
        for seat, move in bots_moves(referee):
            for shot in shots_of(referee, seat, move):
                if shot.after.tier:
                    key = (seed, shot.after.round)
                    rounds[key] = rounds.get(key, 0) + board.step_seconds(shot)
    assert 1 < median(rounds.values()) <= 6


def test_the_last_card_in_a_hand_can_be_seen_to_be_discarded():
    table = Table()
    table.give(ANA, WOLF)
    chain = table.lay(BO, effect("discard opponent 1", name="Gust"))
    table.act()
    frames = Show(table, Activate(chain, ANA)).frames(events.Worked)
    assert "No cards in hand" in frames[-1]
