"""Where each tile of a layout lies on the table, for ``render.place`` and the SVG pictures.

``place.py`` is the public function. ``tree.py`` turns the layout into a tree of *pieces*: its tiles
and open ends. ``board.py`` gives each piece a *pose*, a position and a direction on a grid of
*cells*, from those that ``poses.py`` offers. ``fit_to_frame.py`` repeats that until the result fits
the caller's size, and ``poses_to_spots.py`` converts it to the public values of ``spots.py``.

A *hub* is a root whose arms cannot all touch it, or are trains. ``hub_rows.py`` lays those in rows.
"""
