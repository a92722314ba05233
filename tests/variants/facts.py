"""Short ways to set a position up and to read it, for the tests of games and rules."""

import dominokit as dk


def rest(highest, *named):
    """The tiles of a set that these strings do not name. Deal them to empty the boneyard."""
    taken = {dk.Tile.parse(text) for text in " ".join(named).split()}
    tiles = (dk.Tile(high, low) for high in range(highest + 1) for low in range(high + 1))
    return " ".join(str(tile) for tile in tiles if tile not in taken)


def on_arms(tile, arms=range(6)):
    """One tile's plays on each of these arms, as `legal` writes them."""
    return " ".join(f"{tile}@{arm}" for arm in arms)


def ends(state):
    return [arm.end for arm in state.layout.arms]


def marked(state):
    return [arm.number for arm in state.layout.arms if arm.marked]


def outcome(state):
    return state.result.reason, state.result.winners, state.result.points


def log(state):
    """The last move's events as text."""
    return [text for text in map(str, state.events) if text]


def reasons(state):
    """The last move's scores, each as its seat, its points and its reason."""
    return [(e.seat, e.points, e.reason) for e in state.events if type(e) is dk.events.Scored]


def next_deal(state, *hands):
    """The next round, with these hands, each given as one string of tiles."""
    return dk.next_round(state, hands=[hand.split() for hand in hands])
