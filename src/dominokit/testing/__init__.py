"""Checks for a variant of your own."""

from ._check import check_variant
from ._strategies import states

__all__ = ["check_variant", "states"]
