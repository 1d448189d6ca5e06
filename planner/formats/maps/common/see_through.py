"""Fading a thing out is one way in which GMs hide it."""

_FAINTEST_SHOWN = 0.25


def is_see_through(opacity: float) -> bool:
    return opacity < _FAINTEST_SHOWN
