"""Leaves each way of playing half done, and says what a player would notice of it."""

from contextlib import closing

from cardgames_tui.competition.progress import Progress
from cardgames_tui.decks.sharing import as_code, as_list
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.link.campaign import NewRun
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.puzzles import progress as puzzle_progress
from cardgames_tui.puzzles.catalogue import GAME_IDS, puzzles_of
from tests.compatibility import facts
from tests.support.app import plan_for
from tests.support.campaign import resign, walk
from tests.support.reviews import review_of

PEOPLE = [Entry("Ana"), Entry("Bo")]
BOT = Entry("", "easy")


def play(link, moves=100_000):
    """Returns the facts of where it was left."""
    with closing(link._table) as table:
        facts.play_on(table.live_match, moves)
        return facts.of_live_match(table.live_match)


def win(link):
    with closing(link._table) as table:
        resign(table, [player.bot is None for player in table.live_match.players].index(False))


def at_a_fight(library, run):
    return walk(library, run, until=lambda run: run.page.phase == "fight")


def pick(library, number, seat, most):
    view = library.draft(number, seat)
    while view.pack and len(view.picks) < most:
        view = library.pick(number, seat, len(view.picks), view.pack[0])
    return view


async def leave_half_done(library):
    """At home."""
    return {
        "run": _run(library),
        "tournament": _tournament(library),
        "draft": _draft(library, seed=1),
        "review": await _review(library),
        "shared decks": _shared_decks(library),
        "standing": _standing(library),
    }


def _run(library):
    run = at_a_fight(library, _begun_run(library))
    win(library.fight_in_run(run.number))
    run = at_a_fight(library, library.campaign_run(run.number))
    fight = play(library.fight_in_run(run.number), 20)
    return {"number": run.number, "facts": facts.of_run(run), "fight": fight}


def _begun_run(library, seed=1):
    return library.begin_run(NewRun(library.camp().outsets[0].key, seed=seed))


def _tournament(library):
    terms = Terms(("kanoka",), "round-robin", rules={"life": 8}, seed=1)
    number = library.organise(terms, [*PEOPLE, BOT])
    play(library.play_next(number))
    game = play(library.play_next(number), 2)
    progress = Progress(library.competition(number))
    assert len(progress.competition.results) == 1, "the second game ended before it could be left"
    return {"number": number, "facts": facts.of_competition(progress), "game": game}


def _draft(library, **terms):
    wanted = Terms(("kari-ta",), "knockout", rules={"kariqo": 8}, packs="draft", **terms)
    number = library.organise(wanted, [PEOPLE[0], BOT])
    if not library.competition(number).begun:
        library.begin_competition(number)
    (seat,) = library.draft(number, None).own
    return {"number": number, "seat": seat, "facts": facts.of_draft(pick(library, number, seat, 7))}


async def _review(library):
    play(library.start(plan_for("kanoka", "Ana,bot:easy", 1, rules={"life": 5})))
    match = library.latest("kanoka", 0, 1)[0].id
    moves = facts.of_review(await review_of(library, match))
    return {"match": match, "moves": moves, "verdicts": facts.of_verdicts(library, match)}


def _two_decks(library):
    """One of the pool's cards, and one that adds an invented card."""
    for name in ("Pool", "Invented"):
        deck = WorkingDeck.of(library.read_deck("kari-ta", "matari"), copy=True)
        deck.put((), deck.data | {"name": name})
        if name == "Invented":
            deck.invent("cards")
        yield deck


def _shared_decks(library):
    pool, invented = _two_decks(library)
    shared = [(as_list, pool), (as_code, pool), (as_code, invented)]
    return [[write(one.info, one.data), facts.of_deck(one.deck())] for write, one in shared]


def _standing(library):
    """A rated game, a rival beaten, and a puzzle tried, one solved and one at the first try."""
    play(library.start(plan_for("kanoka", "Ana,bot", None)))
    win(library.challenge("raka", library.ladder("raka")[0].key))
    tried, solved, at_once = (puzzles_of(game)[4] for game in GAME_IDS)
    for puzzle, is_solved in ((tried, False), (solved, False), (solved, True), (at_once, True)):
        puzzle_progress.record(library, puzzle, is_solved)
    return facts.of_standing(library)


def leave_on_a_server(library):
    """A guest chooses no seeds."""
    decks = list(_two_decks(library))
    for deck in decks:
        deck.save(library.save_deck)
    run = at_a_fight(library, _begun_run(library, None))
    return {
        "decks": {deck.stored.key: facts.of_deck(deck.deck()) for deck in decks},
        "run": {"number": run.number, "facts": facts.of_run(run)},
        "draft": _draft(library, turn_seconds=24 * 3600),
    }
