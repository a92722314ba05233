"""Dominoes tables in the browser, for people and bots. Run ``python examples/web_table``.

``match.py`` keeps one match and ``lobby.py`` all of them. ``menu.py``, ``present.py`` and
``advice.py`` work out what the pages in ``static/`` show, ``app.py`` serves that, and
``command.py`` starts the server. None of them knows a rule of dominoes.
"""
