"""The README's picture. To draw it again: python -m tests.regenerate"""

from pathlib import Path

import dominokit as dk
from tests.support import random_round

FILE = Path(__file__).parents[2] / "docs" / "_static" / "table.svg"


def picture():
    states = random_round(dk.variants.all_fives(), 3, seed=162)
    state = next(state for state in states if len(state.layout.tiles) == 10)
    return dk.render.svg(dk.view(state, state.turn), width=30, last_move=True, legal_moves=True)


if __name__ == "__main__":
    FILE.write_text(picture(), encoding="utf-8")
