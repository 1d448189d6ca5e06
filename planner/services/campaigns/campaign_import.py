"""A campaign file, made into a new campaign. Any user may bring one, so none of it is taken on trust."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import AutoField, Model

from planner.formats import packed
from planner.formats.archive import CAMPAIGN, Archive, damage_in
from planner.formats.maps.common import xml_file
from planner.models import (
    Campaign,
    Draft,
    Entry,
    KnowledgeChange,
    KnownGround,
    MapChunk,
    MapEdit,
    Membership,
    Party,
    Role,
    User,
)
from planner.models.base import new_id
from planner.queries.campaigns.archive_rows import CAMPAIGN_TABLES, PEOPLE, all_tables, columns_of
from planner.queries.campaigns.campaign_copies import name_for_copy
from planner.services.campaigns.archive_rows import check_tables, insert, unsaved
from planner.services.campaigns.campaign_check import check_opens
from planner.services.campaigns.stand_ins import add_stand_in
from planner.services.log.visits import fill_in_visits

_ID = re.compile(r"\b[0-9a-f]{16}\b")
_MOST_IN_A_ROW = 100 * 1024 * 1024 - 1
_TOO_MUCH = "The file is damaged: a part of it unpacks to far more than any map."


def import_campaign(source: IO[bytes], gm: User, most_bytes: int | None = None) -> Campaign:
    """All of it or nothing. `gm` takes the place of whoever wrote the file."""
    file = Archive(source, CAMPAIGN, most_bytes)
    check_tables(file, [PEOPLE, *CAMPAIGN_TABLES])
    with transaction.atomic():
        campaign = _Import(file).run(gm)
        campaign.name, campaign.last_writes = name_for_copy(campaign.name, gm), {}
        campaign.save(update_fields=["name", "last_writes"])
        Membership.objects.create(campaign=campaign, user=gm, role=Role.GM)
        check_opens(campaign)
        with damage_in("the log"):
            fill_in_visits(campaign)
    return campaign


class _Import:
    """Every row gets a new id, so that a file can neither clash with what is stored nor point at it."""

    def __init__(self, file: Archive) -> None:
        self._file = file
        self._models = {name: model for name, model in all_tables().items() if name in CAMPAIGN_TABLES}
        self._ids: dict[Any, dict[Any, Any]] = defaultdict(dict)
        # Also for places that were deleted, and live on in a map's history and in what parties were told.
        self._random_ids: dict[str, str] = defaultdict(new_id)

    def run(self, gm: User) -> Campaign:
        for table, model in self._models.items():
            with damage_in(table):
                if not isinstance(model._meta.pk, AutoField):
                    self._ids[model] = {row["id"]: self._random_ids[row["id"]] for row in self._file.rows(table)}
        with damage_in("campaign"):
            (campaign_id,) = self._ids[Campaign].values()
        with damage_in(PEOPLE):
            for person in self._file.rows(PEOPLE):
                is_writer, is_gm = person["id"] == self._file.about["by"], person.get("is_gm") is True
                user = gm if is_writer else add_stand_in(campaign_id, person["name"], is_gm=is_gm)
                self._ids[User][person["id"]] = user.id
        for table in CAMPAIGN_TABLES:
            with damage_in(table):
                for row in self._file.rows(table):
                    self._add(unsaved(self._models[table], row))
        return Campaign.objects.get(id=campaign_id)

    def _add(self, row: Model) -> None:
        old_id, ids = row.pk, self._ids[type(row)]
        row.pk = None if isinstance(row._meta.pk, AutoField) else ids[old_id]
        for name, field in columns_of(type(row)).items():
            value = getattr(row, name)
            if value is not None and field.related_model:
                setattr(row, name, self._ids[field.related_model][value])
            elif value not in field.empty_values:
                try:
                    field.run_validators(value)
                except ValidationError as error:
                    raise ValueError(error) from None
        self._renew_inner_ids(row)
        insert(row)
        ids[old_id] = row.pk

    def _renew_inner_ids(self, row: Model) -> None:
        if isinstance(row, MapChunk | MapEdit | KnownGround | KnowledgeChange):
            xml_file.unpack(bytes(row.packed), _MOST_IN_A_ROW, _TOO_MUCH)
        if isinstance(row, KnownGround | KnowledgeChange):
            known = packed.unpack_knowledge(bytes(row.packed))
            parts = (fact.rpartition(":") for fact in known.facts)
            facts = frozenset(f"{fact}:{self._random_ids[record]}" for fact, _, record in parts)
            row.packed = packed.pack_knowledge(replace(known, facts=facts))
        elif isinstance(row, MapEdit):
            change = packed.unpack_change(bytes(row.packed))
            records = [record._replace(id=record.id and self._random_ids[record.id]) for record in change.records]
            for fields in (fields for record in records for fields in (record.before, record.after) if fields):
                if picture := fields.get("picture"):
                    picture["id"] = self._random_ids[picture["id"]]
            row.packed = packed.pack_change(replace(change, records=records))
        elif isinstance(row, Party):
            row.day_state = self._renewed(row.day_state)
        elif isinstance(row, Draft):
            row.ruling, row.outcome = self._renewed(row.ruling), self._renewed(row.outcome)
        elif isinstance(row, Entry) and row.before:
            row.before = self._renewed(row.before)
            if orders := row.before.get("orders"):
                orders["author"] = self._ids[User].get(orders["author"])

    def _renewed(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._renewed(key): self._renewed(part) for key, part in value.items()}
        if isinstance(value, list):
            return list(map(self._renewed, value))
        if isinstance(value, str):
            return _ID.sub(lambda found: self._random_ids.get(found[0], found[0]), value)
        return value
