"""A series or a tournament as lines of text: how it stands, and playing it through at home."""

from contextlib import closing

from cardgames_tui.competition import words
from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.progress import Fixture, Progress
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import counted, listed, quoted
from cardgames_tui.games import GAMES
from cardgames_tui.link.competition import Competition, Terms
from cardgames_tui.link.jobs import follow
from cardgames_tui.link.library import Library
from cardgames_tui.ui.drafting import decks_to_keep, keep_deck
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.draft import PlainDraft
from cardgames_tui.ui.plain.game import PlainGame
from cardgames_tui.ui.plain.streams import ReadLine, Say, read_word

WORDS = {
    "standings": "how it stands",
    "absent NAME": "they forfeit their next pairing",
    "withdraw NAME": "they forfeit all that is left",
    "quit": "leave; it is saved",
}


def summary(competition: Competition) -> str:
    return f"{words.title(competition.terms)}: {words.status(Progress(competition))}"


def game_in_words(progress: Progress, fixture: Fixture) -> str:
    return "; ".join([words.versus(progress, fixture), *words.facts(progress, fixture)])


def standings(progress: Progress) -> list[str]:
    if not progress.competition.begun:
        names = (
            one.name + f" with {one.deck}" * bool(one.deck) for one in progress.competition.entrants
        )
        advice = words.sign_up_advice(progress), words.taking_over(progress.competition)
        lines = [f"Signed up: {listed(names)}.", _terms(progress.terms), *advice]
        return list(filter(None, lines))
    if progress.competition.is_drafting:
        return [f"{words.status(progress)}. {words.decks_ready(progress.competition)}"]
    lines = []
    if progress.terms.format == "round-robin":
        lines += ["Standings:", *(_record(progress, one) for one in progress.places)]
    elif progress.terms.format == "series":
        lines.append(f"Score: {words.score(progress, progress.pairings[0])}.")
    for pairings in (one for one in progress.bracket if any(each.entrants for each in one)):
        name = words.round_name(progress, pairings[0].round)
        lines.append(f"{name}: {'; '.join(_pairing(progress, one) for one in pairings)}.")
    if progress.is_over:
        podium = (
            f"{words.ordinal(place)} {progress.names[one]}"
            for one, place in progress.places.items()
            if place <= 3
        )
        lines += [f"Podium: {', '.join(podium)}."] * (
            len(progress.names) > 2 and bool(progress.champions)
        )
        lines.append(f"{words.verdict(progress)}.")
    return lines


def _terms(terms: Terms) -> str:
    return "; ".join(words.agreed(terms)) + "."


def _record(progress: Progress, entrant: int) -> str:
    record, remark = progress.records[entrant], words.remark(progress, entrant)
    who = f"{words.ordinal(progress.places[entrant])} {progress.names[entrant]}"
    played = f"won {record.won}, drew {record.drawn}, lost {record.lost}"
    return f"{who}, {counted(record.points, 'point')}: {played}{f' ({remark})' * bool(remark)}."


def _pairing(progress: Progress, pairing: Pairing) -> str:
    if pairing.end:
        return words.outcome(progress, pairing)
    if pairing.games:
        return words.score(progress, pairing)
    return " v ".join("a winner" if one is None else progress.names[one] for one in pairing.sides)


async def play_through(library: Library, number: int, read_line: ReadLine, say: Say) -> None:
    """Until it is over, or somebody quits."""
    progress = Progress(library.competition(number))
    say(
        f"{words.title(progress.terms)}: {listed(progress.names)}.",
        words.how_it_works(progress.terms, hosted=False),
    )
    saved = f"It is saved: `cardgames tournament --resume {number} --plain` goes on."
    if (
        progress.competition.is_drafting
        and not await PlainDraft(library, number, read_line, say).play()
    ):
        say(saved)
        return
    while True:
        progress = await _after_the_bots(library, number, say)
        # A series' score is said with each game.
        is_news = progress.competition.results and progress.terms.format != "series"
        if is_news or progress.is_over or progress.terms.format == "knockout":
            say(*standings(progress))
        if progress.is_over:
            await _offer_keeping(library, progress, read_line, say)
            return
        if not await _next_game(library, progress, read_line, say):
            say(saved)
            return


async def _offer_keeping(
    library: Library, progress: Progress, read_line: ReadLine, say: Say
) -> None:
    for seat in decks_to_keep(progress):
        say(f"Type save to keep {progress.names[seat]}'s deck, or press Enter.")
        if (word := await read_word(read_line)) is None:
            return
        if word == "save":
            say(keep_deck(library, progress.competition, seat))


async def _after_the_bots(library: Library, number: int, say: Say) -> Progress:
    if (progress := Progress(library.competition(number))).between_bots:
        say("The bots are playing.")
    while progress.between_bots:
        games = iter(progress.between_bots)
        async for seat in follow(library, library.settle_bots(number), object):
            fixture = next(games)
            end = f"{progress.names[fixture.seats[seat]]} won" if isinstance(seat, int) else "drawn"
            say(f"{game_in_words(progress, fixture)}: {end}.")
        progress = Progress(library.competition(number))
    return progress


async def _next_game(library: Library, progress: Progress, read_line: ReadLine, say: Say) -> bool:
    """Says whether to go on. A series goes from game to game with no question."""
    fixture, number = progress.queue[0], progress.competition.id
    if GAMES[fixture.game].race:
        say("The next game is a race, which needs the full screen.")
        return False
    while progress.terms.format != "series":
        say(f"Next: {game_in_words(progress, fixture)}. Press Enter to play, or type help.")
        if (line := await read_line()) is None or line.strip().lower() == "quit":
            return False
        word, _, name = line.strip().partition(" ")
        if word.lower() in ("", "1", "play"):
            break
        try:
            if _obey(library, progress, word.lower(), name.strip(), say):
                return True
        except CardGamesError as error:
            say(str(error))
    with closing(library.play_next(number)) as link:
        return await PlainGame(link, library, read_line, say).play()


def _obey(library: Library, progress: Progress, word: str, name: str, say: Say) -> bool:
    """Says whether anything changed."""
    people = {progress.names[one].casefold(): one for one in progress.competition.own}
    if word not in ("absent", "withdraw"):
        say(*standings(progress) if word == "standings" else wording.help_lines(WORDS))
    elif name.casefold() not in people:
        say(f"No person here is called {quoted(name)}.")
    else:
        act = library.withdraw if word == "withdraw" else library.declare_absent
        act(progress.competition.id, people[name.casefold()])
        return True
    return False
