"""The campaign's own rules, with no store and no screen."""

import json
from itertools import pairwise
from random import Random

import pytest

from cardgames_tui.campaign import steps
from cardgames_tui.campaign.book import Book, Gain, Option, Risk, Scene, Twist
from cardgames_tui.campaign.fights import fight_plan, plain_deck
from cardgames_tui.campaign.rewards import Offers, rewards_from
from cardgames_tui.campaign.route import Place, draw_route
from cardgames_tui.campaign.run import Run
from cardgames_tui.campaign.scenes import opened, spoils_of
from cardgames_tui.campaign.shipped import shipped_book, shipped_data
from cardgames_tui.campaign.view import view_of
from cardgames_tui.campaign.wording import option_words, twist_words
from cardgames_tui.decks.pool import PricedCard, pool_cards
from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.value import replace
from cardgames_tui.table.setup import referee_for
from tools.tuning.campaign.picks import at_random, company, sensibly
from tools.tuning.campaign.runs import play_run

BOOK = shipped_book()
FOES = {foe.persona.name: at for at, foe in enumerate(BOOK.opponents)}


def begun(seed=1, rank=1, **changes):
    run = steps.begin(BOOK, "kitadori", rank, seed, seed)
    return replace(run, **{"kariqo": 30, "full_kariqo": 30, "amber": 20, **changes})


def facing(name, **changes):
    run, at = begun(**changes), FOES[name]
    place = Place(BOOK.opponents[at].kind, (at,), (0,))
    return replace(run, route=((place,), *run.route[1:]), path=(0,), must_fight=True)


def offered(*options, **changes):
    scene = Scene(kind="event", name="Test", text="", art="Hunter", options=options)
    return begun(path=(0,), scenes=(scene,), **changes)


def option(**gain):
    return Option(label="Do it", gain=Gain(**gain))


def test_a_dozen_opponents_each_have_a_face_lines_and_a_twist_of_their_own():
    personas = [foe.persona for foe in BOOK.opponents]
    assert len({persona.portrait for persona in personas}) == len(personas) >= 12
    assert all(len(persona.lines) == 5 and persona.habit for persona in personas)
    twists = {twist_words(BOOK, foe.twist).partition(": ")[2] for foe in BOOK.opponents}
    assert len(twists) == len(personas) and "" not in twists


@pytest.mark.parametrize("seed", range(20))
def test_every_way_across_has_seven_fights_one_war_and_nobody_twice(seed):
    route = draw_route(BOOK, seed)
    foes = [{BOOK.kinds[place.kind].foes for place in places} for places in route]
    assert sorted(map(tuple, foes)) == [(0,)] * 6 + [(1,)] * 6 + [(2,)]
    met = [at for row in route for one in row if BOOK.kinds[one.kind].foes for at in one.holds]
    assert len(met) == len(set(met))
    for places, following in pairwise(route):
        roads = [road for place in places for road in place.roads]
        assert all(place.roads for place in places)
        assert roads == sorted(roads) and set(roads) == set(range(len(following)))


@pytest.mark.parametrize(
    ("before", "left", "boons", "after"),
    [
        (30, 26, (), 28),
        (30, 2, (), 16),
        (16, 1, (), 9),
        (10, 18, (), 18),
        (30, 2, ("Spring Flask",), 20),
        (30, 29, ("Spring Flask",), 30),
    ],
)
def test_half_of_what_a_win_cost_comes_back(before, left, boons, after):
    run = facing("Pell", kariqo=before, boons=boons)
    assert steps.after_fight(BOOK, run, left, 5).kariqo == after


def test_a_fight_begins_with_the_kariqo_that_was_left():
    plan = fight_plan(BOOK, facing("Pell", kariqo=7), "Ana")
    assert (plan.starts[0].life, plan.starts[0].full_life) == (7, 30)


def test_anything_but_a_win_ends_the_run():
    run = steps.after_fight(BOOK, facing("Pell"), 0, 4)
    assert (run.ending, steps.refusals(BOOK, run)) == ("lost", [])
    assert "Against Pell you stood for 4 rounds" in view_of(BOOK, run, 1).story[1][1]


def test_a_win_offers_three_new_cards_and_a_champion_a_figure_or_a_boon_first():
    run = steps.after_fight(BOOK, facing("Vorga"), 9, 5)
    prize, spoils = ([one.gain for one in scene.options] for scene in run.scenes)
    assert BOOK.cards[prize[0].card].kind == "figure" and prize[1].boon
    assert len({gain.card for gain in spoils} - {None, *run.deck}) == 3


