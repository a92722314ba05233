import inspect

import pytest

import dominokit as dk
from tests.api.surface import MODULES, STORED, surface


def test_the_public_names_and_signatures_are_the_stored_ones():
    stored, now = STORED.read_text(encoding="utf-8").splitlines(), list(surface())
    assert [line for line in stored if line not in now] == [], "this would break users' programs"
    assert now == stored, "store the additions with: python -m tests.regenerate"


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_a_module_shows_nothing_that_it_does_not_export(module):
    shown = {name for name in dir(module) if not name.startswith("_")}
    assert shown - {"ai", "render", "rl", "testing", "words"} == set(module.__all__)


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_every_public_class_and_function_has_a_docstring(module):
    values = {name: getattr(module, name) for name in module.__all__}
    documented = {k: v for k, v in values.items() if inspect.isclass(v) or inspect.isfunction(v)}
    assert [name for name, value in documented.items() if not value.__doc__] == []


def test_the_variant_protocol_never_gains_a_member():
    assert {name for name in vars(dk.Variant) if not name.startswith("_")} == {
        *("name", "describe", "to_data", "setup", "start_round", "moves", "explain"),
        *("carry_out", "round_winners", "finish_round"),
    }
