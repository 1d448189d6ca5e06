"""What every reader of a file shares."""

from dataclasses import dataclass

from planner.core.errors import Refused
from planner.core.hexes import Layout
from planner.core.hexmap import HexMap
from planner.core.lengths import Length

MAX_FILE_BYTES = 50 * 1024 * 1024


@dataclass(frozen=True)
class Corrections:
    """What the user says about a file, in place of what it says or what its reader would guess."""

    layout: Layout | None = None
    size: Length | None = None


@dataclass(frozen=True)
class Reading:
    """A map, and a sentence for each thing that its reader had to guess or leave out."""

    hexmap: HexMap
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Writing:
    """A file, and a sentence for each thing that its format could not hold."""

    content: bytes
    remarks: tuple[str, ...] = ()


def check_size(byte_count: int) -> None:
    if byte_count > MAX_FILE_BYTES:
        raise Refused(f"The file is larger than {MAX_FILE_BYTES >> 20} MB, which is the most that can be read.")


def decode(content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refused(f"Line {line}: This is not UTF-8 text. If it is a text file, save it as UTF-8.") from None
    if not text.strip():
        raise Refused("The file is empty.")
    return text
