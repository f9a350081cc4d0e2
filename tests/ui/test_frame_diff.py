"""A shortened frame draws what the whole one would."""

from random import Random

import pyte
import pytest

from cardgames_tui.ui.hosted.frame_diff import FrameDiff

STYLES = ["", "1", "7", "31", "1;38;2;1;2;3;48;2;31;42;7", "38;2;9;9;9;48;2;31;42;7", "4;97;104"]
STYLES += ["38;5;4;48;5;31", "38;5;4", "42"]
TEXTS = [" ", "   ", "a", "ab", "▀▀▀", "漢"]
PARK = "\x1b[1;1H"


def piece(codes, text):
    return f"\x1b[{codes}m{text}\x1b[0m" if codes else text


def seen(screen):
    """A plain blank shows only its background."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [
        one.bg if one.data == " " and not (one.reverse or one.underscore) else one for one in cells
    ]


@pytest.mark.parametrize("seed", range(10))
def test_the_terminal_ends_up_the_same(seed):
    rng, diff = Random(seed), FrameDiff()
    whole, short = pyte.Screen(30, 3), pyte.Screen(30, 3)
    rows = [[("", " ")] * 8 for _ in range(3)]
    for _ in range(60):
        frame = ""
        for y in rng.sample(range(3), 2):
            rows[y][rng.randrange(8)] = rng.choice(STYLES), rng.choice(TEXTS)
            pieces = "".join(piece(*one) for one in rows[y][: rng.randint(1, 8)])
            frame += f"\x1b[{y + 1};{rng.choice([1, 1, 1, 3])}H{pieces}\n" * (y < 2)
        pyte.Stream(whole).feed(frame + PARK)
        pyte.Stream(short).feed(diff.shortened(frame + PARK))
        assert seen(short) == seen(whole)


def test_only_what_has_changed_is_sent_until_the_picture_is_lost():
    def frame(life):
        return f"\x1b[2;1H{piece('31;42', 'Ana ')}{piece('31;42', life)}{piece('33;42', '!')}{PARK}"

    diff = FrameDiff()
    whole = f"\x1b[2;1H\x1b[31;42mAna 19\x1b[33m!\x1b[0m{PARK}"
    diff.shortened(frame("20"))
    assert diff.shortened(frame("19")) == f"\x1b[2;5H\x1b[31;42m19\x1b[0m{PARK}"
    diff.forget()
    assert diff.shortened(frame("19")) == whole


@pytest.mark.parametrize("other", ["\x1b[?2026h", "\x1b[6n", "\x1b]2;Lobby\x07", "\x07"])
def test_anything_but_a_frame_is_left_alone(other):
    assert FrameDiff().shortened(other) == other
