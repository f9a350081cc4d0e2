"""A review as lines of text, and practice from its moves."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from cardgames_tui.analysis.summary import summary
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import counted
from cardgames_tui.link.jobs import follow
from cardgames_tui.link.library import Library
from cardgames_tui.link.review import Review, ReviewedMove
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.game import PlainGame
from cardgames_tui.ui.plain.streams import ReadLine, Say, read_word
from cardgames_tui.ui.words import review_words as words

MOST_CHANCES = 12


async def whole_review(
    library: Library, match: int, on_progress: Callable[[float], object] = lambda share: None
) -> Review:
    job, review, parts = library.review(match), Review(), 0
    async for part in follow(library, job, Review):
        review, parts = review.with_part(part), parts + 1
        on_progress(parts / job.pieces)
    return review


async def read_review(
    library: Library, match: int, say: Say, read_line: ReadLine | None, own: Sequence[Seat] = ()
) -> None:
    """With lines to read, it begins with what mattered most, and offers to try moves again."""
    replay = library.replay(match)
    say(f"Reviewing {replay.info.title}. It may take a few seconds.")
    review = await whole_review(library, match)
    tell = partial(_tell, review, words.first_seat(replay, own), say)
    moves = tell(whole=read_line is None or review.is_race)
    while read_line and moves and not review.is_race:
        say(f"To try a move again, type its number, from 1 to {len(moves)}. To leave, type quit.")
        if (word := await read_word(read_line)) is None:
            return
        if word == "all":
            moves = tell(whole=True)
        elif (at := wording.chosen(word, len(moves))) is not None:
            with closing(library.practise(match, moves[at].number, moves[at].better)) as link:
                await PlainGame(link, library, read_line, say).play()


def _tell(review: Review, first: Seat, say: Say, *, whole: bool) -> list[ReviewedMove]:
    """Returns the moves that it has numbered."""
    moves: list[ReviewedMove] = []
    say(f"{words.result(review)}.")
    for seat in sorted(range(len(review.names)), key=lambda seat: seat != first):
        found, name = summary(review, seat), review.names[seat]
        say("", f"{name}: accuracy {found.accuracy:.0f}, {words.tally(review, found)}.")
        say(*_chances(review, seat) if seat == first else ())
        say(*(f"{heading}: {text}" for heading, text in words.conclusions(review, seat, found)))
        lesser = 0 if whole else len(found.faults[words.MATTERED :])
        for move in words.moments(found)[: -lesser or None]:
            moves.append(move)
            say(f"{len(moves)}. {review.unit.capitalize()} {move.point}. {words.verdict(move)}.")
            say(*(f"   {heading}: {text}" for heading, text in words.account(move)))
        if lesser:
            say(f"For {counted(lesser, 'more mistake')} of {name}'s, type all.")
    return moves


def _chances(review: Review, seat: Seat) -> list[str]:
    turns = list(enumerate(review.chances[:-1], start=1))
    shown = turns[:: len(turns) // MOST_CHANCES + 1]
    told = ", ".join(f"{review.unit} {at}: {words.percent(one[seat])}" for at, one in shown)
    return [f"Chance of winning at the start of {told}."] * bool(told)
