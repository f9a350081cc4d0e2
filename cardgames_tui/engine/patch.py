"""The difference between two JSON values, so that a frame stores only what changed.

A patch is a list of edits. `[path, value]` sets the value at a path of keys and indexes;
`[path, keep, tail]` keeps the first items of the list at that path and appends the tail.
"""

from typing import Any

Patch = list[list[Any]]


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Patch:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        changed = (key for key in new if old[key] != new[key])
        return [edit for key in changed for edit in diff(old[key], new[key], (*path, key))]
    if not (isinstance(old, list) and isinstance(new, list)):
        return [[list(path), new]]
    differing = [at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]]
    if len(old) == len(new):
        return [edit for at in differing for edit in diff(old[at], new[at], (*path, at))]
    keep = differing[0] if differing else min(len(old), len(new))
    return [[list(path), keep, new[keep:]]]


def patched(value: Any, patch: Patch) -> Any:
    """A new value. The old one is untouched, so a replay can step backwards."""
    for path, *change in patch:
        value = _edited(value, path, change)
    return value


def _edited(value: Any, path: list[Any], change: list[Any]) -> Any:
    if not path:
        return change[0] if len(change) == 1 else value[: change[0]] + change[1]
    copy = value.copy()
    copy[path[0]] = _edited(value[path[0]], path[1:], change)
    return copy
