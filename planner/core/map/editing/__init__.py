"""Changing a stored map. An `action` is worked on a `Workbench`, which gives the `Change` that it made."""
