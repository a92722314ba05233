"""Opponents and analysis that work for every variant."""

from .._inference.sampling import sample
from ._bots import Bot, greedy_bot, random_bot
from ._monte_carlo import MonteCarloBot
from ._report import Rate, Report
from ._simulate import simulate
from ._solve import Solution, solve
from ._trains import Train, longest_train

__all__ = [
    "Bot",
    "MonteCarloBot",
    "Rate",
    "Report",
    "Solution",
    "Train",
    "greedy_bot",
    "longest_train",
    "random_bot",
    "sample",
    "simulate",
    "solve",
]
