"""`python -m tests.compatibility` adds this release's files and promises, under releases/.

Run it once for each release. A folder that has been released is never changed.
Given a folder, it writes there instead.
"""

import asyncio
import shutil
import sys
import tomllib
from pathlib import Path

from tests.compatibility.making import make_release
from tests.compatibility.surface import promises
from tests.support.terminal import ROOT

version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
folder = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parent / "releases" / version)
if folder.exists():
    sys.exit(f"{folder} is already there. Raise the version, or delete it if it was not released.")
try:
    asyncio.run(make_release(folder.absolute()))
    (folder / "promises.txt").write_text("".join(f"{line}\n" for line in sorted(promises())))
except BaseException:
    shutil.rmtree(folder, ignore_errors=True)
    raise
print(f"Wrote {folder}")
