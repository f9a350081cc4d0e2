"""The designer's rules, our rulings and the house rules. Expected values are worked by hand."""

from collections import Counter

import pytest

from cardgames_tui import IllegalMove, SetupError, load_deck
from cardgames_tui.engine.events import Reshuffle
from cardgames_tui.games.kanoka.rules.events import Duel
from cardgames_tui.games.kanoka.rules.moves import Attack, Defend
from tests.support.matches import dealt, random_decisions

# Neither has a bonus in its role, and no bonus is aimed at Ga-Metru, Ko-Metru or Freeze.
PLAIN_ATTACK, PLAIN_DEFENSE = "645", "425"


def holding(attack, defense, seed=1, **rules):
    """A match in which seat 0 is to attack, and each seat's first disc is the one given."""
    referee = dealt("kanoka", seed=seed, rules=rules)
    state = referee.state
    state.attacker = 0
    state.hands[0][0], state.hands[1][0] = attack, defense
    referee.restore(state)
    return referee


def fight(attack, defense, referee=None, **options):
    referee = referee or holding(attack, defense, **options)
    events = referee.play(0, Attack(attack)) + referee.play(1, Defend(defense))
    return next(event for event in events if isinstance(event, Duel))


def values(attack, defense, **options):
    duel = fight(attack, defense, **options)
    return duel.attack_value, duel.defense_value


def offense(disc, against=PLAIN_DEFENSE):
    return values(disc, against)[0]


def defense(disc, against=PLAIN_ATTACK):
    return values(against, disc)[1]


def test_each_player_starts_with_twenty_life_and_six_discs():
    view = dealt("kanoka").view(0)
    assert (view.life, view.hand_sizes, len(view.hand)) == ((20, 20), (6, 6), 6)


def test_a_disc_with_no_bonus_is_worth_its_level():
    assert [offense(f"64{level}") for level in range(1, 10)] == list(range(1, 10))
    assert [defense(f"42{level}") for level in range(1, 10)] == list(range(1, 10))


def test_ta_metru_adds_two_on_offense():
    assert (offense("145"), defense("125")) == (7, 5)


def test_ga_metru_is_kept_when_it_wins_on_offense_only():
    assert fight("246", PLAIN_DEFENSE).kept == "attack"
    assert fight("244", PLAIN_DEFENSE).kept is None
    assert fight(PLAIN_ATTACK, "228").kept is None


def test_po_metru_adds_two_on_defense():
    assert (offense("345"), defense("325")) == (5, 7)


def test_ko_metru_adds_one_on_offense_or_two_in_all_against_po_metru():
    assert (offense("445"), offense("445", "325"), defense("425", "345")) == (6, 7, 5)


def test_le_metru_adds_one_on_defense_or_two_in_all_against_ta_metru():
    assert (defense("525"), defense("525", "145"), offense("545", "125")) == (6, 7, 5)


def test_onu_metru_is_kept_when_it_wins_on_defense_only():
    assert fight(PLAIN_ATTACK, "626").kept == "defense"
    assert fight(PLAIN_ATTACK, "624").kept is None
    assert fight("648", PLAIN_DEFENSE).kept is None


def test_reconstruct_at_random_is_one_up_or_down_at_even_odds_for_each_disc():
    rolls = Counter(values("615", "415", seed=seed) for seed in range(400))
    assert rolls.keys() == {(4, 4), (4, 6), (6, 4), (6, 6)}
    assert all(70 <= count <= 130 for count in rolls.values())


def test_reconstruct_at_random_is_rolled_only_after_both_discs_are_committed():
    referee = holding("615", PLAIN_DEFENSE)
    luck_used = referee.stream.counter
    referee.play(0, Attack("615"))
    assert referee.stream.counter == luck_used
    preview = referee.controller.prompt(referee.view(1)).find(Defend(PLAIN_DEFENSE)).preview
    assert preview == "Defense 5 against offense 4/6: you lose 0 or 1 life."


def test_freeze_adds_one_on_offense():
    assert (offense("625"), defense("425")) == (6, 5)


def test_weaken_adds_two_on_offense():
    assert (offense("635"), defense("435")) == (7, 5)


def test_removes_poison_adds_two_on_defense():
    assert (offense("645"), defense("445")) == (5, 7)


def test_enlarge_adds_one_on_offense_always_and_on_defense_only_against_shrink():
    assert (offense("655"), offense("655", "465")) == (6, 6)
    assert (defense("455"), defense("455", "665")) == (5, 6)


