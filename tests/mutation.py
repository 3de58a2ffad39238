"""Plant faults in the code, and count how many its tests notice: python -m tests.mutation game

The change behind each fault that went unnoticed is written to build/mutation/TARGET/survivors.diff.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from .support import ROOT


class Target(NamedTuple):
    files: list[str]  # patterns, under scorekeeper/
    tests: list[str]  # files and folders, under tests/


WORDS = "tokens patterns hand_figures charges replies names".split()
TARGETS = {
    "rules": Target(["rules/*"], ["rules", "screen/test_rules_form.py"]),
    "game": Target(["game/*"], ["game", "actions/test_waiting.py"]),
    "scoring": Target(["scoring/*"], ["scoring"]),
    "referee": Target(["referee/deduction/*"], ["referee"]),
    "actions": Target(["actions/*"], ["actions"]),
    "league": Target(["league/*"], ["league"]),
    "play": Target(["play/*"], ["play"]),
    "plain": Target(["plain/*"], ["plain"]),
    "screen": Target(["screen/*"], ["screen"]),
    "phones": Target(["phones/*"], ["phones"]),
    "words": Target([f"notation/{name}.py" for name in WORDS], ["notation", "play"]),
}


def prepare(name):
    """mutmut has one list of tests, so each target is mutated in a copy with its own list."""
    folder, target = ROOT / "build" / "mutation" / name, TARGETS[name]
    for pattern in target.files:
        if not any((ROOT / "scorekeeper").glob(pattern)):
            sys.exit(f"{name}: no file matches scorekeeper/{pattern}")
    shutil.rmtree(folder, ignore_errors=True)  # or mutmut would keep its earlier results
    for part in ("scorekeeper", "tests", "examples"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    files = [f"scorekeeper/{each}" for each in target.files]
    tests = [f"tests/{each}" for each in target.tests]
    section = "[tool.mutmut]\n"
    added = (
        f"only_mutate = {json.dumps(files)}\n"
        f"pytest_add_cli_args_test_selection = {json.dumps(tests)}\n"
    )
    settings = (ROOT / "pyproject.toml").read_text("utf-8").replace(section, section + added)
    (folder / "pyproject.toml").write_text(settings, "utf-8")
    return folder


def mutants():
    """Each mutant's status and source file, by name, from the mutmut run in the current folder."""
    from mutmut.__main__ import collect_source_file_mutation_data
    from mutmut.stats import status_by_exit_code

    found, _ = collect_source_file_mutation_data(mutant_names=[])
    return {name: (status_by_exit_code[code], data.path) for data, name, code in found}


def measure(name, options):
    with chdir(prepare(name)):
        # Importing mutmut reads the settings of the current folder.
        from mutmut.__main__ import copy_src_dir, create_mutants
        from mutmut.mutation.diff_apply import get_diff_for_mutant

        # mutmut's commands cannot list the mutants without trying them, so its functions do.
        copy_src_dir()
        create_mutants(options.children)
        tried = everything = sorted(mutants())
        command = [sys.executable, "-m", "mutmut", "run", "--max-children", str(options.children)]
        if options.sample and options.sample < len(everything):
            tried = sorted(random.Random(options.seed).sample(everything, options.sample))
            command += tried
        subprocess.run(command, check=True)
        results, diffs = mutants(), []
        for mutant in tried:
            status, path = results[mutant]
            if status != "killed":
                diffs.append(f"# {mutant}: {status}\n{get_diff_for_mutant(mutant, path=path)}\n")
        Path("survivors.diff").write_text("".join(diffs), "utf-8")
    killed = len(tried) - len(diffs)
    sampled = f", sampled from {len(everything)}" if tried != everything else ""
    figure = f"{name}: {killed} of {len(tried)} killed{sampled} ({killed / len(tried):.1%})"
    return "".join([*diffs, figure]) if options.survivors else figure


def measure_apart(name, options):
    """mutmut reads its settings once, so each target needs a process of its own."""
    with ProcessPoolExecutor(1, get_context("fork")) as process:
        return process.submit(measure, name, options).result()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=TARGETS)
    parser.add_argument("--children", type=int, default=1, help="mutants to try at once")
    parser.add_argument("--sample", type=int, metavar="N", help="try only N mutants, at random")
    parser.add_argument("--seed", type=int, default=0, help="which sample to draw")
    parser.add_argument("--survivors", action="store_true", help="print each survivor's diff")
    given = parser.parse_args()
    print("\n".join([measure_apart(name, given) for name in given.targets]))
