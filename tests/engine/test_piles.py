from random import Random

import pytest

from cardgames_tui.engine.piles import shuffle


@pytest.mark.parametrize("size", [0, 1, 2, 3, 31, 32, 33, 384])
def test_a_shuffle_is_pythons_own_and_uses_the_same_luck(size):
    ours, pythons = list(range(size)), list(range(size))
    rng, twin = Random(size), Random(size)
    shuffle(ours, rng)
    twin.shuffle(pythons)
    assert ours == pythons
    assert rng.random() == twin.random()
