"""Headless Chromium, for the tests of the HTML page and for the README's pictures."""

import os
import shutil
import subprocess
import tempfile

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
_QUIET = "gpu quic background-networking component-update sync".split()


def chromium(page, *options):
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [CHROMIUM, "--headless", "--no-first-run", f"--user-data-dir={profile}"]
        command += [f"--disable-{each}" for each in _QUIET] + ["--no-sandbox"] * as_root
        command += [*options, page.resolve().as_uri()]
        return subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode()
