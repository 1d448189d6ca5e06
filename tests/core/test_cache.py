from weakref import ref

from planner.core.cache import Bulky, ByteCache


class Thing(Bulky):
    def __init__(self, size):
        self.size = size

    @property
    def footprint(self):
        return self.size


def test_a_store_holds_many_small_things_or_a_few_large_ones():
    make = ByteCache(1_000_000).keeps()(lambda size, number: Thing(size))
    small = [ref(make(10_000, number)) for number in range(50)]
    assert all(one() is make(10_000, number) for number, one in enumerate(small))

    large = [ref(make(300_000, number)) for number in range(10)]
    assert [number for number, one in enumerate(large) if one()] == [7, 8, 9]
    assert not any(one() for one in small)


def test_a_thing_larger_than_the_store_is_still_kept():
    make = ByteCache(1_000_000).keeps()(Thing)
    assert make(5_000_000) is make(5_000_000)


def test_what_was_made_of_a_map_does_not_keep_that_map():
    halve = ByteCache(1_000_000).keeps()(lambda thing: Thing(thing.size // 2))
    old = Thing(100)
    assert halve(old) is halve(old)
    gone = ref(old)
    del old
    assert gone() is None
    assert halve(Thing(40)).size == 20
