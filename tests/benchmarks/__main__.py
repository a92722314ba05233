"""Print every speed and memory figure: python -m tests.benchmarks [PART ...]"""

import platform
import sys

from . import costs, learning, peers, release

PARTS = {
    part.__name__: part
    for part in (
        peers.rounds,
        release.against_release,
        costs.late_rounds,
        costs.records,
        costs.worst_record,
        costs.memory,
        release.importing,
        learning.decisions,
        peers.solving,
        costs.bots,
        costs.trains,
    )
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"unknown part {min(unknown)}; choose from {', '.join(PARTS)}")
print(platform.python_implementation(), platform.python_version(), "on", platform.machine())
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
