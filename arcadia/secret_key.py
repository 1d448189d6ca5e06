import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile


@cache
def secret_key(folder: Path) -> str:
    """The key in the data folder, made on first use and readable by its owner alone."""
    path = folder / "secret-key"
    if not path.exists():
        # Linking a finished file into place means that two processes which start together agree on one key.
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(64))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text()
