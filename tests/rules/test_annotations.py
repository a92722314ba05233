"""From Python 3.14, an annotation may name something that only a type checker imports."""

import sys
from types import SimpleNamespace
from typing import TYPE_CHECKING

import attrs
import pytest

import dominokit as dk
from dominokit.variants import _registry

if TYPE_CHECKING:
    from collections.abc import Sequence

    from dominokit import Play, RuleSet, Table

pytestmark = pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are not lazy")


def test_a_hook_and_a_note():
    @attrs.frozen
    class Laid(dk.Note):
        tiles: Sequence[dk.Tile]

    @attrs.frozen
    class Mine(dk.Rule):
        def after_play(self, table: Table, play: Play) -> None:
            table.note(Laid((play.tile,)))

    game = dk.variants.block().with_rules(Mine())
    state = dk.new_game(game, 2)
    seen = dk.view(dk.apply(state, dk.legal_moves(state)[0]), 0)
    assert dk.View.from_dict(seen.to_dict(), variant=game) == seen


def test_a_game_from_another_package(monkeypatch):
    def mine(*, sizes: Sequence[int] = (5,)) -> RuleSet:
        return dk.variants.block(hand_size=sizes[0])

    entry = SimpleNamespace(name="mine", load=lambda: mine)
    monkeypatch.setattr(_registry, "_plugins", lambda: {"mine": entry})
    assert dk.variants.get("mine") == dk.variants.block(hand_size=5)
    assert [option.name for option in dk.variants.info("mine").options] == ["sizes"]
