"""Speed, as ratios within one run: python -m tests.benchmark

Needs the test and openspiel extras, and a POSIX system for the memory and `play` figures.
"""

import compileall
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
import pyspiel

import scorekeeper
from scorekeeper import check

from .openspiel import random_hand
from .support import COMMAND, EXAMPLES

ROUNDS = 21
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


def seconds(command):
    start = perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - start


def commands():
    hand = ["--bids", "3 2 4 2", "--tricks", "8 5"]
    Path("floor.py").write_text(FLOOR)
    timed = {
        "floor": [sys.executable, "floor.py"],
        "score, 12 hands": [*COMMAND, "score", "12.toml"],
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
        took = median(times[name])
        print(f"{name:20} {took * 1000:5.0f} ms {took / floor:5.2f} x floor {megabytes:4.0f} MB")
    return floor


def next_prompt(floor):
    write_game("play.toml", 12)
    table = pexpect.spawn(COMMAND[0], [*COMMAND[1:], "play", "play.toml"])
    table.delaybeforesend = None
    times = []
    table.expect_exact("bids> ")
    for _ in range(ROUNDS):
        table.sendline("3 2 4 2")
        table.expect_exact("took> ")
        start = perf_counter()
        table.sendline("7")
        table.expect_exact("bids> ")
        times.append(perf_counter() - start)
    table.close()
    took = median(times)
    print(f"{'play, next prompt':20} {took * 1000:5.0f} ms {took / floor:5.2f} x floor")


def referee():
    spades, rng = pyspiel.load_game("spades"), random.Random(1)
    hands = [random_hand(spades, rng) for _ in range(500)]

    def ours():
        for hand in hands:
            assert check(hand.record).verdict == "legal"

    def applying():
        for hand in hands:
            state = spades.new_initial_state()
            for action in hand.actions:
                state.apply_action(action)

    def checking():
        for hand in hands:
            state = spades.new_initial_state()
            for action in hand.actions[:56]:  # the deal and the bids
                state.apply_action(action)
            for action in hand.actions[56:]:
                assert action in state.legal_actions()
                state.apply_action(action)

    rates = defaultdict(list)
    for _ in range(ROUNDS):
        for replay in (ours, applying, checking):
            start = perf_counter()
            replay()
            rates[replay].append(len(hands) / (perf_counter() - start))
    rate = median(rates[ours])
    print(f"referee: {rate:.0f} hands a second")
    for name, replay in (("checking each card", checking), ("only applying", applying)):
        theirs = median(rates[replay])
        print(f"  OpenSpiel, {name}: {theirs:.0f} a second; ours is {rate / theirs:.2f} of it")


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
        next_prompt(commands())
        referee()
        growth()
