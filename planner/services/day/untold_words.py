"""What a GM has written for rolls that a party will now never play."""

from planner.core.day.rolls import Due, Purpose
from planner.formats.reports.markdown_text import escaped
from planner.models import Note, Party, User
from planner.queries.day.day_sheet import rolls_of
from planner.services.log.notes import note_day


def keep_untold_words(party: Party, heir: Party, by: User) -> bool:
    """True if there were any, which stay as a note for GMs in that log. Call it inside `writing`."""
    today = party.entries.filter(day__gte=party.day, is_rewound=False)
    played = {(roll.due, roll.choice.told) for entry in today for roll in rolls_of(entry)}
    words = [
        f"**Day {one.day}**\n\n{one.told}"
        for one in party.roll_choices.filter(day__gte=party.day).exclude(told="").order_by("day", "created")
        if (Due(one.day, Purpose(one.purpose), one.about), one.told) not in played
    ]
    if words:
        heading = f"Written for days that {escaped(party.name)} never played:"
        note_day(heir, None, "\n\n".join([heading, *words]), Note.Audience.GMS, by)
    return bool(words)
