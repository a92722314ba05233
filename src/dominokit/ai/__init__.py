"""Opponents and analysis that work for every variant."""

from .._inference.sampling import sample
from ._advice import Choice, Evaluation, evaluate, review
from ._bots import Bot, greedy_bot, random_bot
from ._limits import NotTwoSidesError, TooDeepError, TooManyNodesError
from ._monte_carlo import MonteCarloBot
from ._odds import odds
from ._report import Rate, Report
from ._simulate import simulate
from ._solve import Solution, solve
from ._tracker import Tracker
from ._trains import Train, longest_train

__all__ = [
    "Bot",
    "Choice",
    "Evaluation",
    "MonteCarloBot",
    "NotTwoSidesError",
    "Rate",
    "Report",
    "Solution",
    "TooDeepError",
    "TooManyNodesError",
    "Tracker",
    "Train",
    "evaluate",
    "greedy_bot",
    "longest_train",
    "odds",
    "random_bot",
    "review",
    "sample",
    "simulate",
    "solve",
]
