"""Opponents and analysis that work for every variant."""

from .._sampling.sample import sample
from ._advice import Choice, Evaluation, evaluate, review
from ._bots.monte_carlo import MonteCarloBot
from ._bots.simple import Bot, greedy_bot, random_bot
from ._longest_train import Train, longest_train
from ._odds import odds
from ._simulate import simulate
from ._simulation_report import Rate, Report
from ._solving.errors import NotTwoSidesError, TooDeepError, TooManyNodesError
from ._solving.solve import Solution, solve
from ._tracker.tracker import Tracker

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
