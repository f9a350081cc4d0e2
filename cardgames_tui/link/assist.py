"""How much help a person gets with their decisions, and where the choice is kept."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from cardgames_tui.engine.value import replace

if TYPE_CHECKING:
    from cardgames_tui.engine.moves import Prompt
    from cardgames_tui.link.library import Library

Assist: TypeAlias = Literal["guide", "preview", "none"]

ASSISTS: Mapping[Assist, str] = {
    "guide": "The cursor starts on a good move, and a fight marks the keys that fit.",
    "preview": "The screen says what a move would do, and recommends none.",
    "none": "Only the cards and the rules: the sums are yours to do.",
}
"""From the most help to the least."""
DEFAULT_ASSIST: Assist = "preview"
SETTING = "assist"
MOST_PEOPLE = 8


def up_to(most: Assist) -> list[Assist]:
    levels = list(ASSISTS)
    return levels[levels.index(most) :]


def assisted(prompt: "Prompt", assist: Assist) -> "Prompt":
    """All that somebody with this much help is sent. Refusals are rules, so they stay."""
    if assist == "guide":
        return prompt
    choices, start = prompt.choices, prompt.neutral
    if start is None:
        start = next(at for at, choice in enumerate(choices) if not choice.refusal)
    if assist == "none":
        choices = tuple(replace(choice, preview="") for choice in choices)
    return replace(prompt, choices=choices, default=start)


def remembered_assists(library: "Library") -> list[Assist]:
    """For the first person at this keyboard, the second and so on, wherever they sit."""
    stored = library.setting(SETTING)
    words = [*(stored if isinstance(stored, list) else ()), *[None] * MOST_PEOPLE][:MOST_PEOPLE]
    return [next((one for one in ASSISTS if one == word), DEFAULT_ASSIST) for word in words]


def remember_assists(library: "Library", by_person: Mapping[int, Assist]) -> None:
    before = remembered_assists(library)
    after = [by_person.get(person, assist) for person, assist in enumerate(before)]
    if after != before:
        library.remember(SETTING, after)
