from planner.core.rules.mechanics.gaits import Gaits


class Chases(Gaits):
    """The game can be played a combat turn at a time, by `core.chase`."""
