import tracemalloc

import pytest

from stylizer.rasa.web.rate_limit import RateLimit


def test_a_minutes_worth_passes_and_the_next_waits_for_a_refill():
    limit = RateLimit(6)
    assert [limit.take("a", 0) for _ in range(7)] == [0] * 6 + [pytest.approx(10)]
    assert limit.take("b", 0) == 0
    assert limit.take("a", 4) == pytest.approx(6)
    assert limit.take("a", 10.1) == 0


def test_idleness_saves_up_no_more_than_a_minutes_worth():
    limit = RateLimit(2)
    limit.take("a", 0)
    assert [bool(limit.take("a", 9999)) for _ in range(3)] == [False, False, True]


def test_a_flood_of_callers_takes_bounded_memory_and_frees_no_busy_one():
    limit = RateLimit(1, capacity=100)
    limit.take("busy", 0)
    tracemalloc.start()
    for number in range(20_000):
        limit.take(f"caller {number}", 0)
        assert limit.take("busy", 0)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 100_000
