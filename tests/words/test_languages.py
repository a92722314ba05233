"""Choosing a language, and adding catalogues of one's own."""

import gettext
import pickle
import subprocess
import sys

import pytest
from babel.messages.mofile import write_mo

import dominokit as dk
from dominokit.words import LANGUAGES, Language, _languages, counted, message, say
from tests.words import catalogues

KNOCK = message("{seat} knocks", seat=1)
POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

#: rules.py:3
#, python-brace-format
msgid ""
"{seat} "
"knocks"
msgstr "{seat} \"puka\"\t\\n"
msgid "{count} tile"
msgid_plural "{count} tiles"
msgstr[0] "{count} kamień"
msgstr[1] "{count} kamienie"
msgstr[2] "{count} kamieni"

#, fuzzy
msgid "Draw"
msgstr "Remis"

msgid "Next round"
msgstr ""

msgctxt "mountains"
msgid "Pass"
msgstr "Przełęcz"

#, fuzzy
#~ msgid "gone"
#~ msgstr "stare"

msgid "seat {number}"
msgstr "miejsce {number}"
"""


@pytest.fixture
def po(tmp_path):
    def written(text, name="own.po", encoding="utf-8"):
        (path := tmp_path / name).write_bytes(text.encode(encoding))
        return path

    return written


@pytest.fixture(params=["po", "windows", "mo", "gettext"])
def polish(request, po, tmp_path):
    if request.param == "po":
        return Language("pl", po(POLISH))
    if request.param == "windows":
        return Language("pl", str(po(POLISH.replace("\n", "\r\n"), encoding="utf-8-sig")))
    with (tmp_path / "own.mo").open("w+b") as file:
        write_mo(file, catalogues.read(po(POLISH)))
        file.seek(0)
        loaded = gettext.GNUTranslations(file)
    return Language("pl", loaded if request.param == "gettext" else tmp_path / "own.mo")


@pytest.mark.parametrize("code", ["es", "ES", "es-MX", "es_ES", "es-419", "es_ES.UTF-8"])
def test_a_region_falls_back_on_its_language(code):
    assert say(dk.Pass(), language=code) == "Pasar"
    assert Language(code).code == code


def test_the_built_in_languages_are_english_and_those_with_a_catalogue():
    assert set(LANGUAGES) == {"en", *(path.stem for path in catalogues.translations())}
    assert say(dk.Pass(), language="en-GB") == "Pass"


@pytest.mark.parametrize("code", ["fr", "est", "de-AT"])
def test_an_unknown_language_is_refused_with_those_that_would_work(code):
    with pytest.raises(dk.DominoError, match=f"language '{code}'; use 'en' or 'es'"):
        say("plain", language=code)


@pytest.mark.parametrize("code", ["", "spanish", "../es", "es\n", None, 3, ["es"]])
def test_what_is_no_language_code_is_refused(code):
    with pytest.raises(dk.DominoError, match="a language is a code such as 'es'"):
        say("plain", language=code)


def test_a_new_language_reads_strings_as_gettext_does(polish):
    assert say(KNOCK, language=polish) == 'miejsce 1 "puka"\t\\n'


def test_a_new_language_has_its_own_plurals(polish):
    counts = [counted("{count} tile", "{count} tiles", count=n) for n in (1, 3, 12, 22, -1)]
    said = "|".join(say(each, language=polish) for each in counts)
    assert said == "1 kamień|3 kamienie|12 kamieni|22 kamienie|-1 kamień"


def test_what_is_fuzzy_empty_or_for_another_context_stays_in_english(polish):
    moves = (dk.Draw(), dk.NextRound(), dk.Pass())
    assert [say(move, language=polish) for move in moves] == ["Draw", "Next round", "Pass"]


def test_own_catalogues_come_in_order_before_the_built_in_one(po):
    first = po('msgid "{seat} knocks"\nmsgstr "le toca a {seat}"', "first.po")
    second = po('msgid "{seat} knocks"\nmsgstr "no"\nmsgid "Draw"\nmsgstr "Cargar"')
    own = Language("es-DO", first, second)
    said = [say(thing, language=own) for thing in (KNOCK, dk.Draw(), dk.Pass())]
    assert said == ["le toca al asiento 1", "Cargar", "Pasar"]
    drew = dk.events.Drew(0, 2, (), by_rule=False)
    assert say(drew, language=own) == "el asiento 0 roba 2 fichas"


def test_making_a_language_changes_nothing_for_others(po):
    shared = gettext.NullTranslations()
    Language("es", shared, po('msgid "Draw"\nmsgstr "Cargar"'))
    assert say(dk.Draw(), language="es") == "Robar"
    assert shared.gettext("Draw") == "Draw"


def test_english_can_be_reworded(po):
    pub = Language("en", po('msgid "Pass"\nmsgstr "Knock"'))
    assert say(dk.Pass(), language=pub) == "Knock"


@pytest.mark.parametrize(
    "text", ["{asiento} golpea", "{seat.__class__}", "{seat!r}", "{seat", "{ seat }", "{seat} {}"]
)
def test_a_wrong_placeholder_warns_and_the_next_catalogue_is_used(po, text):
    wrong = po(f'msgid "{{seat}} knocks"\nmsgstr "{text}"\nmsgid "Pass"\nmsgstr "{text}"')
    with pytest.warns(UserWarning, match="placeholders are not those of"):
        said = [say(each, language=Language("es", wrong)) for each in (KNOCK, dk.Pass())]
    assert said == ["el asiento 1 knocks", "Pasar"]


def test_a_translation_may_keep_the_english(po, tmp_path):
    path = po(
        'msgid "Pass"\nmsgstr "Pass"\n'
        'msgid "Bid {count} mark"\nmsgid_plural "Bid {count} marks"\n'
        'msgstr[0] ""\nmsgstr[1] "Bid {count} marks"'
    )
    bids = [counted("Bid {count} mark", "Bid {count} marks", count=count) for count in (1, 2)]
    said = [say(each, language=Language("es", path)) for each in (dk.Pass(), *bids)]
    assert said == ["Pass", "Apostar 1 marca", "Bid 2 marks"]
    with (tmp_path / "own.mo").open("wb") as file:
        write_mo(file, catalogues.read(path))  # It puts the English in place of the empty form.
    compiled = Language("es", tmp_path / "own.mo")
    assert [say(each, language=compiled) for each in (dk.Pass(), bids[0])] == said[:2]


def test_a_context_tells_the_game_from_the_button_and_an_entry_with_none_serves_both(po):
    title = pickle.loads(pickle.dumps(dk.variants.info("draw").title))
    old = 'msgid "Draw"\nmsgstr "Piocher"\n'
    assert say(title, language=Language("es", po(old))) == "Piocher"
    new = Language("fr", po(f'{old}msgctxt "game"\nmsgid "Draw"\nmsgstr "La pioche"'))
    assert (say(title, language=new), say(dk.Draw(), language=new)) == ("La pioche", "Piocher")


def test_an_entry_from_before_a_sentence_had_plural_forms_is_still_used(po):
    old = po('msgid "The game is for {fewest} to {most} seats."\nmsgstr "De {fewest} a {most}."')
    assert say(dk.rules.Seats(2, 4), language=Language("es", old)) == "De 2 a 4."


def test_contractions_are_read_from_the_header_too(po):
    header = 'msgid ""\nmsgstr "X-Contractions: de le > du\\n"\n'
    french = Language("fr", po(header + 'msgid "seat {number}"\nmsgstr "le siège {number}"'))
    assert say(message("de {seat}", seat=1), language=french) == "du siège 1"


@pytest.mark.parametrize(
    "before",
    [
        "#no space\n#| odd\n#~ odd\n",
        'msgid"Draw"\nmsgstr"Pio\u2028cher"\n',
        'msgid "Draw"\n',
        'msgstr "stray"\nmsgid "Draw"\nmsgstr "once"\nmsgstr "twice"\n',
        '#, fuzzy\nmsgctxt "game"\nmsgid "Draw"\nmsgstr "Pioche"\n',
        '#, fuzzy\nmsgid ""\nmsgstr "Content-Type: text/plain; charset=CHARSET\\n"\n',
        'msgid ""\nmsgstr "content-type: text/plain; charset=ISO-8859-1\\nno colon"\n',
        'msgid ""\nmsgstr "Content-Type: text/plain\\nPlural-Forms: plural = n>1"\n',
    ],
)
def test_an_untidy_catalogue_is_read(po, before):
    path = po(before + 'msgid "Pass"\nmsgstr "Passé"\n#:')
    assert say(dk.Pass(), language=Language("fr", path)) == "Passé"


@pytest.mark.parametrize("code", ["pt", "pt_BR", "pt-BR", "PT-br"])
def test_a_built_in_catalogue_serves_every_region(code, po, monkeypatch):
    catalogue = _languages.read_catalogue(po('msgid "Pass"\nmsgstr "Passar"'))
    monkeypatch.setattr(_languages, "LANGUAGES", {**LANGUAGES, "pt": "Português"})
    monkeypatch.setattr(_languages, "_built_in", {"pt": catalogue}.get)
    assert say(dk.Pass(), language=code) == "Passar"


def test_polib_is_imported_only_to_read_a_catalogue():
    code = "import sys, dominokit as dk; dk.words.say(dk.Pass()); sys.exit('polib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_language_can_be_sent_to_another_process(po):
    twin = pickle.loads(pickle.dumps(Language("pl", po(POLISH))))
    assert say(counted("{count} tile", "{count} tiles", count=3), language=twin) == "3 kamienie"


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ('msgid "a"\nmsgstr b', "own.po", "line 2 should be like"),
        ('msgid "a"\nmsgstr "unclosed', "own.po", "line 2 should be like"),
        ('"a"', "own.po", "line 1 should be like"),
        ('msgid ""\nmsgstr "Plural-Forms: plural=os;"', "own.po", "plural form"),
        ('msgid "é"', "own.po", "utf-8"),
        ("no catalogue", "own.mo", "magic number"),
        ("", "own.mo", "buffer"),
    ],
)
def test_a_bad_catalogue_is_refused_at_once(po, text, name, cause):
    with pytest.raises(dk.DominoError, match=f"cannot read the catalogue .*{name}: .*{cause}"):
        Language("fr", po(text, name, "latin-1"))


def test_a_catalogue_must_exist(tmp_path):
    with pytest.raises(dk.DominoError, match=r"cannot read the catalogue .*fr\.po"):
        Language("fr", tmp_path / "fr.po")
    with pytest.raises(dk.DominoError, match="a catalogue is the path of"):
        Language("fr", {"Pass": "Passer"})
