"""The benchmarks are run by hand, so this notices when a renamed module breaks one."""

import importlib
from pathlib import Path

import pytest

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("benchmarks/[!_]*.py"))


@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_can_be_imported(name):
    try:
        module = importlib.import_module(f"tests.benchmarks.{name}")
    except ModuleNotFoundError as error:
        if error.name.split(".")[0] in ("dominokit", "tests"):
            raise
        pytest.skip(f"it needs {error.name}")
    assert module.__doc__
