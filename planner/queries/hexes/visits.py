"""Who was in each hex, and when, as far as a reader may know."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from django.db.models import Case, F, Q, QuerySet, TextField, When, Window
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Coalesce, RowNumber

from planner.core.map.hexes import Hex
from planner.core.text.figures import days_in_words
from planner.models import CampaignMap, Visit
from planner.queries.sharing.shares import Readership

_MOST_VISITS = 12
_MOST_PARTIES = 10


def visits_for(readers: Readership, among: QuerySet[Visit]) -> QuerySet[Visit]:
    """Each has a `walker`, `at_column` and `at_row`. A party that is still lost is told where it believes it was."""
    visits, unnoticed = among.filter(entry__is_rewound=False), Q(straying__in=readers.unnoticed)
    name: F | Case = F("entry__party__name")
    if not readers.is_gm:
        visits = visits.filter(readers.is_own("entry") | readers.is_shared("entry"))
        name = Case(When(entry__party__in=readers.parties, then=name))
    return visits.annotate(
        # Another party, or one that has been merged away, goes by the name that it had then.
        walker=Coalesce(name, KeyTextTransform("party", "entry__story"), output_field=TextField()),
        at_column=Case(When(unnoticed, then="believed_column"), default="column"),
        at_row=Case(When(unnoticed, then="believed_row"), default="row"),
    )


def visits_by_hex(readers: Readership, stored: CampaignMap, hexes: Collection[Hex]) -> dict[Hex, list[str]]:
    """A sentence for each party, the latest first."""
    days: dict[Hex, dict[str, list[range]]] = defaultdict(lambda: defaultdict(list))
    for column, row, walker, first, last in _latest(readers, stored, hexes) if hexes else ():
        days[Hex(column, row)][walker].append(range(first, last + 1))
    return {at: list(_sentences(days[at])) for at in hexes if at in days}


def _latest(readers: Readership, stored: CampaignMap, hexes: Collection[Hex]) -> list[tuple[int, int, str, int, int]]:
    columns, rows = map(set, zip(*hexes, strict=True))
    # Found by the indexes alone, so that the rest of the log is never read.
    there = stored.visits.filter(column__in=columns, row__in=rows).values("id")
    lost = Visit.objects.filter(straying__in=readers.unnoticed).values_list("id", "map")
    believed = [visit_id for visit_id, map_id in lost if map_id == stored.id]
    visits = visits_for(readers, Visit.objects.filter(Q(id__in=there) | Q(id__in=believed), is_start=False))
    rank = Window(RowNumber(), partition_by=[F("at_column"), F("at_row"), F("walker")], order_by=F("last_day").desc())
    latest = visits.annotate(rank=rank).filter(rank__lte=_MOST_VISITS + 1).order_by("-last_day", "walker")
    return list(latest.values_list("at_column", "at_row", "walker", "first_day", "last_day"))


def _sentences(by_party: dict[str, list[range]]) -> Iterator[str]:
    for name, spans in list(by_party.items())[:_MOST_PARTIES]:
        days = days_in_words({day for span in spans[:_MOST_VISITS] for day in span})
        yield f"Visited by {name} on {days}{', and earlier' * (len(spans) > _MOST_VISITS)}."
    if len(by_party) > _MOST_PARTIES:
        yield "Other parties were here before them."
