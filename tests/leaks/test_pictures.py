import numpy as np
import pytest
from django.test import Client
from django.urls import reverse
from PIL import Image

from planner.queries.fog.knowledge import party_view
from planner.queries.maps.pictures import party_face
from tests.cast import as_user
from tests.leaks.worlds import World
from tests.maps.pictures.gallery import hang, noise, owners, seen_in
from tests.seeds import seeds

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("seed", seeds(range(2)))
def test_pictures_that_differ_only_on_unseen_ground_look_the_same_to_a_party(seed):
    world = World(seed, seed)
    cast, grid, (columns, rows) = world.cast, world.grid, owners(world.grid)
    is_seen = np.pad(party_view(cast.party).map.sight, 3)[rows + 3, columns + 3] != 0
    player, token, answers = as_user(cast.player), cast.party.log_link.token, []
    for hidden_seed in (1, 2):
        pixels = np.where(is_seen[:, :, None], noise(grid, 0), noise(grid, hidden_seed))
        hang(cast.map, Image.fromarray(pixels), shown="everyone")
        responses = [
            client.get(reverse(f"{whose}-{what}", args=[key]), query)
            for client, whose, key in (
                (player, "party", cast.party.id),
                (Client(), "shared-log", token),
                (Client(), "display", cast.party.display_links.get().token),
            )
            for what, query in (
                ("picture", {"level": 0}),
                ("picture", {}),
                ("picture", {"level": 0, "x": 1}),
                ("drawing", {}),
            )
        ]
        whole = party_face(cast.party).whole(100_000)[0].tobytes()
        answers.append([whole, *((one.status_code, one.get("ETag"), one.content) for one in responses)])
    assert answers[0] == answers[1]
    cut = np.array(seen_in(responses[0]))
    is_shown = cut[:, :, 3] == 255
    assert is_shown.sum() > 0.9 * is_seen[:512, :512].sum()
    assert (cut[is_shown][:, :3] == pixels[:512, :512][is_shown]).all()


@pytest.mark.parametrize("shown", [None, "editor"])
def test_a_picture_is_for_gms_alone_until_they_say_otherwise(cast, shown):
    player, drawing = as_user(cast.player), reverse("party-drawing", args=[cast.party.id])
    before = player.get(drawing).content
    hang(cast.map, noise(cast.map.grid, 0), shown)
    assert player.get(drawing).content == before
    assert player.get(reverse("party-picture", args=[cast.party.id])).status_code == 404
