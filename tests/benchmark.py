"""Speed, as ratios within one run: python -m tests.benchmark

Needs the test extra, and a POSIX system for the memory and `play` figures.
"""

import compileall
import os
import platform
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

from .benchmark_league import league
from .referee.simulator import Memory
from .support import COMMAND, EXAMPLES

ROUNDS = 21
HARDEST = (84390, 49879, 1327)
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
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
HAND = """
[[hands]]
bids = { Ann = 3, Ben = 2, Cat = 4, Dev = 2 }
tricks = { Ann = 4, Ben = 2, Cat = 5, Dev = 2 }
"""


def write_game(name, hands):
    top = 'players = ["Ann", "Ben", "Cat", "Dev"]\n[house_rules]\ntarget = 100000\n'
    Path(name).write_text(top + HAND * hands)


def seconds(command, statuses=(0,)):
    start = perf_counter()
    assert subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode in statuses
    return perf_counter() - start


def show(name, took, floor, more=""):
    print(f"{name:24} {took * 1000:5.0f} ms {took / floor:5.2f} x floor {more}")


def commands():
    hand = ["--bids", "3 2 4 2", "--tricks", "8 5"]
    Path("floor.py").write_text(FLOOR)
    timed = {
        "floor": [sys.executable, "floor.py"],
        "score, 12 hands": [*COMMAND, "score", "12.toml"],
        "explain, 12 hands": [*COMMAND, "explain", "12.toml"],
        "compare, 12 hands": [*COMMAND, "compare", "12.toml"],
        "stats, 12 hands": [*COMMAND, "stats", "12.toml"],
        "rules": [*COMMAND, "rules", "standard"],
        "summary, 12 hands": [*COMMAND, "summary", "12.toml"],
        "check, one trick": [*COMMAND, "check", "--game", "12.toml", "--trick", "N: KH 3H 2S 9H"],
        "hand, 12 hands": [*COMMAND, "hand", "12.toml", *hand],
        "hand, 120 hands": [*COMMAND, "hand", "120.toml", *hand],
    }
    times = defaultdict(list)
    for _ in range(ROUNDS):  # in turn, so that a slow spell falls on all alike
        for name, command in timed.items():
            write_game("12.toml", 12)
            write_game("120.toml", 120)
            times[name].append(seconds(command))
    floor = median(times["floor"])
    for name, command in timed.items():
        peak = int(subprocess.check_output([sys.executable, "-c", PEAK, *command]))
        megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
        show(name, median(times[name]), floor, f"{megabytes:4.0f} MB")
    return floor


def prompts(floor):
    def until(table, prompt, start):
        table.expect_exact(prompt)
        return perf_counter() - start

    def begin():
        write_game("play.toml", 12)
        terminal, start = os.environ | {"TERM": "xterm"}, perf_counter()
        table = pexpect.spawn(COMMAND[0], [*COMMAND[1:], "play", "play.toml"], env=terminal)
        table.delaybeforesend = None
        return table, until(table, "bids> ", start)

    times = defaultdict(list)
    for _ in range(ROUNDS):
        table, took = begin()
        times["play, first prompt"].append(took)
        table.close()
    table, _ = begin()
    for _ in range(ROUNDS):
        for name, keys, prompt in (("bids", "3 2 4 2", "took> "), ("tricks", "7", "bids> ")):
            start = perf_counter()
            table.sendline(keys)
            times[f"play, after the {name}"].append(until(table, prompt, start))
    table.close()
    for name, each in times.items():
        show(name, median(each), floor)


def hardest_records(floor):
    """The slowest that the simulator found, as whole commands."""
    for seed in HARDEST:
        memory = Memory(seed)
        Path("hard.txt").write_text(memory.text, "utf-8")
        settings = [f"--set={key}={value}" for key, value in memory.play.settings.items()]
        command = [*COMMAND, "check", "hard.txt", *settings]
        show(f"check, seed {seed}", median(seconds(command, (0, 1)) for _ in range(7)), floor)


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
        floor = commands()
        prompts(floor)
        hardest_records(floor)
        league(floor)
        growth()
