"""Guessing the tiles that a view hides, for ``ai.sample``, ``ai.odds``, the bots and the tracker.

``docs/sampler.rst`` follows one example through these files. They share three words:

- A *mask* is a set of tiles as an integer, with a bit for each tile. A *bit* is a mask of one.
- A *time* is an index into the round's history of events.
- The *viewer* is the seat whose view is being sampled.
"""
