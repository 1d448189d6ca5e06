"""The container of a campaign file and of a backup: a zip of a manifest, and a JSON Lines file for each table."""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from planner.core.errors import Refused, quoted
from planner.formats.archive_upgrades import VERSION, Row, upgraded

CAMPAIGN, BACKUP = "arcadia-campaign", "arcadia-backup"
_WORDS = {CAMPAIGN: "a campaign file", BACKUP: "a backup"}
_MANIFEST, _ENDING = "arcadia.json", ".jsonl"


def write(target: IO[bytes], kind: str, about: Row, tables: Mapping[str, Iterable[Row]]) -> None:
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, json.dumps({"format": kind, "version": VERSION, **about}))
        for name, rows in tables.items():
            with archive.open(name + _ENDING, "w", force_zip64=True) as file:
                for row in rows:
                    file.write(json.dumps(row, default=_as_text).encode() + b"\n")


def _as_text(value: object) -> str:
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


class Archive:
    def __init__(self, source: IO[bytes], kind: str, most_bytes: int | None = None) -> None:
        try:
            self._zip = ZipFile(source)
            self._zip.getinfo(_MANIFEST)
        except (BadZipFile, KeyError, NotImplementedError, ValueError):
            raise Refused(f"This is not {_WORDS[kind]} from Arcadia, or it is cut short.") from None
        # ZipFile keeps to a declared size only in these two methods, and only if each read is given a size.
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in self._zip.infolist()):
            raise Refused(f"This is not {_WORDS[kind]} as Arcadia wrote it: it has been packed again in another way.")
        if most_bytes and sum(part.file_size for part in self._zip.infolist()) > most_bytes:
            raise Refused(f"The file unpacks to more than {most_bytes >> 20} MB, which is the most that can be read.")
        with damage_in(_MANIFEST), self._zip.open(_MANIFEST) as manifest:
            self.about: Row = json.loads(manifest.read(self._zip.getinfo(_MANIFEST).file_size))
            if (found := self.about["format"]) != kind:
                raise Refused(f"This is {_WORDS[found]}, not {_WORDS[kind]}.")
            if self.about["version"] > VERSION:
                raise Refused(f"This file is of version {self.about['version']}. It needs a newer Arcadia.")
        self.tables = [name.removesuffix(_ENDING) for name in self._zip.namelist() if name.endswith(_ENDING)]

    def rows(self, table: str) -> Iterator[Row]:
        """As this version would have written them. None, if the file is older than the table."""
        if table in self.tables:
            with self._zip.open(table + _ENDING) as file:
                yield from (upgraded(table, json.loads(line), self.about["version"]) for line in file)


@contextmanager
def damage_in(part: str) -> Iterator[None]:
    """Arcadia wrote these files, so whatever does not fit in one is damage."""
    try:
        yield
    except (
        ArithmeticError,
        AssertionError,
        AttributeError,
        BadZipFile,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        TypeError,
        ValueError,
        zlib.error,
    ):
        raise Refused(f"The file is damaged: {quoted(part)} cannot be read.") from None
