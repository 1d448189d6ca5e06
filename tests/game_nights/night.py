"""A GM and players doing things at random through the pages, beside a plain record of what should come of it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import count

from django.urls import reverse
from django.utils import timezone

from planner.core.day.settings import Part
from planner.models import Draft, Entry, LogLink, Orders, Party, Sheet
from planner.queries.day.settings import astray_of
from planner.queries.turns.judging import next_dawn
from planner.services.campaigns.invitations import invite_to_party
from planner.services.turns import by_post
from tests.cast import as_user
from tests.day.straying import choose
from tests.parties.sheet_pages import fresh
from tests.play import settle
from tests.post_desk import HTMX, Desk, hidden
from tests.table_top import rations

RATIONS = 400


@dataclass
class Text:
    """`parties` are those whose players may read it, and `only` the one player who may, if it is private."""

    parties: set
    is_for_gms: bool = False
    only: object = None
    writer: object = None


@dataclass
class Record:
    texts: dict = field(default_factory=dict)
    deleted: set = field(default_factory=set)
    days_eaten: Counter = field(default_factory=Counter)
    # For each entry that holds days, who lived them.
    eaters: dict = field(default_factory=dict)
    # The parties whose turn the GM has closed, and for each read-only link, its party and who has seen it.
    closed: set = field(default_factory=set)
    links: dict = field(default_factory=dict)
    done: Counter = field(default_factory=Counter)


def marks_in(text):
    return set(re.findall(r"zq\d+x", text))


class Night:
    """Each method whose name begins with `do_` is something that someone can do to a party."""

    def __init__(self, cast, dice, *, is_by_post, has_dice):
        if has_dice:
            cast.campaign.dice_secret, cast.campaign.day_settings = str(dice.random()), {"parts": list(Part)}
            cast.campaign.save()
            for party in cast.party, cast.rivals:
                choose(party, "way", 1, *dice.sample(range(1, 40), 30))
        settle(cast, is_by_post=is_by_post, has_supplies=True, players_resolve=True, players_step=True)
        cast.mule.delete()
        self.cast, self.campaign, self.dice, self.gm = cast, cast.campaign, dice, cast.gm
        self.players = [cast.player, cast.teammate, cast.rival, cast.stranger]
        self.clients = {user: as_user(user) for user in (self.gm, *self.players)}
        self.front_page, self.record, self.numbers = Desk(cast), Record(), count(1)
        self._feed_newcomers()

    def play(self, action):
        self.campaign.refresh_from_db()
        self._fix_the_dice()
        party = self.dice.choice([party for party in self.campaign.parties.afield() if party.sheets.exists()])
        user = self.dice.choice([self.gm, *self.players_of(party), *self.players_of(party)])
        dates = {sheet.id: sheet.party.day for sheet in Sheet.objects.select_related("party")}
        before = self._turn_of(party)
        is_closed = user != self.gm and self._is_closed(party)
        getattr(self, f"do_{action}")(party, user)
        if action in BY_PLAYERS and is_closed:
            self.record.done["refused in a closed turn"] += 1
            assert self._turn_of(party) == before, f"{user} could {action} in a closed turn"
        self._count_meals(dates if action in ("split", "move", "merge") else {})
        self._feed_newcomers()

    def players_of(self, party):
        return [user for user in self.players if user.sheets.filter(party=party).exists()]

    def get(self, user, name, *rows, **query):
        return self.clients[user].get(reverse(name, args=[row.id for row in rows]), query)

    def post(self, user, name, /, *rows, **typed):
        """True if it was not refused."""
        seen = {"revision": fresh(rows[0]).revision} if hasattr(rows[0], "revision") else {}
        answer = self.clients[user].post(reverse(name, args=[row.id for row in rows]), seen | typed, headers=HTMX)
        assert answer.status_code in (200, 204), (name, answer.text)
        is_done = 'class="refusal' not in answer.text and "outcome refusal" not in answer.text
        self.record.done[name] += is_done
        return is_done

    def mark(self):
        return f"zq{next(self.numbers)}x"

    def written(self, mark, party, **audience):
        self.record.texts[mark] = Text({party.id}, **audience)

    def hex(self):
        return f"{self.dice.randrange(14)},{self.dice.randrange(6)}"

    def other_than(self, party):
        return self.dice.choice([*self.campaign.parties.afield().exclude(id=party.id)] or [None])

    def do_send_orders(self, party, user):
        mark = self.mark()
        if self.post(user, "send-orders", party, to=self.hex(), to_nights=self.dice.choice([0, 1, 9]), message=mark):
            self.written(mark, party)
            self._close_if_drafted(party)

    def do_send_again(self, party, user):
        if self.post(user, "send-orders-again", party):
            self._close_if_drafted(party)

    def do_withdraw(self, party, user):
        """The page asks first."""
        words = str(list(Orders.objects.filter(party=party).values_list("message", "reply")))
        if self.post(user, "withdraw-orders", party):
            self.record.deleted |= marks_in(words)
            self._close_if_drafted(party)

    def do_resolve_own(self, party, user):
        self.post(user, "resolve-own-turn", party)
        if not Draft.objects.filter(party=party).exists():
            self._reopen_if_it_has_days(party)

    def do_step(self, party, user):
        for _ in range(self.dice.randint(1, 3)):
            there = party.map.grid.layout.neighbour(fresh(party).hex, self.dice.randrange(6))
            self.post(user, "table-move", party, do="step", to=f"{there.column},{there.row}")

    def do_wait(self, party, user):
        for _ in range(self.dice.choice([1, 1, 4])):
            self.post(user, "table-move", party, do=self.dice.choice(["wait", "wait", "camp"]))

    def do_undo(self, party, user):
        published = self._published_days(party)
        self.post(user, "table-move", party, do="undo")
        assert user == self.gm or self._published_days(party) == published

    def do_reply(self, party, _):
        mark, returns = self.mark(), self.dice.choice([{}, {}, {"returns": "1"}])
        if self.post(self.gm, "answer-orders", party, reply=mark, **returns):
            self.written(mark, party)
            if returns:
                self.record.closed.discard(party.id)

    def do_confirm(self, party, _):
        page, mark = self.get(self.gm, "resolve-turn", party).text, self.mark()
        if "outcome refusal" not in page:
            drafted = marks_in(re.search(r'name="narration".*?</textarea>', page, re.S)[0])
            ruling = {"narration": " ".join([*drafted, mark]), "stop": self.dice.choice(["", "day 1"])}
            self.post(self.gm, "confirm-turn", party, **hidden(page), **ruling)
            if Entry.objects.filter(words__contains=mark).exists():
                self.written(mark, party)
                self._publish(drafted)
                self._reopen_if_it_has_days(party)

    def do_resolve_everyone(self, *_):
        if self.campaign.is_by_post:
            self.front_page.press("resolve-everyone")
            if Draft.objects.exists():
                self.record.closed = set(Sheet.objects.values_list("party", flat=True))

    def do_narrate(self, party, _):
        if self.campaign.is_by_post and f'id="draft-{party.id}"' in self.front_page.look():
            mark = self.mark()
            self.front_page.narrate(party, f"{Draft.objects.get(party=party).ruling['narration']} {mark}")
            self.written(mark, party, is_for_gms=True)

    def do_publish(self, *_):
        if self.campaign.is_by_post:
            self.do_resolve_everyone()
            page = self.front_page.look()
            self.front_page.press("publish-turn", page)
            assert not Draft.objects.exists() or self.campaign.turn == int(hidden(page)["turn"])
            self._publish(marks_in(" ".join(re.findall(r"<textarea.*?</textarea>", page, re.S))))
            self.record.closed.clear()
            self.record.done["published"] += 1

    def do_discard(self, *_):
        """The page asks first."""
        if self.campaign.is_by_post:
            self.record.deleted |= marks_in(str(list(Draft.objects.values_list("ruling"))))
            self.front_page.press("discard-drafts")
            self.record.closed.clear()

    def do_set_deadline(self, *_):
        if self.campaign.is_by_post:
            deadline = timezone.now() + timedelta(days=self.dice.choice([-1, 1, 1]))
            by_post.set_deadline(self.campaign, self.campaign.turn, deadline)

    def do_rewind(self, party, _):
        if self.post(self.gm, "rewind", party) and not Draft.objects.filter(party=party).exists():
            self._reopen_if_it_has_days(party)

    def do_correct(self, party, _):
        name, typed = self.dice.choice(
            [
                ("correct-date", {"day": max(party.day + self.dice.choice([-2, 2, 5]), 1)}),
                ("put-party", {"map": party.map_id, "at": self.hex()}),
                ("grant-days", {"days": 2}),
            ]
        )
        mark, revision = self.mark(), party.revision
        self.post(self.gm, name, party, reason=mark, **typed)
        if fresh(party).revision != revision:
            self.written(mark, party)
            if not Draft.objects.filter(party=party).exists():
                self._reopen_if_it_has_days(party)

    def do_tell_it_is_lost(self, party, _):
        if self.post(self.gm, "tell-lost", party):
            assert not astray_of(fresh(party))

    def do_note(self, party, user):
        mark, is_private = self.mark(), self.dice.random() < 0.5
        audience = "party" if not is_private else "gms" if user == self.gm else "writer"
        about = self.dice.choice([{"about": "day"}, {"about": "day", "day": party.day + 1}, {"about": "hex"}])
        if self.post(user, "add-note", party, text=mark, audience=audience, hex=self.hex(), **about):
            self.written(mark, party, only=user if is_private else None, writer=user)

    def do_delete_note(self, party, _):
        """The page asks first."""
        if (note := party.notes.first()) and self.post(self.gm, "delete-note", party, note):
            self.record.deleted |= marks_in(note.text)

    def do_save_plan(self, party, user):
        mark = self.mark()
        self.post(user, "save-plan", party, to=self.hex(), plan_name=mark)
        if party.plans.filter(name=mark).exists():
            self.written(mark, party, writer=user)

    def do_make_link(self, party, user):
        self.post(user, "make-log-link", party)
        self.record.links[LogLink.objects.get(party=party).get_absolute_url()] = (party.id, set())

    def do_split(self, party, _):
        sheet = self.dice.choice(party.sheets.all())
        if self.campaign.parties.afield().count() < 4 and self.post(
            self.gm, "split-party", party, name=f"Party {next(self.numbers)}", sheets=[sheet.id]
        ):
            self._share(party, fresh(sheet).party)
            if party.id in self.record.closed:
                self.record.closed.add(fresh(sheet).party_id)

    def do_move(self, party, _):
        sheet, target = self.dice.choice(party.sheets.all()), self.other_than(party)
        if target and self.post(self.gm, "move-sheets", party, target=target.id, sheets=[sheet.id]):
            if sheet.owner_id:
                self._share(party, target)
            self._reopen_if_undrafted(party, target)

    def do_merge(self, party, _):
        if (target := self.other_than(party)) and self.post(self.gm, "merge-party", party, target=target.id):
            self._share(party, target)
            self._reopen_if_undrafted(*self.campaign.parties.all())
            links = self.record.links
            links |= {url: (target.id, seen_by) for url, (of, seen_by) in links.items() if of == party.id}

    def do_join(self, party, _):
        if outsiders := [user for user in self.players if not user.memberships.exists()]:
            user, link = self.dice.choice(outsiders), invite_to_party(party, 1).get_absolute_url()
            typed = {"character": f"Hero {next(self.numbers)}", "kind": "human", "takes_back": "on"}
            assert self.clients[user].post(link, typed).status_code == 302
            self.record.done["joined"] += 1

    def do_remove(self, party, user):
        if user != self.gm:
            self.post(self.gm, "remove-member", self.campaign, user.memberships.get())
            for text in self.record.texts.values():
                text.writer = None if text.writer == user else text.writer

    def _fix_the_dice(self):
        """A party's key is drawn by chance, and a seed must play the same night every time."""
        for party in self.campaign.parties.exclude(dice_key__startswith="key"):
            Party.objects.filter(id=party.id).update(dice_key=f"key{self.dice.randrange(10**6)}")

    def _share(self, source, target):
        for text in self.record.texts.values():
            if source.id in text.parties:
                text.parties.add(target.id)

    def _publish(self, marks):
        for mark in marks:
            self.record.texts[mark].is_for_gms = False

    def _is_closed(self, party):
        return party.id in self.record.closed or bool(
            self.campaign.deadline and self.campaign.deadline < timezone.now()
        )

    def _close_if_drafted(self, party):
        if Draft.objects.filter(party=party).exists():
            self.record.closed.add(party.id)

    def _reopen_if_undrafted(self, *parties):
        for party in parties:
            if not Draft.objects.filter(party=party).exists():
                self._reopen_if_it_has_days(party)

    def _reopen_if_it_has_days(self, party):
        """A GM has given it something to play. Nor is anything closed once no draft is left."""
        if not Draft.objects.exists():
            self.record.closed.clear()
        elif next_dawn(fresh(party), party.sheets.all()).turn <= self.campaign.turn:
            self.record.closed.discard(party.id)

    def _turn_of(self, party):
        return [list(rows.values()) for rows in (party.own_entries, Orders.objects.filter(party=party), Draft.objects)]

    def _published_days(self, party):
        """Of the turns that the party has not been sent back into."""
        if not self.campaign.is_by_post:
            return None
        earliest = min(self.campaign.turn, next_dawn(party, ()).turn)
        return party.own_entries.filter(turn__lt=earliest, is_rewound=False).count()

    def _count_meals(self, dates_before_regrouping):
        record, members = self.record, defaultdict(list)
        for sheet in Sheet.objects.select_related("party"):
            members[sheet.party_id].append(sheet.id)
            record.days_eaten[sheet.id] += max(sheet.party.day - dates_before_regrouping.get(sheet.id, 10**6), 0)
        for entry in Entry.objects.filter(day_count__gt=0).only("party", "day_count", "is_rewound"):
            if entry.id not in record.eaters:
                record.eaters[entry.id] = members[entry.party_id]
                record.days_eaten.update(dict.fromkeys(record.eaters[entry.id], entry.day_count))
            if entry.is_rewound:
                record.days_eaten.subtract(dict.fromkeys(record.eaters[entry.id], entry.day_count))
                record.eaters[entry.id] = []

    def _feed_newcomers(self):
        for sheet in Sheet.objects.exclude(items__name="Rations"):
            rations(sheet, RATIONS)


BY_PLAYERS = ("send_orders", "send_again", "withdraw", "resolve_own", "step", "wait", "undo")
ACTIONS = [name.removeprefix("do_") for name in vars(Night) if name.startswith("do_")]
