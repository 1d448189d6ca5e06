"""Reading a JSON file so that every complaint says which line it is about."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from planner.core.errors import Refused, quoted
from planner.core.text.validation import Location, complaint
from planner.formats.reading import decode

Model = TypeVar("Model", bound=BaseModel)

_PUNCTUATION = re.compile(r"[\s,:]*")


class JsonFile:
    def __init__(self, content: bytes) -> None:
        self._text = decode(content)
        try:
            self.data = json.loads(self._text, parse_float=Decimal, object_pairs_hook=_without_repeats)
        except json.JSONDecodeError as error:
            raise Refused(f"Line {error.lineno}, column {error.colno}: {_syntax_trouble(error)}") from None
        except (RecursionError, ValueError, InvalidOperation):
            raise Refused("The file has a number that is too long, or brackets that are nested too deeply.") from None

    def read(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            location, message = complaint(error, self.data)
            raise Refused(f"Line {self._line_of(location)}: {message}") from None

    @contextmanager
    def at(self, *location: str | int) -> Iterator[None]:
        """Blame this part of the file for whatever is refused inside the block."""
        try:
            yield
        except Refused as refusal:
            raise Refused(f"Line {self._line_of(location)}: {refusal}") from None

    def _line_of(self, location: Location) -> int:
        position = self._skip_punctuation(0)
        for part in location:
            position = next((start for key, start in self._children(position) if key == part), position)
        return self._text.count("\n", 0, position) + 1

    def _children(self, position: int) -> Iterator[tuple[str | int, int]]:
        """The key or index, and the offset, of each value in the object or list that starts at `position`."""
        opening, read_value = self._text[position], json.JSONDecoder().raw_decode
        if opening not in "{[":
            return
        position = self._skip_punctuation(position + 1)
        index = 0
        while self._text[position] not in "}]":
            key: str | int = index
            if opening == "{":
                key, position = read_value(self._text, position)
                position = self._skip_punctuation(position)
            yield key, position
            position = self._skip_punctuation(read_value(self._text, position)[1])
            index += 1

    def _skip_punctuation(self, position: int) -> int:
        match = _PUNCTUATION.match(self._text, position)
        return match.end() if match else position


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refused(f"The key {quoted(key)} is given twice between one pair of braces. Keep one.")
        found[key] = value
    return found


def _syntax_trouble(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after:
        return "The file ends too early. Is it cut short, or is a closing bracket missing?"
    if before.endswith(",") and after[0] in "]}":
        return "There is a comma too many before the closing bracket."
    if after[0] in "'“”‘’":
        return 'JSON needs straight double quotes ("like these").'
    return f"This is not valid JSON near {quoted(after[:20])} ({error.msg.lower()})."
