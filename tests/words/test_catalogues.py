"""The catalogues keep up with the source. ``python -m tests.regenerate`` refreshes them."""

import ast
import re

import pytest

from dominokit._values.messages import PLACEHOLDER
from dominokit.words._catalogues import read_catalogue
from tests.words import catalogues
from tests.words.catalogues import KEYWORDS, SOURCE, TEMPLATE, forms, read

each_language = pytest.mark.parametrize("path", catalogues.translations(), ids=lambda p: p.stem)


def sentences(catalogue):
    return [each for each in catalogue if each.id]


@pytest.fixture(scope="module")
def in_source():
    return {forms(each.id) for each in sentences(catalogues.extracted())}


def test_the_template_has_every_sentence(in_source):
    assert {forms(each.id) for each in sentences(read(TEMPLATE))} == in_source


@each_language
def test_every_sentence_is_translated(path, in_source):
    done = [each for each in sentences(read(path)) if all(forms(each.string)) and not each.fuzzy]
    assert {forms(each.id) for each in done} == in_source


@each_language
def test_a_translation_has_the_placeholders_of_its_sentence(path):
    differing = []
    for each in sentences(read(path)):
        # The form for one may spell out its count.
        wanted = set(PLACEHOLDER.findall(forms(each.id)[-1]))
        for number, form in enumerate(forms(each.string)):
            found = set(PLACEHOLDER.findall(form))
            if each.pluralizable and number == 0:
                found |= wanted & {"count"}
            if form and (found != wanted or re.search("[{}]", PLACEHOLDER.sub("", form))):
                differing.append(form)
    assert differing == []


@each_language
def test_the_library_reads_a_catalogue_as_babel_does(path):
    ours = read_catalogue(path)
    for each in sentences(read(path)):
        if each.pluralizable:
            assert ours.ngettext(*each.id, 1) == each.string[0]
            assert ours.ngettext(*each.id, 5) == each.string[-1]
        else:
            assert ours.gettext(each.id) == each.string


def test_every_sentence_is_extracted_and_has_its_details(in_source):
    """Babel cannot extract a template that is computed, and a missing detail shows its braces."""
    faults = []
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not (isinstance(call, ast.Call) and getattr(call.func, "id", None) in KEYWORDS):
                continue
            texts = tuple(text.value for text in call.args if isinstance(text, ast.Constant))
            given = {keyword.arg for keyword in call.keywords}
            if texts not in in_source:
                faults.append(f"{path.name}:{call.lineno} is not extracted")
            elif None not in given and set(PLACEHOLDER.findall("".join(texts))) - given:
                faults.append(f"{path.name}:{call.lineno} lacks a detail")
    assert faults == []
