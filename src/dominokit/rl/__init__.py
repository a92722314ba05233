"""Reinforcement learning on any game: a PettingZoo environment, and its numbers and arrays."""

try:
    from ._encoding import Encoding
    from ._environment import Environment, env
except ModuleNotFoundError as _error:
    if (_missing := str(_error.name).partition(".")[0]) not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f"dominokit.rl needs {_missing}; install it with: pip install 'dominokit[rl]'",
        name=_missing,
    ) from _error

__all__ = ["Encoding", "Environment", "env"]
