"""Damaging JSON data, for fuzzing what reads it."""

import copy

from hypothesis import strategies as st

_WORDS = ["6-4", "6-4@1", "40-1", "pass", "next", "Played", "Deal", "RuleSet", "ActiveSpell", "os"]
_LEAVES = (
    st.none()
    | st.booleans()
    | st.integers(-2, 40)
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(_WORDS)
)
values = st.recursive(
    _LEAVES,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


def places(data):
    """Every (container, key) in the data."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], (dict, list)):
            yield from places(data[key])


@st.composite
def damaged(draw, data):
    """A copy of the data with one value replaced, moved or left out."""
    data = copy.deepcopy(data)
    spots = list(places(data))
    holder, key = spots[draw(st.integers(0, len(spots) - 1))]
    match draw(st.sampled_from(["replace", "move", "drop"])):
        case "replace":
            holder[key] = draw(values)
        case "move":
            source, name = spots[draw(st.integers(0, len(spots) - 1))]
            holder[key] = copy.deepcopy(source[name])
        case "drop":
            del holder[key]
    return data
