"""Bring every generated file up to date: ``python -m tests.regenerate``.

Pins and stored records are only ever added. Everything else is rewritten from the source.
"""

import subprocess
import sys
from pathlib import Path

# The two that write source come first, since the rest import it. For that reason too, each runs in
# a process of its own.
WRITERS = {
    "tests.api.typed_exports": "the stock rules' exports for type checkers",
    "tests.variants.index": "the list of built-in games",
    "tests.api.surface": "the list of public names and signatures",
    "tests.records.schemas": "the JSON Schemas",
    "tests.records.store": "records and views of new games and house rules",
    "tests.variants.pins": "pins of new games",
    "tests.rl.pins": "pins of new games' encodings",
    "tests.docs.games_page": "docs/games.md",
    "tests.docs.readme_picture": "the README's picture",
    "tests.words.catalogues": "the catalogues, their template and the table of languages",
}

if __name__ == "__main__":
    for module, what in WRITERS.items():
        print(f"Writing {what}", flush=True)
        if subprocess.run([sys.executable, "-m", module], cwd=Path(__file__).parents[1]).returncode:
            sys.exit(f"{module} failed, so the files after it were not written")
