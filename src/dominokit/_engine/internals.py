"""All that the layers above may use of the engine, beyond its public names.

CI refuses an import of any other module of the engine. So whatever is not listed here can be
changed without looking outside this folder.
"""

# ruff: noqa: F401
# mypy: implicit-reexport

from .apply import open_round
from .as_dealt import as_dealt, given_deal, is_untouched, was_dealt
from .blocks import is_blocked
from .build_position import copy_of, state_of, supply, table_like, twin
from .deal import bare_table, deal, root_of, shuffled
from .follow_events import follow
from .hook_calls import act, ask, set_hook_owner, wrong_answer
from .host_actions import again, with_deal
from .legal_moves import moves_at
from .matching_table import MatchingTable, openings
from .new_game import (
    MAX_ROUND,
    begin,
    check_variant_members,
    checked_scores,
    named_tiles,
    seed_text,
    setup_of,
)
from .private_fields import (
    arms_in,
    at_turn,
    boneyard_size,
    discard_masks,
    for_a_view,
    hand_on_turn,
    hides_calls,
    joins_in,
    masks,
    origin,
    root_in,
    seat_in,
    showings,
    shown_to,
    step_to,
)
from .refusals import ON_TURN, check_turn, find_legal, in_brief, refusal
from .shortcut import Shortcut
from .state import (
    FastPath,
    HasFastPath,
    Match,
    Start,
    Tally,
    lineage,
    not_a_state,
    round_history,
    same_variant,
)
from .table_base import credit
from .variant import blame, declared, optional
from .what_if import (
    after_tricks,
    opened,
    result_of,
    scores_after,
    scores_if_blocked,
    start,
    with_scores,
    with_totals,
)
