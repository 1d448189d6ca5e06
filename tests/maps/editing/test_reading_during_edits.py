"""A map takes several queries to read, and another process may store an edit between any two."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from planner.core.map.hexes import Hex
from planner.models.base import new_id
from planner.queries.maps.true_maps import true_map
from tests.cast import Cast
from tests.maps.editing.hands import Editor
from tests.parties.sheet_pages import fresh


@pytest.mark.parametrize("table", ["mapchunk", "mapplace"])
def test_a_map_that_is_edited_while_it_is_read_is_as_it_was_at_one_moment(transactional_db, table):
    cast = Cast()
    editor, edits = Editor(cast.gm, cast.map), []
    editor.paint("forest", [0, 0, 0])

    def edit():
        editor.paint("desert", [0, 0, 0])
        editor("add", table="place", id=new_id(), fields={"name": "Oasis", "hex": [0, 0]})
        connection.close()

    def interrupt(execute, sql, *more):
        if table in sql and not edits:
            with ThreadPoolExecutor() as elsewhere:
                edits.append(elsewhere.submit(edit).result())
        return execute(sql, *more)

    def corner(the_map):
        return the_map.terrain_at(Hex(0, 0)).name, the_map.name_at(Hex(0, 0)) == "Oasis"

    with connection.execute_wrapper(interrupt):
        assert corner(true_map(fresh(cast.map))) == ("forest", False)
    assert corner(editor.map) == ("desert", True)


def test_a_map_that_is_edited_after_it_was_looked_up_is_read_whole(cast):
    editor = Editor(cast.gm, cast.map)
    editor.paint("forest", [0, 0, 0])
    looked_up = fresh(cast.map)
    editor.paint("desert", [0, 0, 0])
    assert true_map(looked_up).terrain_at(Hex(0, 0)).name == "desert"
