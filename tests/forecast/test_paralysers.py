"""The forecast against fights with paralysers that Spring played. docs/spring.md gives the method."""

from benchmarks.accuracy import brier, right, scored


def test_accuracy_on_fights_that_it_was_not_tuned_on():
    scores = scored("paralysers/held-out")
    assert len(scores) == 100
    assert right(scores) >= 0.80
    assert brier(scores) <= 0.143
