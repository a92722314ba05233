from pathlib import Path

import dominokit as dk
from tests.support import deal, play

START = deal(dk.variants.block(), "6-4 2-1 3-3 1-0", "4-2 5-5 5-1")
AFTER_ONE_LAP = play(START, "6-4 4-2")


def saved(name="match.json"):
    return dk.loads(Path(name).read_bytes())
