"""A per-user folder under the temporary directory for the compiled shim and saved traces."""

import hashlib
import os
import tempfile
from pathlib import Path

from . import EngineError


def cache_folder() -> Path:
    folder = Path(tempfile.gettempdir()) / f"buglab-oracle-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.is_symlink() or folder.stat().st_uid != os.getuid():
        raise EngineError(f"{folder} belongs to someone else; set TMPDIR to another folder")
    return folder


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:24]


def store(path: Path, data: bytes) -> None:
    """Writes a file so that a parallel reader sees all of it or none."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    os.replace(draft.name, path)
