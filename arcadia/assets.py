from hashlib import sha256
from importlib.metadata import version
from pathlib import Path


def edition(static: Path) -> str:
    """Changes whenever a script or a style sheet does, ours or a library's."""
    digest = sha256(f"{version('django-htmx')} {version('django-leaflet')}".encode())
    for path in sorted(static.rglob("*.*")):
        digest.update(path.relative_to(static).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
