"""Begins the review of a match, and keeps what it finds."""

from collections.abc import Mapping
from typing import Any

from cardgames_tui.analysis.judge import Verdict
from cardgames_tui.analysis.study import Part, Study
from cardgames_tui.engine.codec import decode
from cardgames_tui.library.jobs import Jobs
from cardgames_tui.link.jobs import Job
from cardgames_tui.link.review import Review
from cardgames_tui.store.database import Database
from cardgames_tui.store.verdicts import StoredVerdicts


def begin_review(database: Database, jobs: Jobs, match: int, recording: Mapping[str, Any]) -> Job:
    study = Study(recording)
    stored = StoredVerdicts(database, match, study.version)
    try:
        kept = decode(dict[int, Verdict], stored.read())
    except ValueError:
        kept = {}

    def keep(parts: list[Review]) -> None:
        found = (part.verdicts for part in parts if isinstance(part, Part))
        if (verdicts := {at: one[at] for one in found for at in one}) != kept:
            stored.write(verdicts)

    return jobs.begin(study.pieces(kept), keep)
