"""Phones for the tests and the benchmark, which never leave the loopback address.

LOOPBACK_COMMAND runs scorekeeper, except that `phones` in `play` listens on the loopback address
only.
"""

import re
import sys
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from threading import Event, Thread
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
LOOPBACK_COMMAND = [sys.executable, __file__]
LINK = re.compile(r"http://127\.0\.0\.1:\d+/\w{10}")
PAUSE = 0.7  # seconds between requests, as in the page's script


def keep_to_loopback(assign=setattr):
    """Make the default host the loopback address, as `--host 127.0.0.1` does, and seek no route."""
    from scorekeeper.phones import network

    assign(network, "EVERYWHERE", LOOPBACK)
    assign(network, "routed_address", lambda: None)


def connect(link):
    parts = urlsplit(link)
    assert parts.hostname == LOOPBACK
    return HTTPConnection(LOOPBACK, parts.port, timeout=20)


@contextmanager
def watching(link, phones=20, at_most=60):
    """Phones that poll a link as the page does, until the block ends or `at_most` seconds pass.

    The block starts once each has the page. It is given the list of every reply's status so far.
    """
    statuses, done, deadline = [], Event(), time.monotonic() + at_most

    def phone(number, has_page):
        connection, version, pause = connect(link), "", PAUSE * number / phones
        with suppress(OSError, HTTPException):  # the server has gone
            while time.monotonic() < deadline:
                connection.request("GET", urlsplit(link).path, headers={"If-None-Match": version})
                reply = connection.getresponse()
                reply.read()
                statuses.append(reply.status)
                has_page.set()
                if done.wait(pause):
                    break
                version, pause = reply.getheader("ETag", ""), PAUSE
        connection.close()

    arrivals = [Event() for _ in range(phones)]
    threads = [Thread(target=phone, args=each, daemon=True) for each in enumerate(arrivals)]
    for thread in threads:
        thread.start()
    try:
        assert all(each.wait(20) for each in arrivals)
        yield statuses
    finally:
        done.set()
        for thread in threads:
            thread.join()


if __name__ == "__main__":
    from scorekeeper.cli import main

    keep_to_loopback()
    main()
