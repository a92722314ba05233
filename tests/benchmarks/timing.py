"""Timing rivals in turns, so that whatever else the machine does falls on all of them alike."""

import gc
import statistics
import time

import dominokit as dk


def in_turns(turns, *jobs):
    """Each job's seconds per unit of work, as a list with one figure a turn.

    A job takes the turn's number and returns how many units it did.
    """
    times = [[] for _ in jobs]
    for turn in range(-1, turns):  # Turn -1 warms up.
        for job, spent in zip(jobs, times, strict=True):
            gc.collect()
            start = time.process_time()
            units = job(turn)
            if turn >= 0:
                spent.append((time.process_time() - start) / units)
    return times


def ratio(numerators, denominators):
    """The median of the turns' ratios."""
    return statistics.median(a / b for a, b in zip(numerators, denominators, strict=True))


def micros(times):
    return f"{statistics.median(times) * 1e6:,.1f} us"


def row(measure, figure, detail=""):
    print(f"{measure:<66}{figure:>9}  {detail}", flush=True)


def endless(variant):
    return variant.with_rules(dk.rules.Target(10**9))
