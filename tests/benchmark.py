"""Speed, as ratios within one run: python -m tests.benchmark

Needs the test extra, and a POSIX system for the memory and `play` figures.
"""

import compileall
import csv
import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import perf_counter

import pexpect

import scorekeeper

from .referee.simulator import Memory
from .support import COMMAND, EXAMPLES

ROUNDS = 21
RESULTS, TEAMS = 10_000, 200
HARDEST = (106950, 64832, 43274)  # the slowest seeds that the simulator found
FLOOR = """
import typer
from rich.console import Console
from rich.table import Table

def main():
    table = Table("Hand", "Us", "Them")
    for number in range(12):
        table.add_row(str(number), "70", "50")
    Console().print(table)

typer.run(main)
"""
# A child starts with its parent's memory count, so a bare interpreter does the measuring.
PEAK = """
import resource, subprocess, sys
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(status, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
HAND = """
[[hands]]
bids = { Ann = 3, Ben = 2, Cat = 4, Dev = 2 }
tricks = { Ann = 4, Ben = 2, Cat = 5, Dev = 2 }
"""


def write_game(name, hands):
    top = 'players = ["Ann", "Ben", "Cat", "Dev"]\n[house_rules]\ntarget = 100000\n'
    Path(name).write_text(top + HAND * hands)


def write_results(name):
    rng, teams = random.Random(1), [f"Spade Invaders {number}" for number in range(TEAMS)]
    with open(name, "w", newline="", encoding="utf-8-sig") as stream:
        rows = csv.writer(stream)
        rows.writerow(["Date", "Team A", "Score A", "Team B", "Score B"])
        for _ in range(RESULTS):
            first, second = rng.sample(teams, 2)
            scores = rng.randint(-200, 600), rng.randint(-200, 600)
            rows.writerow(["2026-12-25", first, scores[0], second, scores[1]])


def seconds(command, statuses=(0,)):
    start = perf_counter()
    assert subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode in statuses
    return perf_counter() - start


def commands():
    """Each with the statuses that it may end with."""
    hand = ["--bids", "3 2 4 2", "--tricks", "8 5"]
    write_results("results.csv")
    words = {
        "score, 12 hands": ["score", "12.toml"],
        "explain, 12 hands": ["explain", "12.toml"],
        "compare, 12 hands": ["compare", "12.toml"],
        "stats, 12 hands": ["stats", "12.toml"],
        "rules": ["rules", "standard"],
        "summary, 12 hands": ["summary", "12.toml"],
        "check, one trick": ["check", "--game", "12.toml", "--trick", "N: KH 3H 2S 9H"],
        "hand, 12 hands": ["hand", "12.toml", *hand],
        "hand, 120 hands": ["hand", "120.toml", *hand],
        f"stats, {RESULTS:,} results": ["stats", "results.csv"],
    }
    timed = {name: ([*COMMAND, *each], (0,)) for name, each in words.items()}
    for seed in HARDEST:
        memory = Memory(seed)
        Path(f"{seed}.txt").write_text(memory.text, "utf-8")
        settings = [f"--set={key}={value}" for key, value in memory.play.settings.items()]
        timed[f"check, seed {seed}"] = [*COMMAND, "check", f"{seed}.txt", *settings], (0, 1)
    return timed


def prompts():
    """The wait for each prompt of one hand."""
    terminal, start = os.environ | {"TERM": "xterm"}, perf_counter()
    table = pexpect.spawn(COMMAND[0], [*COMMAND[1:], "play", "12.toml"], env=terminal)
    table.delaybeforesend = None
    table.expect_exact("bids> ")
    times = {"play, first prompt": perf_counter() - start}
    for name, keys, prompt in (("bids", "3 2 4 2", "took> "), ("tricks", "7", "bids> ")):
        start = perf_counter()
        table.sendline(keys)
        table.expect_exact(prompt)
        times[f"play, after the {name}"] = perf_counter() - start
    table.close()
    return times


def megabytes(command, statuses=(0,)):
    status, peak = map(int, subprocess.check_output([sys.executable, "-c", PEAK, *command]).split())
    assert status in statuses
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):4.0f} MB"


def against_the_floor():
    """The floor runs just before each, so that a slow spell falls on both alike."""
    Path("floor.py").write_text(FLOOR)
    floor, timed = [sys.executable, "floor.py"], commands()
    floors, times, ratios = [], defaultdict(list), defaultdict(list)
    for _ in range(ROUNDS):
        for name in [*timed, "play"]:
            write_game("12.toml", 12)
            write_game("120.toml", 120)
            floors.append(seconds(floor))
            waits = {name: seconds(*timed[name])} if name in timed else prompts()
            for each, took in waits.items():
                times[each].append(took)
                ratios[each].append(took / floors[-1])
    print(f"{'floor':24} {median(floors) * 1000:5.0f} ms {'':13} {megabytes(floor)}")
    for name, each in times.items():
        memory = megabytes(*timed[name]) if name in timed else ""
        print(
            f"{name:24} {median(each) * 1000:5.0f} ms {median(ratios[name]):5.2f} x floor", memory
        )


def growth():
    for command, sample in (("check", "records/legal.txt"), ("stats", "finished.toml")):
        names = [f"{command}{n}{Path(sample).suffix}" for n in range(1000)]
        for name in names:
            shutil.copy(EXAMPLES / sample, name)
        one, few, many = (
            median(seconds([*COMMAND, command, *names[:n]]) for _ in range(5))
            for n in (1, 100, 1000)
        )
        each = (few - one) / 99 * 1000, (many - one) / 999 * 1000
        print(f"{command}: {each[0]:.2f} ms a further file at 100, {each[1]:.2f} at 1,000")


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    compileall.compile_dir(scorekeeper.__path__[0], quiet=1)  # as installing a wheel does
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        against_the_floor()
        growth()
