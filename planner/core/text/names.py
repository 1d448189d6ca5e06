from planner.core.errors import Refused
from planner.core.fields import MAX_NAME, one_line


def checked_name(typed: str) -> str:
    name = one_line(typed)
    if not name:
        raise Refused("The name cannot be empty.")
    if len(name) > MAX_NAME:
        raise Refused(f"A name has {MAX_NAME} letters at most.")
    return name
