"""How long `stats` takes over a very large league, and how much memory."""

import csv
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from .support import COMMAND

RESULTS, TEAMS, ROUNDS = 10_000, 200, 5
# A child starts with its parent's memory count, so a bare interpreter does the measuring.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def write_results(path, teams=TEAMS):
    rng, names = random.Random(1), [f"Spade Invaders {number}" for number in range(teams)]
    with path.open("w", newline="", encoding="utf-8-sig") as stream:
        rows = csv.writer(stream)
        rows.writerow(["Date", "Team A", "Score A", "Team B", "Score B"])
        for _ in range(RESULTS):
            first, second = rng.sample(names, 2)
            scores = rng.randint(-200, 600), rng.randint(-200, 600)
            rows.writerow(["2026-12-25", first, scores[0], second, scores[1]])


def league(floor):
    """`floor` is in seconds. The goal is 5 times that, and 100 MB."""
    with tempfile.TemporaryDirectory() as folder:
        write_results(path := Path(folder, "results.csv"))
        command = [sys.executable, "-c", MEASURE, *COMMAND, "stats", path]
        runs = [subprocess.check_output(command).split() for _ in range(ROUNDS)]
    took = median(float(seconds) for seconds, _ in runs)
    megabytes = max(int(peak) for _, peak in runs) / (2**20 if sys.platform == "darwin" else 2**10)
    name = f"stats, {RESULTS:,} results"
    print(f"{name:20} {took * 1000:5.0f} ms {took / floor:5.2f} x floor {megabytes:4.0f} MB")
