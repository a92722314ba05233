"""The bots, and the trials that ``MonteCarloBot`` and ``evaluate`` share.

Read ``monte_carlo.py`` first. For each decision, ``move_trials.py`` takes a guess at the hidden
tiles from ``weighted_deals.py``, makes each legal move on it, and plays on with quick choices for
every seat. That is a *playout*. ``playouts.py`` makes one through the rules, for any game, and
``line_playouts.py`` and ``trick_playouts.py`` make it faster for some. ``match_chance.py`` turns
the totals that a playout reaches into a chance of winning the match.

A *mask* is a set of tiles as an integer, with the bit ``BITS[tile._index]`` for each. ``SUITS[n]``
is the mask of the tiles that have the number ``n``. A play's *followers* are the other tiles of the
hand that have the number which the play leaves open.
"""
