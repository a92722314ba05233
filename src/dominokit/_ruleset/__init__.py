"""Rules, and the variant that is composed of them.

A :class:`RuleSet` answers the engine by running its rules' hooks. Its class is built up in four
files: ``move_lister.py`` lists the moves, ``explainer.py`` says why one is refused, ``referee.py``
carries moves out, and ``ruleset.py`` holds the public methods.
"""
