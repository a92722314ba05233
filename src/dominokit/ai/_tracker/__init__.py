"""``ai.Tracker``: following a match that the library did not deal.

The engine needs every hand, and a tracker knows one at most. So for each *entry* (a move, or the
hands being revealed) it guesses a deal that fits, makes the move on that, and keeps only its own
seat's view of the result. ``docs/sampler.rst`` follows an example through these files.
"""
