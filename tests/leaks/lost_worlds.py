"""Twin campaigns. In one the party is lost; in the other, the unexplored ground really lies as that one believes."""

from random import Random

from planner.core.day.state import LEFT, RIGHT
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.map.hexes import SIDES, Grid, Hex, Layout
from planner.core.map.hexmap import Patch
from planner.queries.maps.true_maps import true_map
from planner.services.fog.knowledge import reveal
from planner.services.log.log_readers import make_link
from planner.services.parties.regrouping import merge_parties, split_party
from planner.services.turns.display import make_display_link, point
from tests.cast import Cast
from tests.day.straying import choose, lose_the_way, play_with
from tests.leaks.overhearing import players_channels
from tests.log_desk import travel, write
from tests.making import hexmap
from tests.parties.sheet_pages import fresh, let_parties_see_each_other
from tests.table_top import move, rations

WIDTH, PIVOT, WILDS = 23, Hex(11, 11), 7


class Wilds:
    """Round the pivot, and out of sight of it. `lay` says where each hex of them is put."""

    def __init__(self, seed):
        dice = Random(seed)
        self.seed, self.side, self.heading = seed, dice.choice([LEFT, RIGHT]), dice.randrange(6)
        self.layout = dice.choice(list(Layout))
        self.grid = Grid(self.layout, Hex(0, 0), WIDTH, WIDTH)
        self.hexes = [Hex(column, row) for row in range(WIDTH) for column in range(WIDTH)]
        self.path = [PIVOT]
        while len(self.path) < WILDS:
            self.path.append(self.layout.neighbour(self.path[-1], self.heading))

    def turned(self, at):
        return self.layout.turned(at, PIVOT, self.side)

    def hexmap(self, lay):
        dice, distance = Random(self.seed), self.layout.distance
        wild = [at for at in self.hexes if 2 <= distance(PIVOT, at) <= WILDS]
        beside = [at for at in wild if min(distance(at, on) for on in self.path[:5]) <= 1]
        letters = {
            lay(at): dice.choice("..fh" if at in self.path or distance(PIVOT, at) < 4 else "..fhmsd=") for at in wild
        }

        def sides(key, kinds, **more):
            links = [(at, self.layout.neighbour(at, side)) for at in wild for side in SIDES]
            return [
                {key: list(map(lay, link)), **({"kind": dice.choice(kinds)} if kinds else {}), **more}
                for link in links
                if link[1] in wild and dice.random() < 0.025
            ]

        places = [
            {"name": f"Place {n}", "hex": lay(at), "kind": dice.choice(["ruin", "inn"]), "secret": n % 3 == 0}
            for n, at in enumerate([*dice.sample(beside, 6), *dice.sample(wild, 8)])
        ]
        places.append(
            {"name": "Spire", "hex": lay(self.layout.neighbour(self.path[5], (self.heading + 1) % 6)), "landmark": 3}
        )
        return hexmap(
            *("".join(letters.get(at, ".") for at in self.hexes[row * WIDTH :][:WIDTH]) for row in range(WIDTH)),
            name="The Vale",
            size="6 miles",
            layout=self.layout,
            places=[
                {"name": "Home", "hex": PIVOT, "kind": "village"},
                {"name": "Mill", "hex": [0, 1]},
                {"name": "Goldhall", "hex": [22, 21], "rumour": True},
                *places,
            ],
            ways=sides("hexes", ["road", "trail"]) + sides("hexes", ["path"], secret=True),
            rivers=sides("hexes", None),
            barriers=sides("between", ["stream"]) + sides("between", ["stream"], secret=True),
            secret_ground=[lay(at) for at in dice.sample(beside, 2)],
            regions=[{"name": "The Wilds", "runs": [[at.row, at.column, at.column] for at in map(lay, beside)]}],
            labels=[{"text": f"Label {n}", "hex": lay(at)} for n, at in enumerate(dice.sample(beside, 2))],
        )


class Twin:
    """`moves` are the answers that its players had at the table."""

    def __init__(self, seed, *, is_lost):
        self.wilds = wilds = Wilds(seed)
        self.hexes, self.lay = wilds.hexes, wilds.turned if is_lost else lambda at: at
        self.cast = cast = Cast(wilds.hexmap(self.lay), PIVOT, (1, 21), "old-school")
        cast.campaign.dice_secret, cast.party.dice_key = str(seed), "lanterns"
        cast.campaign.save()
        cast.party.save()
        play_with(cast, "weather", "lost", "encounters", "foraging", "sight", has_supplies=True)
        let_parties_see_each_other(cast)
        rations(cast.ash, 40)
        reveal(cast.map, cast.party, Knowledge.around(wilds.grid, [Hex(0, 1)], 1), "An old map", cast.gm)
        if is_lost:
            lose_the_way(cast.party, to_the_left=wilds.side == LEFT)
        else:
            choose(cast.party, "way", 6, *range(1, 30))
        self.moves, self.channels = [], players_channels(cast)
        self._play(wilds.path)

    def _move(self, party, do, to=PIVOT):
        answer = move(self.cast.player, party, do, to=f"{to.column},{to.row}")
        self.moves.append((do, "", answer.status_code, [], answer.text))

    def _reveal(self, here):
        """The secrets that the party has passed, and ground that it has seen already, as it believes."""
        cast, distance = self.cast, self.wilds.layout.distance
        truth = true_map(cast.map)
        secrets = [(place.id, [place.hex]) for place in truth.places]
        secrets += [(one.id, one.hexes) for one in truth.secrets if one.kind is not Patch.GROUND]
        near = [key for key, hexes in secrets if any(distance(self.lay(here), at) <= 1 for at in hexes)]
        told = Knowledge(facts=frozenset(map(Fact.REVEALED.about, near)))
        reveal(cast.map, cast.party, told.plus(Knowledge.around(truth.grid, [here], 0)), "A guide", cast.gm)

    def _play(self, path):
        cast, party = self.cast, self.cast.party
        self._move(party, "step", path[1])
        self._move(party, "undo")
        self._move(party, "step", path[1])
        self._move(party, "step", path[2])
        half, _ = split_party(fresh(party), "Scouts", [cast.ash.id], cast.gm)
        self._move(half, "step", path[3])
        merge_parties(fresh(half), fresh(party), cast.gm)
        self._move(party, "camp")
        self._reveal(path[2])
        travel(cast, path[-1], message="Onward.", stop_after_steps=2)
        self._move(party, "wait")
        write(cast.teammate, party, "Fine weather.", hex=f"{path[2].column},{path[2].row}")
        make_link(party)
        make_display_link(party)
        point(party, self.lay(self.wilds.layout.neighbour(path[-1], self.wilds.heading)))
        party.refresh_from_db()
