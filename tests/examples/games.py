"""The games with copies of a tile or with sealed asks, which every example client must play."""

import dominokit as dk

COPIES_AND_SECRETS = [
    "draw two_sets",
    "jie_long",
    "tien_gow",
    "texas_88",
    "block partners_exchange",
]


def start(game, seed):
    """A match of a game's name and its house rules, for four seats if it can have four."""
    name, *house_rules = game.split()
    card = dk.variants.info(name)
    players = min(card.seats(*house_rules), key=lambda count: abs(count - 4))
    return dk.new_game(card.build(*house_rules), players, seed=seed)
