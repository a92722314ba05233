"""Whatever plays can be saved, and whatever is saved loads as it was or says why not."""

from __future__ import annotations

import enum
import json
import sys
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import attr
import attrs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from dominokit import rules as r
from own_variant import Snake
from tests.support import random_moves

if TYPE_CHECKING:
    from collections.abc import Sequence, Set
    from fractions import Fraction as Elsewhere

T = TypeVar("T")
Pair = tuple[T, T]
TILE = dk.Tile(6, 4)


class Text(str):
    def __str__(self):
        return "not the text"


def odd_text(texts):
    makers = [str, Text, np.str_, lambda text: enum.StrEnum("Odd", {"MEMBER": text}).MEMBER]
    return st.builds(lambda make, text: make(text), st.sampled_from(makers), texts)


def odd_number(low, high):
    makers = [int, np.int64, np.uint8, lambda n: enum.IntEnum("Odd", {"MEMBER": n}).MEMBER]
    return st.builds(lambda make, n: make(n), st.sampled_from(makers), st.integers(low, high))


TEXTS = odd_text(st.text(st.sampled_from('a"\\ñ\n🁟\ud83d\ude00\u2028'), min_size=1, max_size=6))


@attrs.frozen
class Holder(dk.Rule):
    value: object


@attrs.frozen
class OddSetup(dk.Rule):
    number: int

    def arrange(self, setup):
        sides = tuple((np.int64(seat),) for seat in range(setup.players))
        values = ((TILE, np.int8(self.number)),)
        return attrs.evolve(setup, sides=sides, direction=np.int8(-1), values=values)

    def adjust_score(self, position, seat, points):
        return enum.IntEnum("Odd", {"POINTS": points}).POINTS


def assert_survives(state, variant=None):
    assert dk.loads(dk.dumps(state).encode(), variant=variant) == state
    seen = dk.view(state, 0)
    assert dk.View.from_dict(json.loads(json.dumps(seen.to_dict())), variant=variant) == seen


@given(
    TEXTS,
    TEXTS | odd_number(0, 99) | st.sampled_from([10**1000 - 1, 1 - 10**999]),
    odd_text(st.sampled_from(["add", "subtract"])),
    odd_number(1, 6),
)
def test_stock_rules_with_odd_names_seeds_and_parameters(name, seed, own, number):
    rules = r.ScorePips(own=own, nearest=number), r.Deal([number, number]), r.Reverse(on=number)
    game = dk.variants.draw(target=number).with_rules(*rules, name=name)
    assert_survives(random_moves(dk.new_game(game, 2, seed=seed, scores=[number, 0]), 30))


VALUES = st.recursive(
    st.sampled_from([None, True, 2.0, -0.0, 1e300, 7**5000, TILE, dk.Hand([TILE]), dk.Pass()])
    | st.sampled_from([r.Spinner(), dk.Duty("now", arms=[1]), dk.Result("out", (), ())])
    | st.text(max_size=3),
    lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=2) | inner.map(Holder),
    max_leaves=5,
)


@given(VALUES, st.integers(0, 9))
def test_a_users_rule_with_odd_parameters(value, number):
    game = dk.variants.block().with_rules(Holder(value), OddSetup(number))
    assert_survives(random_moves(dk.new_game(game, 2, seed=number), 16), game)


@given(TEXTS, odd_number(1, 5))
def test_a_variant_from_scratch_with_an_odd_name_and_data(name, target):
    game = Snake(name, target)
    assert_survives(random_moves(dk.new_game(game, 2, seed=1), 10), game)


@pytest.mark.parametrize("seed", [10**1000, -(10**999), "7" * 1001], ids=range(3))
def test_a_seed_of_over_1000_characters_is_refused(seed):
    with pytest.raises(dk.SetupError, match="limit is 1,000 characters"):
        dk.new_game(dk.variants.block(), 2, seed=seed)


@attrs.frozen
class Box(Generic[T]):
    item: T


@attrs.frozen
class Clear(dk.Note):
    row: Sequence[dk.Tile] = (TILE,)
    bag: Set[dk.Tile] = frozenset({TILE})
    pair: Pair[dk.Tile] = (TILE, TILE)
    box: Box[dk.Tile] = Box(TILE)
    huge: int = 7**5000
    unknown_but_plain: Elsewhere = 3


@attrs.frozen
class Murky(dk.Note):
    anything: Any = None
    unknown: Elsewhere = None
    either: str | dk.Tile = ""


@attrs.frozen
class Writes(dk.Rule):
    note: dk.Note

    def start_round(self, table):
        table.note(self.note)


def noted(note):
    game = dk.variants.block().with_rules(Writes(note))
    return dk.new_game(game, 2), game


def test_a_notes_fields_are_read_through_aliases_and_imports_for_the_type_checker():
    assert_survives(*noted(Clear()))


@pytest.mark.skipif(sys.version_info < (3, 12), reason="it needs the type statement")
def test_a_notes_field_is_read_through_a_generic_type_statement():
    names = {"__name__": __name__}
    exec("type Row[T] = tuple[T, ...]", names)
    fields = {"row": attr.ib(type=names["Row"][dk.Tile])}
    assert_survives(*noted(attrs.make_class("Aliased", fields, (dk.Note,), frozen=True)((TILE,))))


@pytest.mark.parametrize(
    "note", [Murky(anything=TILE), Murky(unknown=frozenset({1})), Murky(either=TILE)]
)
def test_a_note_that_its_annotations_cannot_bring_back_fails_loudly(note):
    state, game = noted(note)
    with pytest.raises(dk.RecordError, match="Murky cannot be read back as it was"):
        dk.View.from_dict(dk.view(state, 0).to_dict(), variant=game)
