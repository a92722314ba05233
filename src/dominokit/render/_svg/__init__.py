"""A state or a view as SVG.

``picture.py`` puts the parts together: the table from ``table.py`` or ``trick_table.py``, and the
seats from ``seat_panels.py``. Those are built from ``tiles.py`` and ``elements.py``. Markup is
plain strings, and lengths are pixels.
"""
