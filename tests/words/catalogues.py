"""Bring the catalogues up to date with the source: ``python -m tests.regenerate``.

It rewrites the template, adds new sentences to each language, drops those that are gone, and
lists what is still to be translated. It also writes the manual's table of the languages.
"""

from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import dominokit as dk
from dominokit.words._translator import CONTRACTIONS

SOURCE = Path(dk.__file__).parent
LOCALE = SOURCE / "words" / "locale"
TEMPLATE = LOCALE / "dominokit.pot"
TABLE = Path(__file__).parents[2] / "docs" / "building" / "languages.csv"
KEYWORDS = {"message": (1,), "counted": (1, 2), "in_context": ((1, "c"), 2)}
COMPLETE = ("es",)  # Any other language may lack sentences, which then stay in English.


def extracted():
    """Every sentence in the source, by file and then in order of appearance."""
    found = Catalog()
    with redirect_stderr(StringIO()):  # Babel takes an f-string among the details for a template.
        entries = list(
            extract_from_dir(
                SOURCE,
                keywords=KEYWORDS,
                comment_tags=["Translators:"],
                directory_filter=lambda _: True,
            )
        )
    for path, _, text, comments, context in sorted(entries, key=lambda entry: entry[:2]):
        found.add(
            text, locations=[(Path(path).as_posix(), None)], auto_comments=comments, context=context
        )
    return found


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def translations():
    return sorted(LOCALE.glob("*.po"))


def forms(text):
    """A sentence's one or two forms."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def sentences(catalogue):
    """The entries that a player can read, by their context and their English forms."""
    entries = (each for each in catalogue if each.id not in ("", CONTRACTIONS))
    return {(each.context, forms(each.id)): each for each in entries}


def translated(path):
    entries = sentences(read(path)).items()
    return {key for key, each in entries if all(forms(each.string)) and not each.fuzzy}


def table():
    """How complete each language is, rounded down so that only a complete one has 100%."""
    wanted = sentences(read(TEMPLATE)).keys()
    rows = ["Code,Language,Sentences translated"]
    for path in translations():
        share = 100 * len(translated(path) & wanted) // len(wanted)
        rows.append(f"``{path.stem}``,{dk.words.LANGUAGES[path.stem]},{share}%")
    return "\n".join(rows) + "\n"


def write(path, entries):
    """Put these entries under the file's header, which Babel would stamp with the time."""
    header = path.read_text(encoding="utf-8").split("\n\n")[0].rstrip()
    body = BytesIO()
    write_po(body, entries, width=100, omit_header=True, include_lineno=False)
    text = f"{header}\n\n{body.getvalue().decode().rstrip()}\n"
    path.write_text(text, encoding="utf-8", newline="\n")


def update(path, template):
    """Give a language the template's entries, and keep its translations of them."""
    old = read(path)
    new = Catalog()
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for entry in filter(lambda each: each.id, template):
        known = old.get(entry.id, entry.context)
        entry = entry.clone()
        if known and known.id == entry.id and not known.fuzzy:
            entry.string = known.string
        elif entry.pluralizable:
            entry.string = ("",) * old.num_plurals
        new[entry.id] = entry
    write(path, new)


def refresh():
    template = extracted()
    write(TEMPLATE, template)
    for path in translations():
        update(path, template)
        done = translated(path)
        lacking = [key for key in sentences(template) if key not in done]
        if path.stem in COMPLETE:
            for context, english in lacking:
                print(f"{path.name} lacks", *map(repr, english), f"({context})" if context else "")
        elif lacking:
            print(f"{path.name} may be completed; sentences to go: {len(lacking)}")
    TABLE.write_text(table(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    refresh()
