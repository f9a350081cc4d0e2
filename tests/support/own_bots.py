"""Files in the user's `bots` folder."""

FIRST = "def choose(turn):\n    return turn.moves[0]\n"
LAST = "def choose(turn):\n    return turn.moves[-1]\n"
RAISES = "def choose(turn):\n    return 1 / 0\n"


def write_bot(home, name, source=FIRST):
    path = home / "bots" / f"{name}.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source)
    return path
