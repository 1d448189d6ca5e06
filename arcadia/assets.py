from hashlib import sha256
from importlib.metadata import version
from pathlib import Path


def edition(*folders: Path) -> str:
    """Changes whenever a script or a style sheet does, ours or a library's."""
    digest = sha256(f"{version('django-htmx')} {version('django-leaflet')}".encode())
    for folder in folders:
        for path in sorted(folder.rglob("*.*")):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
