"""Damage to JSON values and to bytes."""

import json
from copy import deepcopy

JUNK = [None, True, False, 0, 1, -1, 2, 7, 99, 2**31, 10**30, -(10**30), 0.5, 1e308]
JUNK += ["", " ", "0", "x" * 300, "[/]", "\x1b[2J\x00", "\ud800", "張", "../..", "bot", "kanoka"]
JUNK += [[], {}, [[]], [None], [0, 0], [-1], {"": None}, {"type": "x"}, [0] * 300]
SLIPS = [*'\n\r\t ,;:#x*0"[{-²٣\ufeff\u200b', "", "9" * 5000, "\nName: ", "name,count\n"]


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def _near_the_top(box, rng):
    """A deep part is no likelier than a shallow one, though there are far more of them."""
    holder, key = box, 0
    while isinstance(inner := holder[key], dict | list) and inner and rng.random() < 0.85:
        holder, key = (
            inner,
            rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner))),
        )
    return holder, key


def mangled(value, rng):
    """A copy with one or two parts replaced, removed, repeated or taken from elsewhere in it."""
    box = [deepcopy(value)]
    for _ in range(rng.choice([1, 1, 2])):
        places = list(_places(box))
        holder, key = _near_the_top(box, rng) if rng.random() < 0.6 else rng.choice(places)
        roll = rng.random()
        if roll < 0.15 and holder is not box:
            del holder[key]
        elif roll < 0.25 and isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        elif roll < 0.45:
            other, there = rng.choice(places)
            holder[key] = deepcopy(other[there])
        else:
            holder[key] = deepcopy(rng.choice(JUNK))
    return box[0]


def corrupted(data, rng):
    """Cut short, or with some bytes overwritten."""
    at, roll = rng.randrange(len(data)), rng.random()
    if roll < 0.15:
        return data[:at]
    if roll < 0.2:
        return b"[" * 100_000 + data
    damaged = bytearray(data)
    for _ in range(rng.choice([1, 3, 1 + len(data) // 2000])):
        at, size = rng.randrange(len(data)), rng.choice([1, 1, 4, 64])
        damaged[at : at + size] = rng.randbytes(len(damaged[at : at + size]))
    return bytes(damaged)


def mistyped(text, rng):
    """As a chat program, a spreadsheet or a slip of the hand might leave it."""
    for _ in range(rng.choice([1, 1, 2, 6])):
        at, size = rng.randrange(len(text) + 1), rng.choice([0, 0, 1, 3, 40])
        words = [str(rng.choice(JUNK)), text[rng.randrange(at + 1) : at], *SLIPS]
        text = text[:at] + rng.choice(words) + text[at + size :]
    return text


def as_bytes(value, rng):
    """Mostly JSON that is sound as JSON."""
    if rng.random() < 0.15:
        return corrupted(json.dumps(value).encode(), rng)
    return json.dumps(mangled(value, rng)).encode()
