from planner.core.day.rolls import Purpose, Roll
from planner.core.day.state import LEFT, RIGHT, DayState
from planner.core.map.hexes import MAX_HEX_NUMBER
from planner.formats.archive import damage_in
from planner.formats.packed import from_json
from planner.models import Campaign
from planner.models.campaigns import MAX_SIGHT_RADIUS


def check_dice(campaign: Campaign) -> None:
    """Refuses a file in which what the dice have left, or what a GM has made of them, is damaged."""
    for party in campaign.parties.select_related("map"):
        with damage_in(f"the travelling day of {party.name}"):
            state, grid = _sound_state(party.day_state), party.map.grid
            from_json(list[tuple[str, int]], party.inherited_dice)
            if not all(isinstance(until, int) for _, until in party.inherited_dice):
                raise ValueError
            if state.astray and (state.astray.layout is not grid.layout or state.true(party.hex) not in grid):
                raise ValueError
    with damage_in("the rolls in the log"):
        for rolls, state in campaign.entries.values_list("rolls", "before__day_state").iterator():
            from_json(list[Roll], rolls)
            _sound_state(state or {})
    with damage_in("the GM’s choices of rolls"):
        for purpose in campaign.roll_choices.values_list("purpose", flat=True):
            Purpose(purpose)


def _sound_state(stored: object) -> DayState:
    state = from_json(DayState, stored)
    if astray := state.astray:
        learned = astray.learned
        radii = learned.sight_radius, *(view.radius for view in learned.views)
        hexes = astray.pivot, *learned.visited, *learned.seen, *(view.hex for view in learned.views)
        if (
            astray.side not in (LEFT, RIGHT)
            or not all(0 <= radius <= MAX_SIGHT_RADIUS for radius in radii)
            or any(abs(number) > 4 * MAX_HEX_NUMBER for at in hexes for number in at)
        ):
            raise ValueError
    if state.today and min(state.today.weather.speed, state.today.weather.sight or 0) < 0:
        raise ValueError
    return state
