"""What a release left half done goes on. Release 0.1.0 had none of these ways of playing."""

import pytest

from cardgames_tui.competition.progress import Progress
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.link.hosted.lobby import Enter
from cardgames_tui.link.messages import Update
from tests.compatibility import facts
from tests.compatibility.pastimes import pick, play, win
from tests.server.rig import running_hub, table_for
from tests.support.app import plan_for
from tests.support.campaign import walk
from tests.support.reviews import review_of


@pytest.fixture(params=facts.RELEASES[1:], ids=lambda folder: folder.name)
def release(request):
    return request.param


def test_a_run_goes_on_from_the_middle_of_its_fight_to_the_high_seat(expected, library):
    left = expected["run"]
    number = left["number"]
    assert facts.of_run(library.campaign_run(number)) == left["facts"]
    assert play(library.fight_in_run(number), 0) == left["fight"]
    assert play(library.fight_in_run(number), 5) != left["fight"]
    win(library.fight_in_run(number))
    assert walk(library, library.campaign_run(number)).ending == "won"


def champions(library, number):
    while not (progress := Progress(library.competition(number))).is_over:
        play(library.play_next(number))
    return progress.champions


def test_a_tournament_goes_on_from_the_middle_of_a_game_to_a_champion(expected, library):
    left = expected["tournament"]
    number = left["number"]
    assert facts.of_competition(Progress(library.competition(number))) == left["facts"]
    assert play(library.play_next(number), 0) == left["game"]
    assert len(champions(library, number)) == 1


def finish_drafting(library, left):
    number, seat = left["number"], left["seat"]
    assert facts.of_draft(library.draft(number, seat)) == left["facts"]
    picks = pick(library, number, seat, 99).picks
    assert library.build(number, seat, picks[:30], True).is_over


def test_a_draft_goes_on_from_the_middle_of_a_pack_to_a_champion(expected, library):
    finish_drafting(library, expected["draft"])
    assert len(champions(library, expected["draft"]["number"])) == 1


def test_ratings_rivals_and_puzzles_are_as_they_were_and_a_rating_moves_on(expected, library):
    assert facts.of_standing(library) == expected["standing"]
    course = list(library.profile("kanoka", "Ana").course)
    play(library.start(plan_for("kanoka", "Ana,bot", None)))
    assert list(library.profile("kanoka", "Ana").course)[:-1] == course


async def test_a_kept_review_is_there_and_opens(expected, library):
    kept = expected["review"]
    assert facts.of_verdicts(library, kept["match"]) == kept["verdicts"] != []
    assert facts.of_review(await review_of(library, kept["match"])) == kept["moves"]


def test_a_list_and_the_codes_that_were_sent_to_a_friend_give_the_same_cards(expected):
    for text, cards in expected["shared decks"]:
        assert facts.of_deck(WorkingDeck.pasted(text).deck()) == cards


async def test_a_guests_decks_can_be_played_and_their_run_and_draft_go_on(expected, home):
    left = expected["server"]["Eve"]
    async with running_hub(home) as rig:
        library = rig.library("Eve")
        for key, cards in left["decks"].items():
            assert facts.of_deck(WorkingDeck(library.read_deck("kari-ta", key)).deck()) == cards
        assert facts.of_run(library.campaign_run(left["run"]["number"])) == left["run"]["facts"]
        library.fight_in_run(left["run"]["number"]).close()
        finish_drafting(library, left["draft"])
        eve, bo = rig.connect("Eve"), rig.connect("Fay")
        eve.game = bo.game = "kari-ta"
        eve.send(table_for("kari-ta", decks=tuple(left["decks"])[-1:], fair=False))
        bo.send(Enter(eve.table.id))
        assert eve.last(Update) and rig.referee(eve).setup.decks[0].name == "Invented"
