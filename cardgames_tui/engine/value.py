"""The base of immutable records: moves, events, views, messages and their parts."""

import dataclasses
from functools import partial
from typing import TYPE_CHECKING, Any, dataclass_transform

from msgspec import Struct, convert, structs, to_builtins

if TYPE_CHECKING:
    from pydantic_core import CoreSchema


@dataclass_transform(frozen_default=True)
class Value(Struct, frozen=True):
    """Like a frozen dataclass of plain values, but several times quicker to define and to make.

    In JSON it is an object, or with `array_like=True` a list in the order of its fields.
    """

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> "CoreSchema":
        """Inside a state or a message, Pydantic leaves it to msgspec."""
        # Imported late, since the menu must open without Pydantic.
        from pydantic_core import core_schema

        return core_schema.no_info_plain_validator_function(
            partial(convert, type=cls),
            serialization=core_schema.plain_serializer_function_ser_schema(to_builtins),
        )


if TYPE_CHECKING:
    # Under this name mypy checks each change against the fields, a Value's too.
    from dataclasses import replace as replace  # noqa: TID251
else:

    def replace(record: Any, /, **changes: Any) -> Any:
        """A copy of a Value or of a dataclass, with some fields changed."""
        if isinstance(record, Struct):
            return structs.replace(record, **changes)
        return dataclasses.replace(record, **changes)  # noqa: TID251
