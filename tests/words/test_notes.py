"""Every stock note can be said, and a sentence needs text to be made of."""

import json

import pytest

import dominokit as dk
from tests.records.store import STOCK, name_of, records, view_beside


def test_every_stock_note_has_a_sentence():
    said = {}
    for path in [path for path in records() if name_of(path) in STOCK]:
        seen = dk.View.from_dict(json.loads(view_beside(path).read_bytes()))
        noted = [event.new for event in seen.history if isinstance(event, dk.events.Noted)]
        for note in filter(None, [*seen.notes, *noted]):
            said[type(note)] = said.get(type(note)) or dk.words.say(note, language="es")
    assert len(said) > 12
    assert [kind for kind, sentence in said.items() if not sentence] == []


@pytest.mark.parametrize(("one", "count"), [(None, 1), (3, 1), ("a tile", None), ("a tile", "x")])
def test_a_sentence_is_made_of_text_and_a_number(one, count):
    with pytest.raises(dk.DominoError, match="a sentence's"):
        dk.words.counted(one, "tiles", count=count)
