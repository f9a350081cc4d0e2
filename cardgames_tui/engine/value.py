"""The base of all that a game gives out: moves, events, views and their parts."""

from functools import partial
from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

if TYPE_CHECKING:
    from pydantic_core import CoreSchema


@dataclass_transform(frozen_default=True)
class Value(Struct, frozen=True):
    """Like a frozen dataclass of plain values, but several times quicker to define and to make.

    In JSON it is an object, or with `array_like=True` a list in the order of its fields.
    """

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> "CoreSchema":
        """Inside a state or a message, Pydantic leaves it to msgspec."""
        # Imported late, since the menu must open without Pydantic.
        from pydantic_core import core_schema

        return core_schema.no_info_plain_validator_function(
            partial(convert, type=cls),
            serialization=core_schema.plain_serializer_function_ser_schema(to_builtins),
        )
