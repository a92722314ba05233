"""The ``dominokit`` command. It uses only the public API and the standard library.

``main.py`` lists the subcommands, and all that they read and print goes through ``console.py``.
"""
