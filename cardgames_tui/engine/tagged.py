"""What moves and events share: a `type` that names their class in JSON."""

import builtins
from types import ModuleType
from typing import ClassVar, Self


class Tagged:
    __slots__ = ()
    type: ClassVar[str]

    @classmethod
    def declared_in(cls, module: ModuleType) -> tuple[builtins.type[Self], ...]:
        """The subclasses that a module defines, leaving out mere bases."""
        return tuple(
            kind
            for kind in vars(module).values()
            if isinstance(kind, type)
            and issubclass(kind, cls)
            and kind.__module__ == module.__name__
            and "type" in vars(kind)
        )
