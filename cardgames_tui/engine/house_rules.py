"""The options of a game that `--rule` and the set-up screen can change."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from cardgames_tui.engine.errors import SetupError
from cardgames_tui.engine.text import listed, quoted, unknown
from cardgames_tui.engine.value import Value

RuleValue = bool | int | str | None


class RuleOption(Value):
    key: str
    title: str
    help: str
    values: Sequence[RuleValue]
    default: RuleValue
    """None when the game works it out, from the number of players for instance."""

    def in_words(self, value: RuleValue) -> str:
        return f"{self.title}: {('yes' if value else 'no') if isinstance(value, bool) else value}"

    def valid_values(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return listed((str(value).lower() for value in self.values), "or")


class HouseRules(BaseModel):
    """Each field is a bool, a Literal or a bounded int, with a default, title and description."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    @cache
    def options(cls) -> tuple[RuleOption, ...]:
        return tuple(
            RuleOption(key, field["title"], field["description"], _values(field), field["default"])
            for key, field in cls.model_json_schema()["properties"].items()
        )

    @classmethod
    def worked_out(cls, players: int) -> Mapping[str, RuleValue]:
        """The value of each option whose default is None."""
        return {}

    @classmethod
    def parse(cls, given: Mapping[str, object]) -> Self:
        for key in given:
            if not cls.model_fields:
                raise SetupError(f"Unknown rule {quoted(key)}; this game has no house rules.")
            if key not in cls.model_fields:
                raise SetupError(unknown("rule", key, cls.model_fields))
        try:
            return cls.model_validate(dict(given))
        except ValidationError as error:
            key = str(error.errors()[0]["loc"][0])
            valid = next(option for option in cls.options() if option.key == key).valid_values()
            raise SetupError(f"Rule '{key}' must be {valid}, not {quoted(given[key])}.") from None


def _values(field: Mapping[str, Any]) -> Sequence[RuleValue]:
    schema = field.get("anyOf", [field])[0]
    if "enum" in schema:
        return tuple(schema["enum"])
    if schema["type"] == "boolean":
        return (False, True)
    return range(schema["minimum"], schema["maximum"] + 1)
