"""What has happened that a channel may be told of. An event only points at things, and so holds no secret itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

# So long without a move ends a sitting at the table.
QUIET = timedelta(minutes=30)


@dataclass(frozen=True)
class TurnResolved:
    party: str
    entry: str
    # With everyone else's, by post.
    is_published: bool = False
    type: Literal["turn.resolved"] = "turn.resolved"


@dataclass(frozen=True)
class TurnRewound:
    """Of moves at the table, `entry` is the last and `earliest` the first."""

    party: str
    entry: str
    earliest: str = ""
    type: Literal["turn.rewound"] = "turn.rewound"


@dataclass(frozen=True)
class TurnPublished:
    turn: int
    type: Literal["turn.published"] = "turn.published"


@dataclass(frozen=True)
class SittingEnded:
    """A party's moves at the table, with the times of the first and the last."""

    party: str
    first: datetime
    last: datetime
    type: Literal["sitting.ended"] = "sitting.ended"


@dataclass(frozen=True)
class RollTold:
    """After its turn or its sitting was announced. `roll` is a position in the entry's rolls."""

    party: str
    entry: str
    roll: int
    when: datetime
    type: Literal["roll.told"] = "roll.told"


@dataclass(frozen=True)
class MapShared:
    share: str
    type: Literal["map.shared"] = "map.shared"


@dataclass(frozen=True)
class NoteWritten:
    party: str
    note: str
    type: Literal["note.written"] = "note.written"


@dataclass(frozen=True)
class OrdersSent:
    party: str
    orders: str
    type: Literal["orders.sent"] = "orders.sent"


@dataclass(frozen=True)
class DeadlineNear:
    turn: int
    deadline: datetime
    type: Literal["deadline.near"] = "deadline.near"


Event = (
    TurnResolved
    | TurnRewound
    | TurnPublished
    | SittingEnded
    | RollTold
    | MapShared
    | NoteWritten
    | OrdersSent
    | DeadlineNear
)


def key_of(event: Event) -> str:
    """The same for the same news, however often it is noticed."""
    match event:
        case TurnResolved() | TurnRewound():
            return f"{event.type} {event.entry}"
        case TurnPublished():
            return f"{event.type} {event.turn}"
        case SittingEnded():
            return f"{event.type} {event.party} {event.first.isoformat()}"
        case RollTold():
            return f"{event.type} {event.entry} {event.when.isoformat()}"
        case MapShared():
            return f"{event.type} {event.share}"
        case NoteWritten():
            return f"{event.type} {event.note}"
        case OrdersSent():
            return f"{event.type} {event.orders}"
        case DeadlineNear():
            return f"{event.type} {event.turn} {event.deadline.timestamp():.0f}"


def sittings(times: Sequence[datetime]) -> Iterator[tuple[datetime, datetime]]:
    """The first and the last of each run of moves."""
    first = times[0]
    for time, following in zip(times, [*times[1:], None], strict=True):
        if following is None or following - time >= QUIET:
            yield first, time
            first = following or time
