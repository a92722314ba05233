"""A dominoes table in the browser, for people and bots. Run ``python examples/web_table``.

``match.py`` keeps the match, ``app.py`` serves it, ``command.py`` starts the server, and
``static/`` is the page. None of them knows a rule of dominoes.
"""