def test_shrink_adds_one_on_defense_against_enlarge():
    assert (defense("465"), defense("465", "655"), offense("665", "455")) == (5, 6, 5)


def test_regenerate_adds_one_on_defense_or_two_in_all_against_weaken():
    assert (defense("475"), defense("475", "635"), offense("675", "435")) == (6, 7, 5)


def test_teleport_adds_one_in_both_roles():
    assert (offense("685"), defense("485")) == (6, 6)


@pytest.mark.parametrize(
    "duel",
    [
        Duel(0, "135", "344", 9, 8, 1, None),
        Duel(0, "426", "365", 9, 7, 2, None),
        Duel(0, "134", "574", 8, 8, 0, None),
        Duel(0, "257", "663", 8, 4, 4, "attack"),
        Duel(0, "363", "654", 3, 5, 0, "defense"),
    ],
)
def test_the_defender_loses_the_difference_and_the_attacker_never_loses(duel):
    referee = holding(duel.attack, duel.defense)
    assert fight(duel.attack, duel.defense, referee) == duel
    assert referee.view(None).life == (20, 20 - duel.damage)


def test_used_discs_are_discarded_and_replaced():
    referee = holding("135", "344")
    fight("135", "344", referee)
    view = referee.view(None)
    assert (view.discards, view.hand_sizes, view.pile) == (("135", "344"), (6, 6), 384 - 14)


def test_on_a_tie_neither_ga_nor_onu_is_kept():
    referee = holding("245", "625")
    assert fight("245", "625", referee).kept is None
    assert referee.view(None).discards == ("245", "625")


def test_a_kept_disc_returns_to_the_hand_and_its_owner_does_not_draw():
    referee = holding("257", "663")
    hand = sorted(referee.view(0).hand)
    fight("257", "663", referee)
    assert sorted(referee.view(0).hand) == hand
    assert referee.view(None).pile == 384 - 13


def test_the_opponent_remembers_a_kept_disc_until_it_is_played_again():
    referee = holding("257", "663")
    fight("257", "663", referee)
    assert referee.view(1).known == (("257",), ())
    referee.play(1, referee.legal(1)[0])
    referee.play(0, Defend("257"))
    assert referee.view(1).known[0] == ()


def test_a_coin_flip_picks_the_first_attacker():
    firsts = Counter(dealt("kanoka", seed=seed).to_act for seed in range(200))
    assert firsts.keys() == {(0,), (1,)}
    assert 75 <= firsts[(0,)] <= 125


def test_roles_swap_after_every_duel():
    referee = holding("135", "344")
    fight("135", "344", referee)
    assert referee.to_act == (1,)
    disc = referee.view(1).hand[0]
    with pytest.raises(IllegalMove, match="Roles swap"):
        referee.play(1, Defend(disc))
    assert Attack(disc) in referee.legal(1)


def test_only_a_disc_in_the_hand_can_be_played():
    with pytest.raises(IllegalMove, match="do not hold the disc '999'"):
        holding("135", "344").play(0, Attack("999"))


def test_the_defender_waits_for_the_attack_and_sees_it():
    referee = holding("135", "344")
    with pytest.raises(IllegalMove, match="not Bo's turn"):
        referee.play(1, Defend("344"))
    referee.play(0, Attack("135"))
    assert referee.view(1).picks == ("135", None)


@pytest.mark.parametrize("first", [0, 1])
def test_blind_both_pick_in_secret_in_either_order(first):
    referee, moves = holding("135", "344", blind=True), [Attack("135"), Defend("344")]
    assert referee.to_act == (0, 1)
    (pick,) = referee.play(first, moves[first])
    assert pick.seen_by(1 - first).disc is pick.seen_by(None).disc is None
    assert referee.view(1 - first).picks == referee.view(None).picks == (None, None)
    assert Duel(0, "135", "344", 9, 8, 1, None) in referee.play(1 - first, moves[1 - first])


def test_an_empty_pile_is_refilled_from_the_shuffled_discards():
    referee = holding("135", "344")
    state = referee.state
    old_pile = state.pile.copy()
    state.pile, state.discards = [], old_pile.copy()
    events = referee.play(0, Attack("135")) + referee.play(1, Defend("344"))
    assert Reshuffle() in events
    assert (state.discards, len(state.pile)) == ([], 372)
    assert state.pile != old_pile


