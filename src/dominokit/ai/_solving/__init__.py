"""The solver, which finds best play when every tile is known.

``solve.py`` is the public function, ``search.py`` searches any game through its rules, and
``trick_search.py`` is a faster search for the play of the stock trick games.
"""
