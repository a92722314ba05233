"""The engine, which knows tiles, turns and rounds, and asks a variant for everything else.

Read ``apply.py`` first. The layers above import from ``public.py`` and ``internals.py`` alone.
"""
