"""Reads and writes records, which are whole matches, and views, as JSON.

``records.py`` and ``views.py`` are the ways in. Input is not trusted: ``json_data.py`` limits its
size, and ``decoding.py`` checks its types. An argument called ``where`` is the path of the data in
hand, such as ``record.moves[3]``, and starts the message of any ``RecordError``.
"""
