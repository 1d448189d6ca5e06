from enum import StrEnum


class Gait(StrEnum):
    """From the slowest up. A sprint is for a dash, not for a day's travel."""

    SHUFFLE = "shuffle"
    WALK = "walk"
    JOG = "jog"
    SPRINT = "sprint"

    @property
    def rank(self) -> int:
        return list(Gait).index(self)


OVERLAND_GAITS = (Gait.SHUFFLE, Gait.WALK, Gait.JOG)
CATEGORY_NAMES = {
    Gait.SPRINT: "unencumbered",
    Gait.JOG: "lightly encumbered",
    Gait.WALK: "encumbered",
    Gait.SHUFFLE: "heavily encumbered",
}
