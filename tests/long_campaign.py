"""A campaign that has been played, with something in every table; and all that can be read of one."""

from decimal import Decimal

from planner.core.fog.knowledge import Fact, Knowledge
from planner.models.base import new_id
from planner.queries.campaigns.archive_rows import CAMPAIGN_TABLES, all_tables, rows_of
from planner.queries.fog.knowledge import party_view
from planner.services.campaigns.invitations import invite_to_party
from planner.services.fog.knowledge import reveal
from planner.services.log.log_readers import make_link
from planner.services.planning.saved_plans import save_plan
from planner.services.rules.amending import rename_row
from planner.services.sharing.shares import share_map
from planner.services.turns.display import make_display_link, point
from tests.log_desk import read, step, travel, write
from tests.maps.editing.hands import Editor
from tests.maps.pictures.gallery import hang, painted
from tests.play import order, settle
from tests.post_desk import Desk


def play_at_length(cast):
    settle(cast, has_supplies=True)
    for table, name, other in [("kinds", "elf", "fey"), ("terrains", "forest", "woods")]:
        rename_row(cast.campaign, table, name, other, cast.gm)
        rename_row(cast.campaign, table, other, name, cast.gm)
    hang(cast.map, painted(cast.map.grid, lambda at: (10 * at[0] % 256, 90, 40)), "everyone")
    edit = Editor(cast.gm, cast.map)
    edit.paint("swamp", [5, 0, 3])
    edit("add-region", id=(fens := new_id()), name="The Fens")
    edit("paint-region", id=fens, runs=[[5, 0, 3]])
    cast.campaign.roll_choices.create(day=90, purpose="weather", about="The Fens", total=7)
    edit("add", table="label", id=new_id(), fields={"name": "The Fens", "hex": [1, 5]})
    barrow, farhold = (cast.map.places.get(name=name).id for name in ("Barrow", "Farhold"))
    reveal(cast.map, cast.party, Knowledge(facts=frozenset([Fact.REVEALED.about(barrow)])), "Told", cast.gm)
    edit("delete", table="place", id=farhold)
    cast.ash.items.create(name="Rations", count=30, load=Decimal("0.05"), supply="food")
    save_plan(cast.party, "East", "to=9,3", cast.player)
    step(cast, 1, 3)
    order(cast.party, cast.player, (6, 4), nights=9, message="On we go, Sæl.")
    travel(cast, (6, 4), nights=9, narration="It *rains*.")
    write(cast.player, cast.party, "For the GM alone.", audience="writer")
    share_map(cast.party, cast.rivals, cast.player, [write(cast.teammate, cast.party, "Fine weather.", hex="1,2")])
    read(cast.player, cast.party)
    make_link(cast.party)
    make_display_link(cast.party)
    point(cast.party, cast.party.hex)
    invite_to_party(cast.party, 7)
    settle(cast, is_by_post=True)
    order(cast.rivals, cast.rival, (12, 4), message="North.")
    front_page = Desk(cast)
    front_page.press("resolve-everyone")
    front_page.narrate(cast.rivals, "Crows gather.")


def everything():
    def plain(row):
        return {key: bytes(value) if isinstance(value, memoryview) else value for key, value in row.items()}

    return {name: list(map(plain, rows_of(model.objects.all()))) for name, model in all_tables().items()}


def counts(campaign):
    models = all_tables()
    return {table: models[table].objects.filter(**{way: campaign.id}).count() for table, way in CAMPAIGN_TABLES.items()}


def known(party):
    the_map = party_view(party).map
    return the_map.sight.tolist(), the_map.terrain.tolist(), the_map.terrains, the_map.places
