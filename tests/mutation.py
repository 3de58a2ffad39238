"""Plant faults in a package, and count how many its tests notice: python -m tests.mutation game"""

import argparse
import json
import shutil
import subprocess
import sys

from .support import ROOT

TESTS = {
    "rules": ["tests/rules"],
    "game": ["tests/game"],
    "scoring": ["tests/scoring", "tests/reports/test_league.py", "tests/reports/test_stats.py"],
    "referee": ["tests/referee"],
}


def prepare(package):
    """mutmut has one list of tests, so each package is mutated in a copy with its own list."""
    folder = ROOT / "build" / "mutation" / package
    shutil.rmtree(folder, ignore_errors=True)  # or mutmut would keep its earlier results
    for name in ("scorekeeper", "tests", "examples"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    section = "[tool.mutmut]\n"
    added = (
        f'only_mutate = ["scorekeeper/{package}/*"]\n'
        f"pytest_add_cli_args_test_selection = {json.dumps(TESTS[package])}\n"
    )
    settings = (ROOT / "pyproject.toml").read_text("utf-8").replace(section, section + added)
    (folder / "pyproject.toml").write_text(settings, "utf-8")
    return folder


def measure(package, children):
    folder = prepare(package)
    for words in (["run", "--max-children", str(children)], ["results"], ["export-cicd-stats"]):
        subprocess.run([sys.executable, "-m", "mutmut", *words], cwd=folder, check=True)
    counts = json.loads((folder / "mutants/mutmut-cicd-stats.json").read_text("utf-8"))
    killed, total = counts["killed"], counts["total"]
    return f"{package}: {killed} of {total} killed ({killed / total:.1%})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", choices=TESTS)
    parser.add_argument("--children", type=int, default=1, help="mutants to try at once")
    given = parser.parse_args()
    print("\n".join([measure(package, given.children) for package in given.packages]))
