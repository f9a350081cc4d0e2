"""`make screenshots`, or `make screenshots ARGS=kanoka` for some scenes only."""

import os
import sys
import tempfile

from tests.support.assist import guide_at_home
from tools.discovery import chosen_modules

for scene in chosen_modules("tools.screenshots.scenes", sys.argv[1:]):
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDGAMES_HOME"] = home
        guide_at_home()
        scene.run()
