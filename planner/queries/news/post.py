from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse

from planner.formats.reports import discord, plain_text
from planner.formats.reports.report import Report, ReportPart, Section
from planner.models import Party


@dataclass(frozen=True)
class Post:
    """An event in words, for one audience. `page` is the path of the page that it is about, and `moment` a deadline."""

    report: Report
    page: str
    party: Party | None = None
    picture: bytes = b""
    moment: datetime | None = None

    @property
    def url(self) -> str:
        return settings.SITE_URL and settings.SITE_URL + self.page

    @property
    def parts(self) -> list[str]:
        return discord.messages(self.report, self.url, self.moment)

    @property
    def as_data(self) -> dict[str, object]:
        return {
            "party": self.party and {"id": self.party.id, "name": self.party.name},
            "title": self.report.title,
            "text": plain_text.write(self.report),
            "url": self.url or None,
            "deadline": self.moment and self.moment.isoformat(),
        }


def notice(title: str, part: ReportPart | None = None) -> Report:
    return Report(title, "", [Section("", parts=[part])] if part else [])


def log_page(party: Party) -> str:
    return reverse("log", args=[party.id])


def heir(parties: QuerySet[Party], party_id: str) -> Party | None:
    """Among those in whose logs something stands: that party or, if it has merged since, the one that has its log."""
    return parties.filter(id=party_id).first() or parties.first()
