import secrets
from functools import cache
from pathlib import Path

from arcadia.file_lock import locked


@cache
def secret_key(folder: Path) -> str:
    """The key in the data folder, made on first use and readable by its owner alone."""
    path = folder / "secret-key"
    if not path.exists():
        with locked(path.with_suffix(".lock")):
            # Two processes that start together must agree on one key, and neither may read half of it.
            if not path.exists():
                draft = path.with_suffix(".draft")
                draft.touch(0o600)
                draft.write_text(secrets.token_urlsafe(64), encoding="utf-8")
                draft.replace(path)
    return path.read_text(encoding="utf-8")
