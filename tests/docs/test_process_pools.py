"""A recipe that starts processes works as a script, even where each worker imports that script."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RECIPES = {"docs/analysis/more_cores.py": [], "examples/is_it_fair.py": ["--games", "1"]}

# Runs the script in its arguments as `python SCRIPT` does on Windows and macOS.
UNDER_SPAWN = """
import multiprocessing, os, runpy, sys
multiprocessing.set_start_method("spawn")
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.mark.parametrize("recipe", RECIPES)
@pytest.mark.slow
def test_a_recipe_runs_under_spawn(recipe, tmp_path):
    command = [sys.executable, "-c", UNDER_SPAWN, ROOT / recipe, *RECIPES[recipe]]
    done = subprocess.run(command, cwd=tmp_path, text=True, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "rounds won by the leader" in done.stdout


def test_no_other_recipe_starts_a_pool():
    """A doctest is not a script, so it would pass without the ``__main__`` guard."""
    patterns = ("README.md", "docs/**/*.rst", "docs/**/*.py", "examples/**/*.py")
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    with_pools = {path for path in paths if "ProcessPoolExecutor(" in path.read_text("utf-8")}
    assert with_pools == {ROOT / recipe for recipe in RECIPES}