def priced(**points):
    return {
        name: PricedCard("kari-ta", name, "Takri", its, '{"kind": "creature"}')
        for name, its in points.items()
    }


def test_the_dearer_cards_are_rewards_in_the_copies_that_make_them_worth_alike():
    pool = priced(a=5, b=6, c=7, d=8, e=9, f=10, g=11, h=12, i=15, j=24)
    made = rewards_from(pool, [{"a": 3, "c": 3}], Offers(dearest=0.5, band=0.25, figures=()))
    # A starting card has 6 points, so three of the middling reward, h, are worth 18.
    assert made["rewards"] == {"Takri": {"f": 3, "g": 3, "h": 3, "i": 2, "j": 1}}
    assert made["worths"] == {"f": 12, "g": 15, "h": 18, "i": 18, "j": 18}
    assert made["band"] == 4.5


@pytest.mark.parametrize("seed", range(8))
def test_the_cards_of_an_offer_are_of_like_worth_whatever_the_points(seed):
    rng, pool = Random(seed), pool_cards("kari-ta")
    pool = {name: replace(card, points=rng.randint(1, 30)) for name, card in pool.items()}
    decks = [starter.deck for starter in BOOK.starters.values()]
    offers = Offers(dearest=0.5, band=0.15, figures=())
    book, run = BOOK.model_copy(update=rewards_from(pool, decks, offers)), begun(seed, path=(0,))
    first, second, third, _ = (one.gain.card for one in opened(book, run, BOOK.scenes[0]).options)
    own = book.rewards["Kitadori"].keys()
    for card, supply in ((second, own), (third, book.worths.keys() - own)):
        gaps = {one: abs(book.worths[one] - book.worths[first]) for one in supply}
        nearest = min(gaps[one] for one in supply - {first, *run.deck})
        assert gaps[card] <= max(book.band, nearest)


def test_sensible_picks_think_more_of_a_card_that_suits_the_deck():
    beasts, tinkers = (begun(deck=BOOK.starters[key].deck) for key in ("pack", "works"))
    assert company(beasts, "Falconer") > company(tinkers, "Falconer")
    assert company(beasts, "Pressure Golem") < company(tinkers, "Pressure Golem")


def test_no_spoils_or_spring_comes_twice_in_a_run():
    run = begun(path=(0,))
    assert len({spoils_of(BOOK, replace(run, wins=wins), "spoils") for wins in range(1, 7)}) == 6
    assert len(BOOK.of_kind("spring")) >= sum("spring" in stage.places for stage in BOOK.stages)


@pytest.mark.parametrize(
    ("edge", "words"),
    [
        ({"field": ["Marsh Pup"]}, "Marsh Pup in play, a Beast with 2 attack and 1 kariqo."),
        ({"field": ["Seat Warden"]}, "Seat Warden in play, a Guardian with 2 attack and 5 kariqo."),
        (
            {"hand": ["Whisperer"]},
            "Whisperer in hand, a unit with 1 attack and 3 kariqo."
            ' It reads "Each round: draw 1 card."',
        ),
        ({"field": ["Stray", "Stockade"]}, "Stray and Stockade in play."),
    ],
)
def test_a_twist_tells_of_its_card_in_a_sentence(edge, words):
    assert twist_words(BOOK, Twist(name="Odd", theirs=edge)) == f"Odd: They begin with {words}"


def test_twists_training_boons_and_figures_only_set_up_the_match():
    deck = {**begun().deck, "Pale Fang": 1}
    run = facing("Old Nunu", deck=deck, trained=("Hunter",), boons=("Faithful Stray",))
    referee = referee_for(fight_plan(BOOK, run, "Ana"))
    referee.start()
    mine, hers = referee.state.sides
    assert (mine.units[0].card, hers.units[0].card) == ("Stray", "Rakiki")
    assert "Pale Fang" in mine.hand
    assert referee.controller.catalogue.card(0, "Hunter").attack == 4 + 1
    kept = {card.name: card for card in plain_deck(BOOK, run).cards}
    assert kept["Hunter"].attack == 4 and "Stray" not in kept


@pytest.mark.parametrize("name", FOES)
def test_every_opponent_can_be_met_with_every_boon_and_under_their_own_name(name):
    run = facing(name, rank=5, boons=tuple(boon.name for boon in BOOK.boons))
    referee = referee_for(fight_plan(BOOK, run, name))
    referee.start()
    assert referee.setup.names == ("Player 1", name)


