"""The lines that plain mode writes."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgames_tui.decks.fairness import marked_seats
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.moves import Choice, Prompt
from cardgames_tui.engine.seats import Names
from cardgames_tui.engine.text import listed, quoted
from cardgames_tui.games import GameInfo
from cardgames_tui.link.assist import Assist, up_to
from cardgames_tui.link.messages import Coaching, Ending
from cardgames_tui.ui.rulebook import rules_text

WORDS = {
    "table": "everything on the table",
    "cards": "what the cards in sight do",
    "choices": "the choices again",
    "why": "what you cannot do now, and why",
    "hint": "what a bot would do",
    "assist LEVEL": "how much help you get: guide, preview or none",
    "talk": "switch the rivals' table talk off, or on again",
    "undo": "take your last move back",
    "log": "the game so far",
    "rules": "the rules",
    "resign": "give up",
    "quit": "leave; every move is saved",
    "help": "this list",
}
TABLE_WORDS = {
    "say TEXT": "chat",
    "mute NAME": "stop hearing somebody, or hear them again; with no name, everybody",
    "bot": "let a bot play for whoever is away, once their time or grace has run out",
    "terms": "the table's decks, rules and time limit",
    "time": "what is left on the clock",
    "reactions pass": "in a slow game, pass all your reactions until you type reactions ask",
    "games": "your other games, with your move first",
    "next": "go to the next game that is waiting for you",
}
DECK_WORDS = {
    "decks": "the shipped decks, and yours",
    "paste": "make a deck from a list or a code",
    "print DECK": "the deck as a list",
    "share DECK": "the deck as a code",
    "check DECK": "whether it is legal, and fair",
    "delete DECK": "delete one of yours",
    "pool WORDS": "the cards to build from that suit those words, such as guardian or attack>4",
}
GUEST_WORDS = {
    "An empty line": "the choices again, as they are now",
    "code CODE": "go to a friend's table, or get a guest's seats back",
    "quick": "play at once with anybody who is waiting, or with a bot",
    "new": "open a table, choosing its time limit, decks and house rules",
    "tables": "hear each table's terms, and sit down without saying ready",
    "sit CODE": "the same at a friend's table",
    "ready, unready": "whether the game may begin; a number in the lobby, or code, says ready too",
    "deck": "choose your own deck, before the game",
    "invite NAME, free NAME": "keep a seat at your table for somebody, or stop keeping it",
    "decline": "give up an invitation or a seat, before the game",
    **TABLE_WORDS,
    **DECK_WORDS,
    "quit": "leave the server; any seat of yours is kept",
}
LONGEST_NUMBER = 6
HOW_TO_CHOOSE = "Type a number. For more, type help."
PASSING = "Your reactions are passed for you, even to attacks, until you type reactions ask."
NOT_PASSING = "You will be asked for your reactions again."
STILL_IN_TIME = "In a slow game no bot may play for somebody before their time has run out."
NOT_SAVED = "This game is not being saved. You can still play."
SAVED_AGAIN = "This game is being saved again."
NOT_YOUR_TURN = "The table is waiting for somebody else. You can type say TEXT, help or quit."
HOW_TO_ANSWER = "Type a number, or an empty line for the default. For more, type help."
HOW_TO_LOOK = "To use a face-down card, type look."
RACE = "A race has begun, which needs the full screen. The game is saved: go on with it there."


def offered(prompt: Prompt) -> list[Choice]:
    """Only legal choices have numbers."""
    return [choice for choice in prompt.choices if not choice.refusal]


def question(prompt: Prompt) -> list[str]:
    choices, default = offered(prompt), prompt.choices[prompt.default]
    lines = numbered(f"{choice.label}. {choice.preview}".strip() for choice in choices)
    return [prompt.text, *lines, choose_one(len(choices), choices.index(default))]


def numbered(labels: Iterable[str]) -> list[str]:
    return [f"{number}. {label}" for number, label in enumerate(labels, start=1)]


def choose_one(count: int, default: int) -> str:
    numbers = f"1 to {count}" if count > 1 else "1"
    return f"Choose {numbers}; the default is {default + 1}."


def not_a_choice(typed: str, advice: str = "Type a number, or help.") -> str:
    return f"{quoted(typed)} is not a choice. {advice}".strip()


def needs_full_screen(info: GameInfo) -> str:
    return f"{info.title} is a race, which needs the full screen."


def refusals(prompt: Prompt) -> list[str]:
    lines = [f"{choice.label}: {choice.refusal}" for choice in prompt.choices if choice.refusal]
    return lines or ["Everything that you could do now is among the choices."]


def custom_decks(setup: Setup[Any, Any]) -> list[str]:
    owners = ((setup.names[seat], setup.decks[seat]) for seat in marked_seats(setup))
    return [f"{name}'s deck, {deck.name}, is custom: not a fair deck." for name, deck in owners]


def about_assist(assist: Assist, most: Assist) -> str:
    return f"Your help is {assist}. To change it, type assist and {listed(up_to(most), 'or')}."


def chosen(line: str, count: int) -> int | None:
    """The index of the choice whose number was typed."""
    is_number = line.isdecimal() and len(line) < LONGEST_NUMBER
    return int(line) - 1 if is_number and 0 < int(line) <= count else None


def help_lines(words: Mapping[str, str]) -> list[str]:
    return [f"{word}: {meaning}." for word, meaning in words.items()]


def rules(info: GameInfo) -> list[str]:
    return rules_text(info).replace("**", "").splitlines()


def coach(coaching: Coaching) -> str:
    step = f", step {coaching.step} of {coaching.steps}" * (coaching.step <= coaching.steps)
    return f"Coach{step}: {coaching.plain}"


def guest_code_line(code: str) -> str:
    return f"Your guest code is {code}. To get a seat back, connect with it as your name."


def result(names: Names, ending: Ending) -> list[str]:
    winners = listed(names[seat] for seat in ending.outcome.winners)
    verdict = f"{winners} wins!" if winners else "It is a draw."
    return [f"Game over. {verdict}", f"The seed was {ending.seed}."]
