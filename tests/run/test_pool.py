import pytest

from gridjudge.run.pool import Pool


class Member:
    closes = 0

    def close(self):
        self.closes += 1


def borrowed(pool):
    with pool.borrow() as member:
        return member


def test_a_member_is_kept_for_the_next_use():
    pool = Pool(Member)
    member = borrowed(pool)
    assert borrowed(pool) is member
    assert member.closes == 0


def test_uses_at_the_same_time_share_no_member():
    pool = Pool(Member)
    borrowed(pool)
    with pool.borrow() as first, pool.borrow() as second:
        assert first is not second


@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
def test_a_member_is_closed_and_dropped_after_an_exception(error):
    pool = Pool(Member)
    with pytest.raises(error), pool.borrow() as member:
        raise error
    assert member.closes == 1
    assert borrowed(pool) is not member


def test_closing_ends_each_idle_member_once_and_the_pool_works_on():
    pool = Pool(Member)
    with pool.borrow() as busy:
        idle = borrowed(pool)
        pool.close()
        assert (idle.closes, busy.closes) == (1, 0)
    pool.close()
    assert (idle.closes, busy.closes) == (1, 1)
    assert borrowed(pool) not in (idle, busy)
