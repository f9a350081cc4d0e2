"""What holds for every rival."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from cardgames_tui import simulate
from cardgames_tui.games import GAMES
from cardgames_tui.link.plan import Player, named
from cardgames_tui.roster.lookup import bots_on_offer, find_bot
from cardgames_tui.roster.rivals import ladder
from cardgames_tui.table.race import Race
from cardgames_tui.table.snapshot import dump_position, dump_setup, load_referee
from tests.bots.test_every_level import choices, kit_of
from tests.support.matches import dealt, random_decisions
from tests.support.own_bots import write_bot

RIVALS = {rival.key: (game, rival) for game in GAMES for rival in ladder(game)}


def value(referee, move):
    return referee.controller.tables.value(
        move.disc, "offense" if move.type == "attack" else "defense"
    )


def best(referee, seat, pick=max):
    return pick(value(referee, move) for move in referee.legal(seat))


def lead(referee, seat):
    scores = referee.controller.scores(referee.state)
    return scores[seat] - scores[1 - seat]


def ordered(move, stance):
    return move.type == "order" and move.stance == stance


def laid(move, *words):
    return move.type == "lay" and any(word in move.card for word in words)


# Each habit as its words give it: of the referee, the seat and a move, whether it is such a move.
ALWAYS = {
    "pello": lambda r, seat, m: m.type == "defend" and m.disc[2] >= "7",
    "marisu": lambda r, seat, m: m.type == "attack" and m.disc[0] == "2",
    "isolde": lambda r, seat, m: m.type == "attack" and value(r, m) == best(r, seat),
    "tusk": lambda r, seat, m: ordered(m, "attack"),
    "flinch": lambda r, seat, m: m.type in ("stop", "counter_attack"),
    "magpie": lambda r, seat, m: m.type == "strike",
    "pip": lambda r, seat, m: laid(m, "punch", "kick"),
    "saffron": lambda r, seat, m: laid(m, "fire", "chaos"),
    "bristle": lambda r, seat, m: laid(m, "dodge", "counter", "block"),
    "lotus": lambda r, seat, m: laid(m, "water"),
    "nana": lambda r, seat, m: laid(m, "jump"),
}
NEVER = {
    "brannock": lambda r, seat, m: m.type == "defend" and m.disc[2] >= "7",
    "shellam": lambda r, seat, m: lead(r, seat) < 0 and ordered(m, "attack"),
    "vixa": lambda r, seat, m: m.type == "cast" or (m.type == "prepare" and not m.hidden),
    "korrow": lambda r, seat, m: m.type == "prepare" and m.hidden,
    "amaru": lambda r, seat, m: lead(r, seat) > 0 and ordered(m, "defend"),
    "dob": lambda r, seat, m: m.type == "set_card",
    "aldous": lambda r, seat, m: m.type == "disarm",
    "morwen": lambda r, seat, m: m.type == "strike",
}
SLOW = {
    "momo": lambda r, seat, m: m.zone == 1,
    "cinder": lambda r, seat, m: "water" in r.view(seat).fighter(seat).slots[m.slot],
    "lefty": lambda r, seat, m: m.slot == 2,
    "hare": lambda r, seat, m: lead(r, seat) < 0,
    "crane": lambda r, seat, m: (
        r.view(seat).fighter(seat).slots[m.slot] in ("dodge", "counter", "block")
    ),
}


def positions(game):
    for seed in range(40):
        referee = dealt(game, seed=seed)
        for seat, _ in islice(random_decisions(referee, seed), 150):
            yield referee, seat


def test_each_game_has_five_whole_rivals_and_no_two_look_alike():
    personas = [rival.persona for _, rival in RIVALS.values()]
    assert [len(ladder(game)) for game in GAMES] == [5] * 5
    assert (
        len({one.portrait for one in personas})
        == len({one.small_portrait for one in personas})
        == 25
    )
    assert all(len(one.lines) == 5 and one.title and one.habit for one in personas)
    assert {*ALWAYS, *NEVER, *SLOW, "skirl"} == set(RIVALS)


@pytest.mark.parametrize("key", RIVALS)
def test_changing_what_a_rival_cannot_see_does_not_change_their_move(key):
    (game, rival), rng, changed = RIVALS[key], Random(0), 0
    step = 7 if rival.persona.style.level == "hard" else 2
    for referee, seat in islice(choices(game, every=13), 0, None, step):
        twin = load_referee(dump_setup(referee), dump_position(referee))
        kit_of(game).scramble(twin, twin.state, seat, rng)
        twin.restore(twin.state)
        twin.stream.counter += 1000
        changed += twin.state != referee.state
        assert twin.bot_turn(seat, key).decide() == referee.bot_turn(seat, key).decide()
    assert changed >= 2


@pytest.mark.parametrize("key", [*ALWAYS, *NEVER])
def test_a_rival_keeps_their_habit_where_a_level_would_not(key):
    is_such, wanted, shown = (ALWAYS | NEVER)[key], key in ALWAYS, 0
    # Isolde's habit is the normal bot's, and she is a hard one.
    level = "hard" if key == "isolde" else "normal"
    for referee, seat in positions(RIVALS[key][0]):
        kept = [move for move in referee.legal(seat) if is_such(referee, seat, move) == wanted]
        if kept and referee.bot_turn(seat, level).decide() not in kept:
            assert referee.bot_turn(seat, key).decide() in kept
            shown += 1
        if shown == 4:
            break
    assert shown == 4


def test_skirl_often_attacks_with_his_weakest_disc_but_only_when_ahead():
    weakest = {True: [], False: []}
    for referee, seat in islice(positions("kanoka"), 200):
        if referee.view(seat).attacker == seat:
            move = referee.bot_turn(seat, "skirl").decide()
            weakest[lead(referee, seat) > 0].append(
                value(referee, move) == best(referee, seat, min)
            )
    assert fmean(weakest[True]) > 0.4 > fmean(weakest[False])


@pytest.mark.parametrize("key", SLOW)
def test_a_racer_takes_about_twice_as_long_over_their_weak_spot(key):
    rival, delays = find_bot(GAMES["showdown"], key), {True: [], False: []}
    for seed in range(12):
        referee = dealt("showdown", seed=seed).copy()
        referee.use_clock()
        race = Race(referee)
        while referee.now is not None:
            if moves := referee.legal(0):
                glance = Race(referee)
                glance.look([rival, None])
                if glance.next_due() < referee.real_time.deadline(referee.state):
                    weak = all(SLOW[key](referee, 0, move) for move in moves)
                    delays[weak].append(glance.next_due() - referee.now)
            race.look(["normal", "normal"])
            race.step(["normal", "normal"])
    assert 1.5 < fmean(delays[True]) / fmean(delays[False]) < 2.5


def test_a_rival_visits_another_game_without_their_habit():
    visitor = find_bot(GAMES["raka"], "marisu").persona
    assert (visitor.name, visitor.style.leanings) == ("Marisu", ())
    assert sum(simulate("raka", "bot:marisu,dob", 2, seed=1).wins) == 2


def test_a_rivals_seat_has_their_name_and_a_number_if_that_is_taken():
    def names(*players):
        return [player.name for player in named(players)]

    dob = Player("", "dob")
    assert names(Player("Ana"), dob) == ["Ana", "Dob"]
    assert names(Player("DOB"), dob) == ["DOB", "Dob 2"]
    assert names(dob, dob, Player("", "easy")) == ["Dob 1", "Dob 2", "Bot 3"]


def test_a_file_cannot_take_a_rivals_name(home):
    write_bot(home, "dob")
    assert "dob" not in bots_on_offer(GAMES["raka"])
    assert find_bot(GAMES["raka"], "dob").persona.name == "Dob"
