from collections.abc import Iterator
from typing import NamedTuple


class Reminder(NamedTuple):
    text: str
    url: str


# Each with the id of its campaign.
Reminders = Iterator[tuple[str, Reminder]]
