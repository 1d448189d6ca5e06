"""The disk, as the file commands see it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.db import DatabaseError

from planner.core.errors import Refused, quoted
from planner.formats.reading import MAX_FILE_BYTES, check_size


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Name the file in whatever goes wrong with it."""
    try:
        yield
    except OSError as error:
        raise Refused(f"{path}: {error.strerror}.") from None
    except DatabaseError as error:
        raise Refused(f"{path}: the database failed, and nothing was changed: {error}") from None
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from None


def read_file(path: Path) -> bytes:
    if not str(path).isprintable():
        raise Refused(f"{quoted(str(path))} cannot be the name of a file.")
    with path.open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    check_size(len(content))
    return content


def check_is_not_among(target: Path, sources: Iterable[Path]) -> None:
    """The disk is asked, since a link or another spelling may lead to the same file."""
    for source in sources:
        with suppress(OSError, ValueError):
            if target.samefile(source):
                raise Refused(f"{target}: This would overwrite {source}, which is being read. Choose another name.")
