from planner.models import Party, Sheet, SheetChange, User
from planner.services.writing import writing


def add_sheet(party: Party, name: str, kind: str, owner: User | None, by: User | None) -> Sheet:
    with writing(party.campaign):
        sheet = Sheet.objects.create(party=party, name=name, kind=kind, owner=owner)
        SheetChange.objects.create(sheet=sheet, by=by, text=f"Joined {party.name}, as a {kind}")
    return sheet
