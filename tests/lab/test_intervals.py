from collections import Counter
from random import Random
from statistics import mean as average
from statistics import stdev

import pytest

from dicehall.catalog import manifest
from dicehall.lab.intervals import change_of_share, mean, quantile, share
from dicehall.lab.reports.report import Figures


@pytest.mark.parametrize(("hits", "games"), [(0, 10), (10, 10), (1, 3), (81, 263), (999, 1000)])
def test_a_rate_has_wilsons_interval(hits, games):
    from scipy.stats import binomtest

    known = binomtest(hits, games).proportion_ci(0.95, "wilson")
    assert share(hits, games) == pytest.approx((hits / games, known.low, known.high, games))


def test_a_mean_reaches_about_two_standard_errors():
    lengths = [Random(number).randrange(50) for number in range(200)]
    middle, reach = average(lengths), 1.959964 * stdev(lengths) / 200**0.5
    assert mean(Counter(lengths)) == pytest.approx((middle, middle - reach, middle + reach, 200))


def test_the_interval_of_a_change_holds_the_truth_19_times_in_20():
    random = Random(1)
    changes = [
        change_of_share(Counter(random.choices((-1, 0, 1), (0.1, 0.7, 0.2), k=100))) for _ in range(2000)
    ]
    assert 0.935 < sum(change.low <= 0.1 <= change.high for change in changes) / 2000 < 0.965


def test_pairs_that_never_differ_still_leave_some_doubt():
    change = change_of_share({0: 50})
    assert change.low < change.value == 0 < change.high


def test_nothing_stands_out_in_a_few_games_or_narrowly_among_many():
    assert not share(20, 20).differs_from(0.5)
    assert share(62, 100).differs_from(0.5)
    assert not share(62, 100, among=50).differs_from(0.5)


def test_quantiles():
    assert [quantile({9: 1, 1: 5, 4: 4}, part) for part in (0.1, 0.5, 0.6, 1)] == [1, 1, 4, 9]


def test_only_none_is_written_as_0_and_only_all_as_100():
    percent = Figures(manifest("delve").words("en")).percent
    assert [percent(value) for value in (0, 1e-6, 0.004, 0.5, 0.996, 1 - 1e-6, 1)] == [
        *("0%", "0.01%", "0.4%", "50%", "99.6%", "99.99%", "100%")
    ]
