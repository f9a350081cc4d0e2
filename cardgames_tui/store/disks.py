"""Tells a disk of this machine from one that other machines may share."""

import os
import re
from pathlib import Path

MOUNTS = Path("/proc/self/mounts")
_LOCAL = {"bcachefs", "btrfs", "ext2", "ext3", "ext4", "f2fs", "overlay", "tmpfs", "xfs", "zfs"}


def is_local(path: Path) -> bool:
    """False where the system does not say."""
    try:
        mounts = [line.split(b" ") for line in MOUNTS.read_bytes().splitlines()]
    except OSError:
        return False
    kinds = {_unescaped(point): os.fsdecode(kind) for _, point, kind, *_ in mounts}
    real = Path(os.path.realpath(path))
    return next((kinds[one] for one in (real, *real.parents) if one in kinds), None) in _LOCAL


def _unescaped(point: bytes) -> Path:
    """The table of mounts writes a space as \\040."""
    return Path(os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), point)))
