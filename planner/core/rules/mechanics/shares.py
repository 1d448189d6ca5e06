"""A share of a speed, as people write one."""

import re
from fractions import Fraction
from typing import Annotated

from pydantic import PlainValidator

_SHARE = re.compile(r"\d{1,3}/[1-9]\d{0,2}|\d{1,3}(\.\d{1,3})?%?|\.\d{1,3}", re.ASCII)
_SIGNS = str.maketrans({"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", ",": ".", " ": None, "×": None})


def tidy_share(typed: object) -> str:
    """
    >>> [tidy_share(typed) for typed in (1, "2/3", "50%", "1,5", "¾")]
    ['1', '2/3', '1/2', '3/2', '3/4']
    """
    text = str(typed)
    # Without its space, or beside a digit, a mixed number would be read as another.
    is_mixed = re.search(r"\d\s+\d|\d\s*[½⅓⅔¼¾]", text)
    if is_mixed or not _SHARE.fullmatch(text := text.translate(_SIGNS)):
        raise ValueError("Write a share of the speed, such as 1, 2/3, 3/2 or 50%.")
    return str(Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1))


Share = Annotated[str, PlainValidator(tidy_share)]
