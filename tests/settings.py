"""Settings for every test, the examples in docstrings and docs included."""

import gc

import attrs
import pytest
from hypothesis import HealthCheck, settings

import dominokit

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "thorough", settings.get_profile("seeded"), derandomize=False, max_examples=3000
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _names_in_examples(doctest_namespace):
    doctest_namespace.update(dk=dominokit, attrs=attrs)


def pytest_collection_finish():
    """Save time: the garbage collector leaves the collected tests alone, and runs less often."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if isinstance(item, pytest.DoctestItem):
            item.add_marker(pytest.mark.filterwarnings("error::dominokit.RuleWarning"))
