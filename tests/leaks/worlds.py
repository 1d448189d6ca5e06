"""Campaigns made from two seeds: one for all that the player's party knows, and one for all that it does not."""

from contextlib import suppress
from random import Random

import numpy as np

from planner.core.errors import Refused
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.map.hexes import SIDES, Grid, Hex, Layout
from planner.models.base import new_id
from planner.queries.fog.audience import FogAudience
from planner.services.fog.knowledge import hide, reveal
from planner.services.fog.revealing import Errand, tell
from planner.services.log.log_readers import make_link
from planner.services.maps.adding import add_map
from planner.services.parties.expeditions import come_home, make_home, set_out
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from planner.services.planning.saved_plans import save_plan
from planner.services.sharing.shares import share_map
from planner.services.turns.display import make_display_link
from planner.services.writing import writing
from tests.cast import Cast
from tests.day.straying import choose
from tests.leaks.overhearing import players_channels
from tests.log_desk import step, travel, write
from tests.making import LEGEND, hexmap
from tests.maps.editing.hands import Editor
from tests.parties.sheet_pages import fresh
from tests.play import order, settle
from tests.post_desk import Desk

MARKER = "xyzzy"
COLUMNS, ROWS = 9, 7
START = Hex(1, 1)


class World:
    """Every text that the party may not know has MARKER in it. It has had `secret_ground` in sight, in vain."""

    def __init__(self, known_seed, hidden_seed, game="arcadia", has_fog=True, has_home=False):
        self.known, self.hidden = Random(known_seed), Random(hidden_seed)
        self.grid = Grid(self.known.choice(list(Layout)), Hex(0, 0), COLUMNS, ROWS)
        self.hexes = [Hex(column, row) for row in range(ROWS) for column in range(COLUMNS)]
        self.near = [at for at in self.hexes if self.grid.layout.distance(START, at) <= 1]
        self.seen = {*self.near, *self.known.sample(self.hexes, 14)}
        self.unseen = [at for at in self.hexes if at not in self.seen]
        self.secret_ground = self.known.sample(self.unseen, 6) if has_fog else self.unseen
        self.rumoured = self.known.choice(self.unseen)
        self.rivals_at = self.hidden.choice(self.unseen)
        self.cast = Cast(self._map(), START, self.rivals_at, game)
        settle(self.cast, has_fog=has_fog)
        if game == "old-school":
            self._load_the_dice()
        self._tell()
        if has_home:
            self._set_out_from_home()
        self.channels = players_channels(self.cast)
        self._keep_others_busy()
        self._play()

    def _secret_text(self):
        return f"{MARKER}{self.hidden.randrange(10**6)}"

    def _letter(self, at):
        if at in self.near or at == self.rivals_at:
            return "."
        return self.known.choice("..fhms~= ") if at in self.seen else self.hidden.choice("..fFhmMsd=~ x")

    def _sides(self, key, kinds):
        """Each side is settled by the seed that it belongs to, and secrets may lie anywhere."""
        entries = []
        for at in self.hexes:
            for side in SIDES:
                link = [at, self.grid.layout.neighbour(at, side)]
                dice = self.known if self.seen.intersection(link) else self.hidden
                if dice.random() < 0.05:
                    entries.append({key: link, **({"kind": dice.choice(kinds)} if kinds else {})})
                if kinds and self.hidden.random() < 0.04 and not (key == "between" and START in link):
                    entries.append({key: link, "kind": self.hidden.choice(kinds), "secret": True})
        return entries

    def _map(self):
        text, hidden = self._secret_text, self.hidden

        def hidden_place(at):
            kind = hidden.choice([text(), "port"])
            return {"name": text(), "hex": at, "kind": kind, "notes": text(), "gm_notes": text(), "cleared": True}

        links = " ".join(f"[[{to}]]" for to in ("Mill", "Homes", "Goldhall", *(f"{c},{r}" for c, r in self.hexes[::4])))
        places = [
            {"name": "Home", "hex": START, "kind": "port", "notes": f"Warm beds. {links}", "gm_notes": text()},
            {"name": "Mill", "hex": self.near[0], "gm_notes": text()},
            *({"hex": at, "gm_notes": text()} for at in hidden.sample(self.near, hidden.randint(1, 3))),
            {**hidden_place(self.rumoured), "name": "Goldhall", "secret": hidden.random() < 0.5},
            *(hidden_place(at) for at in hidden.sample(self.unseen, hidden.randint(1, 6))),
            *({**hidden_place(at), "secret": True} for at in hidden.sample(self.near, hidden.randint(1, 5))),
            # A hidden namesake must not make a known name ambiguous, nor be suggested for a slip of the finger.
            *({"name": name, "hex": hidden.choice(self.unseen)} for name in ("Mill", "Homes") if hidden.random() < 0.5),
        ]
        hidden.shuffle(places)
        letters = [self._letter(at) for at in self.hexes]
        rows = ["".join(letters[row * COLUMNS : (row + 1) * COLUMNS]) for row in range(ROWS)]
        beyond = [at for at in self.unseen if at.column > self.rivals_at.column]
        strange, self.far_region = text(), text()
        return hexmap(
            *rows,
            name="The Vale",
            layout=self.grid.layout,
            legend={**LEGEND, "x": strange},
            terrains={strange: {"like": "swamp"}},
            ways=self._sides("hexes", ["road", "trail", "path", "ferry"]),
            rivers=self._sides("hexes", None),
            barriers=self._sides("between", ["cliff", "stream"]),
            places=places,
            secret_ground=[*self.secret_ground, *hidden.sample(self.unseen, hidden.randint(0, 5))],
            regions=[
                {"name": strange, "runs": [[row, 0, self.rivals_at.column] for row in range(ROWS)]},
                {
                    "name": self.far_region,
                    "runs": [[at.row, at.column, at.column] for at in beyond],
                },
            ],
            labels=[{"text": text(), "hex": at} for at in hidden.sample(self.unseen, 2)],
        )

    def _load_the_dice(self):
        """The weather and the food are known. Other rolls differ, but not in what the party would learn of them."""
        cast, text, hidden = self.cast, self._secret_text, self.hidden
        cast.campaign.dice_secret = str(self.known.random())
        parts = ["weather", "lost", "encounters", "foraging"]
        cast.campaign.day_settings = {"parts": parts, "encounter_checks": self.known.randint(1, 4)}
        cast.campaign.save()
        for day in range(1, 40):
            choose(cast.party, "way", hidden.randint(4, 6), day)
            choose(cast.party, "foraging", self.known.randint(1, 3), day)
            choose(cast.party, "finds", self.known.randint(1, 6), day)
        cast.party.dice_key = str(hidden.randrange(10**6))
        cast.party.save()
        cast.campaign.tables.filter(use="encounters").delete()
        for use, regions in [("encounters", []), ("other", []), ("weather", [self.far_region])] * hidden.randint(1, 2):
            rows = [{"low": 1, "high": 6, "text": text()}]
            cast.campaign.tables.create(name=text(), dice="1d6", rows=rows, use=use, regions=regions)

    def _tell(self):
        cast, sight = self.cast, np.zeros(self.grid.shape, np.uint8)
        for at in [*self.seen, *self.secret_ground]:
            sight[self.grid.index(at)] = 1
        rumour = Fact.RUMOUR.about(cast.map.places.get(name="Goldhall").id)
        told = Knowledge.of_layer(self.grid.origin, sight, [rumour])
        reveal(cast.map, self.known.choice([cast.party, None]), told, self._secret_text(), cast.gm)
        for _ in range(self.hidden.randint(0, 2)):
            slip = Knowledge.around(self.grid, [self.hidden.choice(self.unseen)], 0)
            reveal(cast.map, cast.party, slip, self._secret_text(), cast.gm)
            hide(cast.map, cast.party, slip, self._secret_text(), cast.gm)

    def _set_out_from_home(self):
        """The party becomes a second expedition. A rival's has been out and back, and another has shared its log."""
        cast, text, hidden = self.cast, self._secret_text, self.hidden
        home = make_home(cast.map, "The Hearth", START, cast.gm)
        _, wren, owl = (
            add_sheet(home, name, cast.ash.kind, user, user)
            for name, user in (("Bryn", cast.player), ("Wren", cast.rival), ("Owl", cast.rival))
        )
        for _ in range(hidden.randint(1, 3)):
            write(cast.gm, home, text(), audience="gms", hex="1,1")
            write(cast.rival, home, text(), audience="writer", hex="1,1")
        secretive, open_handed = (
            set_out(home, name, [one.id], cast.gm) for name, one in ((text(), wren), ("The Owls", owl))
        )
        for party, narration in ((secretive, text()), (open_handed, "Owls hoot.")):
            travel(cast, party=party, nights=2, message=text(), narration=narration)
            write(cast.rival, party, text(), hex="1,1")
        share_map(open_handed, home, cast.rival, [write(cast.rival, open_handed, "Good ale.", hex="1,1")])
        for party in (secretive, open_handed):
            place = hidden.choice(list(cast.map.places.filter(secret=True, name__startswith=MARKER)))
            tell(Errand(FogAudience(cast.map, party), cast.gm, new_id()), place.id, Fact.REVEALED)
            reveal(cast.map, party, Knowledge.around(self.grid, hidden.sample(self.unseen, 3), 0), text(), cast.gm)
        share_map(secretive, cast.rivals, cast.gm, secretive.notes.all())
        going = list(cast.party.sheets.values_list("id", flat=True))
        for party in (secretive, cast.party):
            assert come_home(party, fresh(party).revision, cast.gm)
        share_map(cast.party, home, cast.player)
        cast.party = set_out(home, cast.party.name, going, cast.gm)

    def _keep_others_busy(self):
        cast, text = self.cast, self._secret_text
        cast.rivals.name = text()
        cast.rivals.save()
        add_sheet(cast.rivals, text(), cast.corvin.kind, cast.rival, cast.rival).items.create(name=text(), load=1)
        save_plan(cast.rivals, text(), "to=3,3", cast.rival)
        facts = frozenset(
            fact.about(row.id) for fact in Fact for row in [*cast.map.places.all(), *cast.map.secrets.all()]
        )
        reveal(cast.map, cast.rivals, Knowledge(facts=facts), text(), cast.gm)
        for _ in range(self.hidden.randint(0, 2)):
            create_party(
                self.hidden.choice([cast.map, add_map(cast.campaign, hexmap("..", "..", name=text()))]),
                text(),
                START,
                cast.gm,
            )

    def _play(self):
        """The party sees nothing new, and crosses only sides on which no secret barrier lies."""
        cast, text = self.cast, self._secret_text
        settle(cast, sight_radius=0, players_step=True, has_supplies=True)
        for at in self.near:
            with suppress(Refused):
                step(cast, *at)
                step(cast, *START)
        travel(cast, nights=9, message="We wait.", narration="It *rains*.")
        write(cast.teammate, cast.party, "Fine weather.")
        for _ in range(self.hidden.randint(1, 3)):
            write(cast.gm, cast.party, text(), audience="gms")
            write(cast.teammate, cast.party, text(), audience="writer", hex="1,1")
            write(cast.rival, cast.rivals, text())
            travel(cast, party=cast.rivals, nights=self.hidden.randint(1, 2), message=text(), narration=text())
        share_map(cast.party, None, cast.player, cast.party.notes.all())
        confidants = create_party(cast.map, text(), self.rivals_at, cast.gm)
        share_map(cast.rivals, confidants, cast.gm, cast.rivals.notes.all())
        make_link(cast.party)
        make_display_link(cast.party)
        settle(cast, is_by_post=True)
        order(cast.rivals, cast.rival, nights=3, message=text())
        front_page = Desk(cast)
        front_page.press("resolve-everyone")
        front_page.narrate(cast.party, text())

    def go_on_in_secret(self):
        """Names each thing that the party may not know of, once it is done."""
        cast, text, edit = self.cast, self._secret_text, Editor(self.cast.gm, self.cast.map)
        far = next(at for at in self.unseen if at != self.rivals_at)
        assert any(edit.paint(terrain, [far.row, far.column, far.column])["text"] for terrain in ("desert", "swamp"))
        yield "unseen ground"
        assert edit("add", table="place", id=new_id(), fields={"name": text(), "hex": START, "secret": True})["text"]
        yield "a secret place"
        edit("add-region", id=(region := new_id()), name=text())
        assert edit("paint-region", id=region, runs=[[row, 0, COLUMNS] for row in range(ROWS)])["text"]
        yield "a region"
        write(cast.gm, cast.party, text(), audience="gms")
        write(cast.teammate, cast.party, text(), audience="writer")
        yield "private notes"
        Desk(cast).narrate(cast.party, text())
        yield "a draft's narration"
        reveal(cast.map, cast.rivals, Knowledge.around(self.grid, [far], 2), text(), cast.gm)
        add_sheet(cast.rivals, text(), cast.corvin.kind, cast.rival, cast.rival)
        save_plan(cast.rivals, text(), "to=3,3", cast.rival)
        share_map(cast.rivals, create_party(cast.map, text(), cast.rivals.hex, cast.gm), cast.gm)
        yield "another party's doings"
        create_party(add_map(cast.campaign, hexmap("..", "..", name=text())), text(), START, cast.gm)
        yield "a new map and party"
        with writing(cast.campaign):
            cast.campaign.tables.create(
                name=text(), dice="1d1", rows=[{"low": 1, "high": 1, "text": text()}], use="other"
            )
            choose(cast.party, "way", 1, 50)
        yield "a table, and a choice of a roll"
