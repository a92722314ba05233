"""The manual keeps up with the library. Its examples run as doctests, and are not checked here."""

import ast
import inspect
import json
import re
from pathlib import Path

import attrs
import pytest

import dominokit as dk
from dominokit._ruleset.hooks import FOR_TOOLS
from tests.support import GAMES

DOCS = Path(__file__).parents[2] / "docs"
SOURCE = Path(dk.__file__).parent
PAGES = sorted(DOCS.rglob("*.rst"))
MODULES = ("events", "rules", "variants", "words", "render", "ai", "rl", "testing")


def page(name):
    return (DOCS / f"{name}.rst").read_text(encoding="utf-8")


def found(pattern, text):
    return set(re.findall(pattern, text, flags=re.MULTILINE))


def subclasses_in(module, base):
    kinds = {name: getattr(module, name) for name in module.__all__}
    return {name for name, kind in kinds.items() if issubclass(kind, base) and kind is not base}


def methods_of(kind):
    return {n for n, value in vars(kind).items() if inspect.isfunction(value) and n[0] != "_"}


def test_every_public_name_is_in_the_reference():
    text = "\n".join(page(f"reference/api/{p.stem}") for p in PAGES if p.parent.name == "api")
    documented = found(r"^\.\. (?:auto(?:class|function|exception)|py:type):: (\w+)", text)
    documented |= found(r"^\.\. automodule:: dominokit\.(\w+)\n +:members:$", text)
    assert {*dk.__all__, *MODULES} - documented == {"rules"}  # It has a test of its own.


def test_every_stock_rule_is_listed_once_with_notes_and_events_apart():
    rules, others = (
        sorted(re.findall(r"^   (\w+)  +\S", part, flags=re.MULTILINE))
        for part in page("reference/rules").split("\nNotes and events\n")
    )
    assert rules == sorted(subclasses_in(dk.rules, dk.Rule))
    assert others == sorted({*dk.rules.__all__} - {*rules})


def test_every_hook_is_in_one_group():
    listed = re.findall(r"automethod:: Rule\.(\w+)", page("reference/api/hooks"))
    assert sorted(listed) == sorted(methods_of(dk.Rule))


def test_the_commonest_hooks_are_the_same_on_both_pages():
    first_group = page("reference/api/hooks").split("-\n")[1]
    guide = page("variants/hooks").partition(".. hook-groups::")[0]
    assert found(r"`~Rule\.(\w+)`", guide) == found(r"automethod:: Rule\.(\w+)", first_group)


def test_every_hook_that_affects_play_has_its_place_in_the_order():
    order = page("variants/hooks").partition("\nThe order\n")[2]
    assert methods_of(dk.Rule) - found(r"`~Rule\.(\w+)`", order) <= set(FOR_TOOLS)


def test_the_hooks_marked_as_jobs_are_the_jobs():
    jobs = {hook for hook in methods_of(dk.Rule) if "*Job.*" in getattr(dk.Rule, hook).__doc__}
    assert found(r"`~Rule\.(\w+)`\s+\(?\*[Jj]ob", page("variants/hooks")) == jobs


def test_every_verb_is_listed():
    assert found(r"^:meth:`~Table\.(\w+)`", page("variants/own-rule")) == methods_of(dk.Table)


def test_every_event_is_listed():
    kinds = subclasses_in(dk.events, dk.events.Event) | subclasses_in(dk.rules, dk.events.Event)
    assert found(r"^:class:`~\w+\.(\w+)` +[A-Z]", page("building/events")) == kinds


def test_the_formats_page_has_the_keys_of_every_event():
    for name in subclasses_in(dk.events, dk.events.Event):
        keys = ", ".join(f"``{field.name}``" for field in attrs.fields(getattr(dk.events, name)))
        assert found(rf"^``{name}`` *(.*)$", page("reference/formats")) == {keys}


def codes_in(path):
    """A code is given as ``code=``, or returned as the first of a pair with its reason."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case (
                ast.keyword(arg="code", value=ast.Constant(value=str(code)))
                | ast.Return(value=ast.Tuple(elts=[ast.Constant(value=str(code)), _]))
            ):
                yield code


def test_every_refusal_code_is_listed():
    refusers = [p for p in SOURCE.rglob("*.py") if "IllegalMoveError(" in p.read_text("utf-8")]
    codes = {code for path in refusers for code in codes_in(path)}
    assert found(r"^``(\w+)``  ?[A-Z`]", re.sub(" +", " ", page("reference/refusals"))) == codes


def test_every_key_of_a_record_and_a_view_is_described():
    state = dk.new_game(dk.variants.block(), 2)
    keys = {*json.loads(dk.dumps(state)), *dk.view(state, 0).to_dict()}
    assert keys - found(r"``(\w+)``", page("reference/formats")) == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_its_page(game):
    directives = found(rf"^\.\. ([\w-]+):: {game}$", page(f"games/{game}"))
    assert directives == {
        "game-summary",
        "game-picture",
        "rule-card",
        "game-options",
        "house-rules",
    }


def test_python_is_shown_only_in_ways_that_are_run():
    unrun = r"^ *\.\. (?:code-block|code|sourcecode):: *(?:py.*)?$|^(?! *\.\. ).*::$"
    assert [path.name for path in PAGES if found(unrun, path.read_text("utf-8"))] == []
