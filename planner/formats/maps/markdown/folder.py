"""The notes in a zip of a folder, such as an Obsidian vault."""

import re
from io import BytesIO
from pathlib import PurePosixPath
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from planner.core.errors import Refused, quoted
from planner.core.text.figures import listed
from planner.formats.archive import damage_in
from planner.formats.maps.markdown.blocks import check_length
from planner.formats.reading import decode

SUFFIXES = (".md", ".markdown")
MAX_FILES = 20_000
_IS_ENCRYPTED, _IS_NAMED_IN_UTF8 = 0x1, 0x800


def notes_in(content: bytes, remarks: list[str]) -> dict[str, str]:
    """Each note's text by its path, in the order that a person would sort them."""
    if content.count(b"PK\x01\x02") > MAX_FILES:
        raise Refused(f"The zip archive holds more than {MAX_FILES:,} files. Zip only the folder with the hexes.")
    try:
        archive = ZipFile(BytesIO(content))
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refused("The zip archive is damaged or cut short. Make it again.") from None
    parts = {path: part for part in archive.infolist() if _is_the_users(path := _path_of(part))}
    paths = sorted(parts, key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(9), path.casefold()))
    notes = {path: parts[path] for path in paths if path.lower().endswith(SUFFIXES)}
    if others := [quoted(path) for path in paths if path not in notes]:
        remarks.append(f"Files that are not Markdown notes are left out: {listed(others)}.")
    check_length(sum(part.file_size for part in notes.values()))
    return {path: _text_of(archive, part, path) for path, part in notes.items()}


def _path_of(part: ZipInfo) -> str:
    """A Mac names files in UTF-8 without saying so, and with accents apart from their letters."""
    name = part.filename
    if not part.flag_bits & _IS_NAMED_IN_UTF8 and not name.isascii():
        in_utf8 = name.encode("cp437", "replace").decode(errors="replace")
        name = name if "\ufffd" in in_utf8 else in_utf8
    return normalize("NFC", name.replace("\\", "/"))


def _is_the_users(path: str) -> bool:
    """Folders, settings, the trash and what a Mac adds are not."""
    is_hidden = any(name.startswith(".") or name == "__MACOSX" for name in PurePosixPath(path).parts)
    return not is_hidden and not path.endswith("/")


def _text_of(archive: ZipFile, part: ZipInfo, path: str) -> str:
    # ZipFile keeps to a declared size only in these two methods, and only if the read is given a size.
    if part.flag_bits & _IS_ENCRYPTED or part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refused("The zip archive has a password, or is packed in a rare way. Zip the folder again, plainly.")
    with damage_in(path), archive.open(part) as file:
        content = file.read(part.file_size)
    try:
        return decode(content) if content.strip(b" \t\r\n\0\xef\xbb\xbf\xfe\xff") else ""
    except Refused as refusal:
        raise Refused(f"{quoted(path)}: {refusal}") from None
