"""`make screenshots`, or `make screenshots ARGS=kanoka` for some scenes only."""

import os
import sys
import tempfile

from tests.support.discovery import chosen_modules

for scene in chosen_modules("tests.screenshots.scenes", sys.argv[1:]):
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDGAMES_HOME"] = home
        scene.run()
