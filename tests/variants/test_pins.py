"""A released game lists the same moves, in the same order and with the same effects, for good."""

import json

import pytest

from tests.variants.pins import STORED, TABLES, pin


@pytest.mark.parametrize("name", TABLES)
def test_playthroughs_and_move_trees_are_the_pinned_ones(name):
    assert pin(name) == json.loads(STORED.read_text())[name]
