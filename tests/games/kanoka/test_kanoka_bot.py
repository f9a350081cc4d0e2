import json

from cardgames_tui import simulate
from cardgames_tui.games.kanoka.rules.moves import Attack, Defend
from tests.support.matches import dealt, random_decisions


def choice(hand, attack=None):
    referee = dealt("kanoka")
    state = referee.state
    state.hands[0], state.attacker, state.picks = hand, int(attack is not None), [None, attack]
    referee.restore(state)
    return referee.bot_turn(0, "normal").decide()


def test_it_attacks_with_the_highest_value_not_the_highest_level():
    assert choice(["648", "135", "327"]) == Attack("135")


def test_with_life_to_spare_it_pays_up_to_two_to_be_rid_of_junk():
    assert choice(["344", "222"], attack="644") == Defend("222")
    assert choice(["344", "222"], attack="645") == Defend("344")


def test_it_defends_with_the_disc_that_loses_least():
    assert choice(["137", "344", "226"], attack="135") == Defend("344")


def test_between_discs_that_hold_it_spends_the_weakest_attacker():
    assert choice(["138", "344", "528"], attack="645") == Defend("344")


def test_it_beats_random_nine_times_in_ten():
    report = simulate("kanoka", ["normal", "random"], 300, seed=5, swap_seats=True)
    assert report.wins[0] >= 270


def test_it_plays_every_disc_of_the_collector_deck(tmp_path):
    log = tmp_path / "log.jsonl"
    simulate("kanoka", games=30, seed=1, decks="collector", log=log)
    events = [json.loads(line) for line in log.read_text().splitlines()]
    assert len({event["disc"] for event in events if event["type"] == "pick"}) == 45


def test_what_a_prompt_predicts_is_what_happens():
    checked = 0
    for seed in range(10):
        referee, promised = dealt("kanoka", seed=seed), None
        for seat, move in random_decisions(referee, seed):
            if promised:
                duel = referee.view(None).last.result
                losses = promised.partition("you lose ")[2].partition(" life")[0] or "0"
                assert str(duel.damage) in losses.replace(",", "").split()
                assert (duel.kept == "defense") == promised.endswith("keep it.") or "if" in promised
                checked += 1
            preview = referee.controller.prompt(referee.view(seat)).find(move).preview
            promised = preview if isinstance(move, Defend) else None
    assert checked > 100
