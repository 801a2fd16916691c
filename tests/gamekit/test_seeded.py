"""The seeded numbers."""

from gamekit.seeded import Random


def test_both_interpreters_draw_the_same_numbers():
    random = Random(1)
    assert [random.below(1000) for _ in range(5)] == [507, 208, 851, 412, 538]


def test_numbers_are_even_within_a_stream_and_across_seeds():
    random = Random(5)
    for draws in (
        [random.below(6) for _ in range(3000)],
        [Random(n).below(6) for n in range(3000)],
    ):
        assert all(420 < draws.count(face) < 580 for face in range(6))
