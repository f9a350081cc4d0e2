"""Prints each dependency of pyproject.toml pinned to its lower bound, for `make test-oldest`."""

import re
import tomllib
from pathlib import Path


def pinned(requirement: str) -> str:
    bound = re.match(r"([\w.-]+)>=([\d.]+)", requirement)
    if bound is None:
        raise SystemExit(f"pyproject.toml gives no lower bound for {requirement}")
    return f"{bound[1]}=={bound[2]}"


def pins() -> list[str]:
    text = (Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8")
    project = tomllib.loads(text)["project"]
    return [
        pinned(one) for one in project["dependencies"] + project["optional-dependencies"]["dev"]
    ]


if __name__ == "__main__":
    print(*pins(), sep="\n")