@pytest.mark.parametrize(("life", "winners"), [(1, (0,)), (2, (0,)), (3, None)])
def test_a_player_at_zero_life_or_less_loses(life, winners):
    referee = holding("426", "365", life=life)
    fight("426", "365", referee)
    assert (referee.outcome and referee.outcome.winners) == winners


def test_at_the_duel_limit_the_higher_life_wins():
    referee = holding("135", "344", duel_limit=1)
    fight("135", "344", referee)
    assert (referee.outcome.winners, referee.outcome.placings) == ((0,), (1, 2))


def test_at_the_duel_limit_equal_life_is_a_draw():
    referee = holding("134", "574", duel_limit=1)
    fight("134", "574", referee)
    assert (referee.outcome.winners, referee.outcome.placings) == ((), (1, 1))


def test_the_usual_limit_is_a_hundred_duels():
    referee = dealt("kanoka", rules={"life": 999})
    assert len(list(random_decisions(referee, 0))) == 200


def test_the_house_rules_set_life_and_hand():
    view = dealt("kanoka", rules={"life": "7", "hand": "3"}).view(1)
    assert (view.life, view.hand_sizes) == ((7, 7), (3, 3))


def test_a_deck_needs_four_times_the_hand_size(tmp_path):
    path = tmp_path / "few.txt"
    path.write_text("135 " * 23)
    with pytest.raises(SetupError, match=r"has 23 discs, but a hand of 6 needs 24.*hand=5"):
        dealt("kanoka", decks=path)
    assert dealt("kanoka", decks=path, rules={"hand": 5}).view(0).hand == ("135",) * 5


def test_a_deck_may_hold_duplicates_and_level_nine(tmp_path):
    path = tmp_path / "same.txt"
    path.write_text("159 " * 24)
    referee = dealt("kanoka", decks=path)
    seat = referee.to_act[0]
    assert referee.legal(seat) == (Attack("159"),)
    referee.play(seat, Attack("159"))
    referee.play(1 - seat, Defend("159"))
    assert referee.view(None).life[1 - seat] == 20 - (9 + 2 + 1 - 9)


def test_the_default_pile_is_all_384_codes_once():
    state = dealt("kanoka").state
    codes = [f"{r}{p}{level}" for r in "123456" for p in "12345678" for level in "12345678"]
    assert sorted(state.pile + state.hands[0] + state.hands[1]) == codes


def test_the_collector_deck_has_45_different_codes():
    discs = load_deck("collector").all_discs()
    assert len(discs) == len(set(discs)) == 45


def test_the_great_disks_deck_adds_six_of_level_nine():
    extra = Counter(load_deck("great-disks").all_discs()) - Counter(
        load_deck("metru-nui").all_discs()
    )
    assert sorted(extra.elements()) == ["159", "279", "339", "429", "589", "619"]
    assert len(load_deck("great-disks").all_discs()) == 390


def test_in_a_hand_of_one_a_kept_disc_is_played_without_asking():
    referee = holding("121", "648", hand=1)
    events = referee.play(0, Attack("121")) + referee.play(1, Defend("648"))
    assert (events[-1].type, events[-1].seat, events[-1].disc) == ("pick", 1, "648")
    assert referee.to_act == (0,)


def test_a_hint_keeps_no_disc_for_a_duel_that_will_not_come():
    referee = holding("138", "421", life=1)
    referee.play(0, Attack("138"))
    referee.state.hands[1] = ["421", "131"]
    hint = referee.game.reason(referee.controller, referee.view(1), Defend("421"))
    assert hint == "loses 11, the least that you can"


@pytest.mark.parametrize(("limit", "times"), [(1, 1), (2, 2), (0, 4)])
def test_the_keep_limit_discards_a_winner_that_has_been_kept_that_often(limit, times):
    referee, kept = holding(PLAIN_ATTACK, "628", keep_limit=limit), []
    while len(kept) < 4 and "628" in referee.state.hands[1]:
        state = referee.state
        state.attacker, state.hands[0][0] = 0, PLAIN_ATTACK
        referee.restore(state)
        referee.play(0, Attack(PLAIN_ATTACK))
        promise = referee.controller.prompt(referee.view(1)).find(Defend("628")).preview
        (duel,) = (one for one in referee.play(1, Defend("628")) if isinstance(one, Duel))
        assert ("you keep it" in promise) == (duel.kept == "defense")
        kept.append(duel.kept)
    assert kept == ["defense"] * times + [None] * bool(limit)
    assert ("628" in referee.state.discards) == bool(limit)
