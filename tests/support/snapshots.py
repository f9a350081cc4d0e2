"""Screens as text, compared with a stored copy. `make test ARGS=--snapshot-update` renews them."""

from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode


class ScreenText(SingleFileSnapshotExtension):
    _file_extension = file_extension = "txt"
    _write_mode = WriteMode.TEXT
