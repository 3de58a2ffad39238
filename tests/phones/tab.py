"""One tab of headless Chromium, driven through the DevTools protocol over a pair of pipes."""

import base64
import json
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count

from ..browser import CHROMIUM

_OPTIONS = [
    *"--headless --no-first-run --remote-debugging-pipe --no-proxy-server".split(),
    *(
        f"--disable-{each}"
        for each in "gpu quic background-networking component-update sync".split()
    ),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Chromium reads commands from descriptor 3, and answers on 4.
_WITH_PIPES = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]


class Tab:
    def __init__(self, browser):
        self._browser, self._numbers, self._unread, self._session = browser, count(1), b"", {}
        self.events = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Log", "Runtime"):
            self.call(f"{domain}.enable")

    def call(self, method, **params):
        number = next(self._numbers)
        command = {"id": number, "method": method, "params": params, **self._session}
        self._browser.stdin.write(json.dumps(command).encode() + b"\0")
        while (message := self._message()).get("id") != number:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def _message(self):
        while b"\0" not in self._unread:
            more = self._browser.stdout.read(65536)
            assert more, "Chromium has gone"
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)

    def value(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        return answer["result"].get("value")

    def wait_for(self, script, expected=True):
        """The deadline only keeps a failure from hanging. It is no test of speed."""
        deadline = time.monotonic() + 30
        while (found := self.value(script)) != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        assert found == expected, f"{script} is {found!r}"

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def open(self, link):
        self.call("Page.navigate", url=link)
        self.wait_for("document.readyState + location.href", f"complete{link}")

    def picture(self, **options):
        return base64.b64decode(self.call("Page.captureScreenshot", **options)["data"])


@contextmanager
def opened_tab():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [*_WITH_PIPES, CHROMIUM, *_OPTIONS, f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            command.append("--no-sandbox")
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as browser:
            try:
                yield Tab(browser)
            finally:
                browser.terminate()
