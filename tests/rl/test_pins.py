"""A trained policy keeps working: no game's encoding changes unless the version rises."""

import pytest

from tests.rl.pins import pin, stored
from tests.support import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_an_encoding_is_as_pinned(game):
    name, line = pin(game)
    assert name in stored(), "a new game or version needs: python -m tests.regenerate"
    assert line == stored()[name], "undo the change, or raise VERSION in rl/_environment.py"
