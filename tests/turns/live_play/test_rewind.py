from planner.core.map.hexes import Hex
from planner.models import Entry, Note, Orders
from planner.services.campaigns.lifecycle import delete_map
from planner.services.maps.adding import add_map
from tests.fog.fog_page import FogPage, hexes_known_to
from tests.making import hexmap
from tests.parties.sheet_pages import carried, fresh, give, look, send
from tests.play import order, resolve, settle
from tests.table_top import correct, move, rations, state_of, stories, wait, walk, words


def rewind(cast):
    return correct(cast.gm, "rewind", cast.party)


def offer(cast):
    return words(look(cast.gm, "manage-party", cast.party))


def play_a_turn(cast, **ruling):
    order(cast.party, cast.player, (8, 4), message="East!")
    return resolve(cast.party, cast.gm, **ruling)


def test_it_says_what_it_will_take_back_and_then_does(cast):
    settle(cast, has_supplies=True)
    rations(cast.ash, 20)
    assert "nothing to rewind" in offer(cast)
    order(cast.party, cast.player, (8, 4), message="East!")
    start = state_of(cast.party)
    days = resolve(cast.party, cast.gm).day_count
    for promise in (f"Turn 1, days 1 to {days}.", "back to 1,2", f"{2 * days} × Rations", "orders are waiting again"):
        assert promise in offer(cast)
    assert correct(cast.player, "rewind", cast.party).status_code == 403
    assert state_of(cast.party) != start
    rewind(cast)
    assert state_of(cast.party) == start


def test_a_double_click_rewinds_once(cast):
    wait(cast.gm, cast.party, 8)
    seen = fresh(cast.party).revision
    for _ in range(2):
        correct(cast.gm, "rewind", cast.party, revision=seen)
    assert fresh(cast.party).day == 7


def test_only_that_turns_reveals_go(cast):
    start = hexes_known_to(cast.party)
    play_a_turn(cast)
    fog_page = FogPage(cast, cast.party)
    fog_page.ground("reveal", "brush", "8,4")
    fog_page.ground("hide", "brush", "0,2")
    rewind(cast)
    assert hexes_known_to(cast.party) == start - {Hex(0, 2)} | {Hex(8, 4)}


def test_later_edits_and_corrections_stay(cast):
    settle(cast, has_supplies=True)
    food = rations(cast.ash, 20)
    days = play_a_turn(cast).day_count
    give(cast.ash, "Rope")
    correct(cast.gm, "correct-supply", cast.party, item=food.id, count=50)
    correct(cast.gm, "correct-date", cast.party, day=days + 11)
    rewind(cast)
    assert carried(cast.ash) == {"Rations": 50 + 2 * days, "Rope": 1}
    assert (fresh(cast.party).hex, fresh(cast.party).day) == ((1, 2), 10)


def test_the_date_never_goes_back_past_the_first_day(cast):
    wait(cast.gm, cast.party, 3)
    correct(cast.gm, "correct-date", cast.party, day=2)
    rewind(cast)
    assert "Day 1, dawn" in offer(cast)


def test_what_people_wrote_stays_marked(cast):
    wait(cast.gm, cast.party, 1)
    entry = play_a_turn(cast, narration="Wolves howl.")
    for day in (1, 2):
        Note.objects.create(campaign=cast.campaign, audience="party", text="Hm", day=day).parties.add(cast.party)
    order(cast.party, cast.player, (1, 2), message="Home again")
    rewind(cast)
    assert list(Note.objects.values_list("day", "is_rewound")) == [(1, False), (2, True)]
    assert fresh(entry).is_rewound
    assert [(s.narration, s.message) for s in stories(cast.party)[1:]] == [
        ("Wolves howl.", "East!"),
        ("", "Home again"),
    ]
    assert Orders.objects.get().message == "East!"


def test_rewinding_everything_restores_the_start(cast):
    settle(cast, has_supplies=True)
    rations(cast.ash, 30)
    isle = add_map(cast.campaign, hexmap("..f..", "....."))
    order(cast.party, cast.player, (8, 4), (1, 2, 9))
    start = state_of(cast.party)
    resolve(cast.party, cast.gm)
    correct(cast.gm, "grant-days", cast.party, days=2)
    walk(cast.gm, cast.party, (2, 2), (3, 2))
    send(cast.gm, "put-party", cast.party, map=isle.id, at="0,0")
    walk(cast.gm, cast.party, (1, 0), (2, 0), (3, 0))
    move(cast.gm, cast.party, "camp")
    wait(cast.gm, cast.party, 9)
    order(cast.party, cast.player, (0, 1))
    resolve(cast.party, cast.gm)
    assert fresh(cast.party).turn == 3
    for _ in range(7):
        rewind(cast)
    assert state_of(cast.party) == start
    assert not Entry.objects.filter(is_rewound=False).exists()


def test_it_stops_at_a_split(cast):
    wait(cast.gm, cast.party, 1)
    send(cast.gm, "split-party", cast.party, name="Scouts", sheets=[cast.sael.id])
    assert "cannot go back past a split" in offer(cast)
    assert "cannot go back past a split" in words(rewind(cast))


def test_it_stops_at_a_deleted_map(cast):
    isle = add_map(cast.campaign, hexmap("..."))
    for stored in (isle, cast.map):
        send(cast.gm, "put-party", cast.party, map=stored.id, at="0,0")
    delete_map(isle)
    assert "has been deleted" in offer(cast)
