from decimal import Decimal
from itertools import permutations

import pytest
from django.urls import reverse

from planner import builtin
from planner.core.map.hexes import Hex
from planner.core.rules.changing_games import GameChange
from planner.core.travel.travel_mode import TravelMode
from planner.models import Draft, Orders, Sheet
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.services.maps.adding import add_map
from planner.services.rules.amending import rename_row
from planner.services.turns import orders, rewinding
from tests.campaigns.test_own_game import ANSWERS
from tests.cast import Cast, as_user
from tests.play import order, resolve, settle
from tests.post_desk import Desk


def preview(cast, game):
    return as_user(cast.gm).post(
        reverse("change-game", args=[cast.campaign.id]), {"game": game, **ANSWERS}, follow=True
    )


def confirm(cast, game):
    page = as_user(cast.gm).post(reverse("confirm-game", args=[cast.campaign.id]), {"game": game}, follow=True)
    for row in (cast.campaign, cast.party, cast.map, cast.ash, cast.sael, cast.mule):
        row.refresh_from_db()
    return page


def change(cast, game):
    return confirm(cast, preview(cast, game).context["form"]["game"].value())


@pytest.mark.parametrize("game", builtin.GAMES)
def test_play_goes_on_after_leaving_any_game_and_coming_back(db, game):
    cast = Cast(game=game)
    sample = add_map(cast.campaign, builtin.sample_map(game))
    terrains = true_map(sample).terrains
    options = {key: list(option.choices)[-1] for key, option in builtin.rules(game).options.items()}
    order(cast.party, cast.player, (3, 2), message="Quietly.", mode=TravelMode(options=options))
    for other in [*(other for other in builtin.GAMES if other != game), game]:
        change(cast, other)
        rules = rules_of(cast.campaign)
        sample.refresh_from_db()
        assert rules.system == other
        assert [one.name for one in true_map(sample).terrains] == [one.name for one in terrains]
        assert all(rules.look(one) for one in true_map(sample).terrains)
        returned = Orders.objects.get()
        assert (returned.status, returned.message) == ("returned", "Quietly.")
        orders.send_again(cast.party, cast.party.revision, "", cast.player)
    resolve(cast.party, cast.gm)
    cast.party.refresh_from_db()
    assert (cast.party.hex, cast.ash.name, cast.ash.owner) == (Hex(3, 2), "Ash", cast.player)


def test_characters_stay_characters_and_mounts_get_the_nearest_kind():
    for old, new in permutations(map(builtin.rules, builtin.GAMES), 2):
        assert all((GameChange(old, new).kind(kind) in new.races) == (kind in old.races) for kind in old.kinds)
    change = GameChange(builtin.rules("5e"), builtin.rules("custom"))
    assert [change.kind(kind) for kind in ("mule", "warhorse", "wagon")] == ["mule", "horse", "cart"]


def test_loads_are_taken_from_the_list_or_converted_or_named(cast):
    cast.ash.items.create(name="backpack", load=1)
    cast.ash.items.create(name="Idol", load=3)
    assert "To check:</strong> Idol." in preview(cast, "5e").text
    assert cast.ash.items.get(name="backpack").load == 1
    assert "Check the loads of Ash" in change(cast, "5e").text
    assert "Check the load of Idol" in cast.ash.changes.last().text
    assert dict(cast.ash.items.values_list("name", "load")) == {"backpack": 5, "Idol": 3}
    change(cast, "custom")
    assert cast.ash.items.get(name="Idol").load == Decimal("1.36")


def test_figures_and_seats_that_the_new_game_lacks_block_nothing(db):
    cast = Cast(game="rogue-planet")
    Sheet.objects.filter(id=cast.ash.id).update(figures={"strength": "14", "stamina": "12", "own_speed": "9"})
    Sheet.objects.filter(id__in=[cast.ash.id, cast.sael.id]).update(rides=cast.mule)
    assert "Stamina of 12 no longer applies" in preview(cast, "5e").text
    change(cast, "5e")
    assert (cast.ash.figures, cast.ash.rides, cast.sael.rides) == ({"strength": "14"}, cast.mule, None)
    order(cast.party, cast.player, (3, 2))


def test_a_renamed_terrain_stays_and_the_history_of_the_rules_goes(cast):
    rename_row(cast.campaign, "terrains", "forest", "wildwood", cast.gm)
    assert "Your changes to the rules will go" in preview(cast, "old-school").text
    change(cast, "old-school")
    wood = true_map(cast.map).terrain_at(Hex(4, 1))
    assert (wood.name, rules_of(cast.campaign).cost(wood, "foot")) == ("wildwood", "2/3")
    assert not cast.campaign.rule_edits.exists()


def test_a_drafts_narration_is_kept_for_gms(cast):
    settle(cast, is_by_post=True)
    order(cast.party, cast.player, (3, 2))
    front_page = Desk(cast)
    front_page.press("resolve-everyone")
    front_page.narrate(cast.party, "A wight follows.")
    change(cast, "5e")
    log = reverse("log", args=[cast.party.id])
    assert not Draft.objects.exists()
    assert ["A wight follows." in as_user(user).get(log).text for user in (cast.gm, cast.player)] == [True, False]


def test_it_is_refused_while_a_turn_stands(cast):
    order(cast.party, cast.player, (3, 2))
    resolve(cast.party, cast.gm)
    assert "play has begun" in confirm(cast, "5e").text
    assert rules_of(cast.campaign).system == "arcadia"
    rewinding.rewind(cast.party, cast.party.revision, cast.gm)
    confirm(cast, "5e")
    assert rules_of(cast.campaign).system == "5e"


@pytest.mark.parametrize(("game", "message"), [("arcadia", "already"), ("chess", "chess"), ("custom:{", "be read")])
def test_a_game_that_cannot_be_had_changes_nothing(cast, game, message):
    before = cast.campaign.rules
    assert message in confirm(cast, game).text
    assert cast.campaign.rules == before
