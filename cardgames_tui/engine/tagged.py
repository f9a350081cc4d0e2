"""What moves and events share: a `type` that names their class in JSON."""

import builtins
from types import ModuleType
from typing import ClassVar, Self

from cardgames_tui.engine.value import Value


class Tagged(Value):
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
