"""Bring the catalogues up to date with the source: ``python -m tests.regenerate``.

It rewrites the template, adds new sentences to each language, drops those that are gone, and
lists what is still to be translated.
"""

from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import dominokit as dk

SOURCE = Path(dk.__file__).parent
LOCALE = SOURCE / "words" / "locale"
TEMPLATE = LOCALE / "dominokit.pot"
KEYWORDS = {"message": (1,), "counted": (1, 2)}


def extracted():
    """Every sentence in the source, by file and then in order of appearance."""
    found = Catalog()
    with redirect_stderr(StringIO()):  # Babel takes an f-string among the details for a template.
        entries = list(extract_from_dir(SOURCE, keywords=KEYWORDS, directory_filter=lambda _: True))
    for path, _, text, _, _ in sorted(entries, key=lambda entry: entry[:2]):
        found.add(text, locations=[(Path(path).as_posix(), None)])
    return found


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def translations():
    return sorted(LOCALE.glob("*.po"))


def forms(text):
    """A sentence's one or two forms."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def write(path, sentences):
    """Put these sentences under the file's header, which Babel would stamp with the time."""
    header = path.read_text(encoding="utf-8").split("\n\n")[0].rstrip()
    body = BytesIO()
    write_po(body, sentences, width=100, omit_header=True, include_lineno=False)
    text = f"{header}\n\n{body.getvalue().decode().rstrip()}\n"
    path.write_text(text, encoding="utf-8", newline="\n")


def refresh():
    write(TEMPLATE, extracted())
    for path in translations():
        old, new = read(path), extracted()
        for sentence in filter(lambda each: each.id, new):
            known = old.get(sentence.id)
            if known and known.id == sentence.id and not known.fuzzy:
                sentence.string = known.string
            elif sentence.pluralizable:
                sentence.string = ("",) * old.num_plurals
            if not all(forms(sentence.string)):
                print(f"{path.name} lacks {sentence.id!r}")
        write(path, new)


if __name__ == "__main__":
    refresh()
