from collections.abc import Iterable

from planner.models import Forwarding, Party, Sheet


def forward(source: Party, leaving: Iterable[Sheet]) -> None:
    """From now on, the party's addresses lead whoever can no longer open them to where these sheets are."""
    Forwarding.objects.bulk_create(Forwarding(sheet=sheet, former_party=source.id) for sheet in leaving)