@pytest.mark.parametrize(
    ("gain", "changes", "words"),
    [
        ({"amber": -21}, {}, "only 20 amber"),
        ({"kariqo": -7}, {"kariqo": 7}, "only 7 kariqo"),
        ({"full_kariqo": -4}, {"kariqo": 4}, "only 4 kariqo"),
        ({"then": "forget"}, {"deck": dict.fromkeys(list(BOOK.cards)[:10], 3)}, "needs 30"),
        ({"card": "Geyser"}, {"deck": dict.fromkeys(list(BOOK.cards)[:17], 3)}, "only 52"),
    ],
)
def test_a_price_that_cannot_be_paid_is_refused(gain, changes, words):
    with pytest.raises(IllegalMove, match=words):
        steps.choose(BOOK, offered(option(**gain), **changes), 0)


def test_bad_luck_between_fights_never_ends_a_run():
    gamble = Option(label="Reach", risk=Risk(chance=1, gain=Gain(kariqo=-8, amber=-99)))
    run = steps.choose(BOOK, offered(gamble, kariqo=3), 0)
    assert (run.kariqo, run.amber, run.ending) == (1, 0, None)


def test_a_shop_stays_open_without_what_was_bought():
    salve = Option(label="Salve", gain=Gain(kariqo=8, amber=-15), stays=True)
    run = steps.choose(BOOK, offered(salve, option(), kariqo=25), 0)
    assert (run.kariqo, run.amber, run.scenes[0].options) == (30, 5, (option(),))


def test_an_elder_takes_all_copies_of_the_card_that_is_picked():
    run = steps.choose(BOOK, steps.choose(BOOK, offered(option(then="forget")), 0), 1)
    assert "Hunter" not in run.deck and sum(run.deck.values()) == 30


@pytest.mark.parametrize("seed", range(16))
def test_any_choices_reach_the_end_and_a_reload_rerolls_nothing(seed):
    rng, run = Random(seed), steps.begin(BOOK, list(BOOK.starters)[seed % 8], 1, seed, seed)
    while not run.ending:
        reloaded = decode(Run, json.loads(json.dumps(encode(run))))
        if run.must_fight:
            left = rng.randint(1, run.full_kariqo)
            run, twin = (steps.after_fight(BOOK, one, left, 5) for one in (run, reloaded))
        else:
            choice = at_random(BOOK, run, rng)
            run, twin = (steps.choose(BOOK, one, choice) for one in (run, reloaded))
        assert run == twin
        assert 1 <= run.kariqo <= run.full_kariqo and run.amber >= 0
        assert "{}" not in run.news
    assert (run.ending, run.wins) == ("won", 7)
    assert len(plain_deck(BOOK, run).all_cards()) >= 30


def test_the_tuning_tool_plays_a_seed_the_same_way_twice():
    first, second = (play_run(BOOK, "takri", 1, 3, "normal", sensibly) for _ in range(2))
    assert first == second and len(first["fights"]) > 1


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data["opponents"][0]["deck"].update(Dragon=1), "no card 'Dragon'"),
        (lambda data: data["opponents"][0]["deck"].popitem(), "fewer than 30"),
        (lambda data: data["boons"].pop(), "no boon 'Grave Debt'"),
        (lambda data: data["scenes"][0]["options"].pop(), "anybody can leave by"),
        (lambda data: data["stages"][0]["places"].extend(["chief"] * 2), "too few"),
    ],
)
def test_data_that_would_strand_a_run_is_refused(spoil, words):
    data = shipped_data()
    spoil(data)
    with pytest.raises(ValueError, match=words):
        Book.model_validate(data)


def test_the_story_tells_what_was_bought_at_one_stall_in_one_sentence():
    wares = [
        Option(label="{}", gain=Gain(card=card), told="Bix sold you {}.", stays=True)
        for card in ("Rakiki", "Herder", "Geyser")
    ]
    stall = BOOK.scenes[0].model_copy(update={"options": (*wares, Option(label="Walk on"))})
    run = begun(path=(0,), scenes=(stall,))
    for _ in wares:
        run = steps.choose(BOOK, run, 0)
    assert run.news == "Bix sold you Geyser."
    assert view_of(BOOK, run, 1).story[-1][1] == "Bix sold you Rakiki, Herder and Geyser."


def test_a_gamble_gives_its_odds_and_its_other_outcome():
    bet = Option(label="Roll", gain=Gain(amber=40), risk=Risk(chance=0.4, gain=Gain(amber=-20)))
    assert option_words(BOOK, begun(), bet) == "Gain 40 amber. Or, 40% of the time: pay 20 amber."
