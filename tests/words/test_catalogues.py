"""The catalogues keep up with the source. ``python -m tests.regenerate`` refreshes them."""

import ast
import gettext
import re

import pytest
from babel.messages.pofile import write_po

from dominokit import words
from dominokit._values.messages import PLACEHOLDER
from dominokit.words._catalogues import read_catalogue
from tests.words import catalogues
from tests.words.catalogues import KEYWORDS, SOURCE, TEMPLATE, forms, read, sentences

each_language = pytest.mark.parametrize("path", catalogues.translations(), ids=lambda p: p.stem)


@pytest.fixture(scope="module")
def in_source():
    return set(sentences(catalogues.extracted()))


def test_the_template_has_every_sentence(in_source):
    assert set(sentences(read(TEMPLATE))) == in_source


@each_language
def test_a_language_has_no_stale_sentence_and_spanish_lacks_none(path, in_source):
    done = catalogues.translated(path)
    assert done == in_source if path.stem in catalogues.COMPLETE else done <= in_source


def test_the_manual_says_how_complete_each_language_is():
    assert catalogues.TABLE.read_text(encoding="utf-8") == catalogues.table()


def faulty(catalogue):
    """The translations that lack a plural form, or have other placeholders than the English."""
    form_for = gettext.c2py(catalogue.plural_expr)
    # A form may spell out its count, unless it is also for 21, as in Russian.
    with_count = {form_for(count) for count in range(2, 200)}
    for each in sentences(catalogue).values():
        texts = forms(each.string)
        if any(texts) and not all(texts):
            yield each.id
        for number, text in enumerate(texts):
            wanted = set(PLACEHOLDER.findall(forms(each.id)[-1]))
            found = set(PLACEHOLDER.findall(text))
            if each.pluralizable and number not in with_count:
                found |= wanted & {"count"}
            if text and (found != wanted or re.search("[{}]", PLACEHOLDER.sub("", text))):
                yield each.id


@each_language
def test_a_translation_has_every_form_and_the_placeholders_of_its_sentence(path):
    assert list(faulty(read(path))) == []


@each_language
def test_the_library_reads_a_catalogue_as_babel_does(path):
    ours, theirs = read_catalogue(path), read(path)
    form_for = gettext.c2py(theirs.plural_expr)
    assert {form_for(count) for count in range(200)} == set(range(theirs.num_plurals))
    for each in map(sentences(theirs).get, catalogues.translated(path)):
        if each.pluralizable:
            for count in (1, 2, 5, 21):
                assert ours.ngettext(*each.id, count) == each.string[form_for(count)]
        elif each.context:
            assert ours.pgettext(each.context, each.id) == each.string
        else:
            assert ours.gettext(each.id) == each.string


RUSSIAN = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Bid {count} mark"
msgid_plural "Bid {count} marks"
msgstr[0] "{count} марка"
msgstr[1] "{count} марки"
msgstr[2] "{count} марок"
"""


def test_a_partial_language_with_three_forms_is_refreshed_and_checked(tmp_path):
    (path := tmp_path / "ru.po").write_text(RUSSIAN, encoding="utf-8")
    template = catalogues.read(TEMPLATE)
    catalogues.update(path, template)
    russian = read(path)
    assert russian["Bid {count} mark"].string == ("{count} марка", "{count} марки", "{count} марок")
    assert sentences(russian).keys() == sentences(template).keys()
    assert (len(catalogues.translated(path)), list(faulty(russian))) == (1, [])
    for texts in (("марка", "{count}", "{count}"), ("{count}", "{count}", "")):
        russian["Bid {count} mark"].string = texts
        assert list(faulty(russian)) == [("Bid {count} mark", "Bid {count} marks")]


def test_contractions_survive_an_update_from_the_template(tmp_path):
    spanish = read(catalogues.LOCALE / "es.po")
    spanish.update(read(TEMPLATE), no_fuzzy_matching=True)
    with (path := tmp_path / "xx.po").open("wb") as file:
        write_po(file, spanish)
    sentence = words.message("de {seat}", seat=1)
    assert words.say(sentence, language=words.Language("xx", path)) == "del asiento 1"


def test_every_sentence_is_extracted_and_has_its_details(in_source):
    """Babel cannot extract a template that is computed, and a missing detail shows its braces."""
    faults = []
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not (isinstance(call, ast.Call) and getattr(call.func, "id", None) in KEYWORDS):
                continue
            texts = tuple(text.value for text in call.args if isinstance(text, ast.Constant))
            given = {keyword.arg for keyword in call.keywords}
            key = (texts[0], texts[1:]) if call.func.id == "in_context" else (None, texts)
            if key not in in_source and texts != (catalogues.CONTRACTIONS,):
                faults.append(f"{path.name}:{call.lineno} is not extracted")
            elif None not in given and set(PLACEHOLDER.findall("".join(texts))) - given:
                faults.append(f"{path.name}:{call.lineno} lacks a detail")
    assert faults == []
