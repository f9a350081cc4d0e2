"""The lines that plain mode writes."""

from collections.abc import Sequence

from cardgames_tui.engine.moves import Choice, Prompt
from cardgames_tui.engine.seats import Names
from cardgames_tui.engine.text import listed
from cardgames_tui.link.messages import Ending

WORDS = {
    "table": "everything on the table",
    "cards": "what the cards in sight do",
    "choices": "the choices again",
    "why": "what you cannot do now, and why",
    "hint": "what a bot would do",
    "undo": "take your last move back",
    "log": "the game so far",
    "rules": "the rules",
    "resign": "give up",
    "quit": "leave; every move is saved",
    "help": "this list",
}
HOW_TO_ANSWER = "Type a number, or an empty line for the default. For more, type help."
RACE = "A race has begun, which needs the full screen. The game is saved: go on with it there."


def offered(prompt: Prompt) -> list[Choice]:
    """Only legal choices have numbers."""
    return [choice for choice in prompt.choices if not choice.refusal]


def question(prompt: Prompt) -> list[str]:
    choices, default = offered(prompt), prompt.choices[prompt.default]
    lines = [
        f"{number}. {choice.label}. {choice.preview}".strip()
        for number, choice in enumerate(choices, start=1)
    ]
    numbers = f"1 to {len(choices)}" if len(choices) > 1 else "1"
    return [prompt.text, *lines, f"Choose {numbers}; the default is {choices.index(default) + 1}."]


def refusals(prompt: Prompt) -> list[str]:
    lines = [f"{choice.label}: {choice.refusal}" for choice in prompt.choices if choice.refusal]
    return lines or ["Everything that you could do now is among the choices."]


def help_lines() -> Sequence[str]:
    return [f"{word}: {meaning}." for word, meaning in WORDS.items()]


def result(names: Names, ending: Ending) -> list[str]:
    winners = listed(names[seat] for seat in ending.outcome.winners)
    verdict = f"{winners} wins!" if winners else "It is a draw."
    return [f"Game over. {verdict}", f"The seed was {ending.seed}."]
