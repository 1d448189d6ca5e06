from planner.models import Note, Party, User
from planner.queries.chases import is_in_log
from planner.services.log.notes import note_day
from planner.services.writing import writing


def post_chase(party: Party, text: str, author: User) -> None:
    with writing(party.campaign, party):
        if not is_in_log(party, text):
            note_day(party, None, text, Note.Audience.PARTY, author)
