"""This checkout against release 1.1.0, which is taken from git and run in turns with it."""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from . import jobs
from .timing import micros, ratio, row

RELEASE = "0f8ec23"
ROOT = Path(__file__).parents[2]


@contextlib.contextmanager
def both_sources():
    """The environments that import this checkout and the release, compiled as after an install."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        cached = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/cache"}
        yield [{**os.environ, **cached, "PYTHONPATH": f"{top}/src"} for top in (ROOT, folder)]


def in_turns_with_release(command, names, turns, warm_up):
    """Each job's name, and its times here and in the release.

    ``command`` starts a worker, which answers a line with a turn and a job's name with a time.
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with (
        both_sources() as (new, old),
        subprocess.Popen(command, env=new, **pipes) as checkout,
        subprocess.Popen(command, env=old, **pipes) as release,
    ):

        def run(worker, name, turn):
            print(turn, name, file=worker.stdin, flush=True)
            return float(worker.stdout.readline())

        for name in names:
            numbers = range(warm_up + turns)
            pairs = [(run(checkout, name, n), run(release, name, n)) for n in numbers]
            yield name, *zip(*pairs[warm_up:], strict=True)


def against_release(turns=41):
    command = [sys.executable, jobs.__file__]
    for name, now, then in in_turns_with_release(command, jobs.JOBS, turns, warm_up=3):
        detail = f"{micros(now)} a move against {micros(then)}"
        row(f"{name}, over the release", f"{ratio(then, now):.2f}x", detail)


def importing():
    code = (
        "import time; start = time.process_time(); import dominokit as dk; "
        "dk.new_game(dk.variants.block(), 2); print(time.process_time() - start)"
    )
    with both_sources() as sources:
        command = [sys.executable, "-c", code]
        runs = [
            [float(subprocess.check_output(command, env=e)) for e in sources] for _ in range(16)
        ]
    now, then = zip(*runs[1:], strict=True)
    detail = f"{statistics.median(now) * 1e3:.0f} ms against {statistics.median(then) * 1e3:.0f} ms"
    row("Time to import and deal, over the release's", f"{ratio(now, then):.2f}x", detail)
