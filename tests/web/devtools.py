"""Drives one tab of headless Chromium through its DevTools pipe, with the flags of the engine tests."""

import base64
import json
import os
import select
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from browser import ENVIRONMENT, chromium_command

PATIENCE = 120  # seconds for one answer
# These take nearly half of the time that opening a page does.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,BackForwardCache,RenderDocument,Translate"
FLAGS = ["--remote-debugging-pipe", "--no-startup-window", "--disable-extensions", f"--disable-features={UNUSED}"]


class Tab:
    def __init__(self, commands: int, answers: int) -> None:
        self.complaints: list[str] = []  # exceptions, and errors and warnings in the console
        self.requests: list[str] = []  # addresses
        self._commands = commands
        self._answers = answers
        self._unread = b""
        self._count = 0
        self._is_loaded = False
        self._session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def call(self, method: str, **parameters: object) -> dict[str, Any]:
        self._count += 1
        command = {"id": self._count, "method": method, "params": parameters} | self._session
        unsent = json.dumps(command).encode() + b"\0"
        while unsent:
            unsent = unsent[os.write(self._commands, unsent) :]
        while (message := self._receive()).get("id") != self._count:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return dict(message["result"])

    def open(self, page: Path | str) -> None:
        self._is_loaded = False
        self.call("Page.navigate", url=page.as_uri() if isinstance(page, Path) else page)
        while not self._is_loaded:
            self._receive()

    def run(self, function: str, *arguments: object) -> Any:
        """Calls JavaScript in the page, and waits for its promise if it gives one."""
        expression = f"({function})(...{json.dumps(arguments)})"
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{function}: {_thrown(answer['exceptionDetails'])}")
        return answer["result"].get("value")

    def resize(self, width: int, height: int, pixel_ratio: float = 1) -> None:
        size = {"width": width, "height": height, "deviceScaleFactor": pixel_ratio}
        self.call("Emulation.setDeviceMetricsOverride", **size, mobile=False)

    def screenshot(self, clip: dict[str, float] | None = None) -> bytes:
        part = {"clip": clip | {"scale": 1}} if clip else {}
        return base64.b64decode(self.call("Page.captureScreenshot", optimizeForSpeed=True, **part)["data"])

    def _receive(self) -> dict[str, Any]:
        while b"\0" not in self._unread:
            if not select.select([self._answers], [], [], PATIENCE)[0] or not (more := os.read(self._answers, 1 << 20)):
                raise RuntimeError(f"Chromium does not answer. Before that: {self.complaints}")
            self._unread += more
        text, _, self._unread = self._unread.partition(b"\0")
        message: dict[str, Any] = json.loads(text)
        self._note(message.get("method", ""), message.get("params", {}))
        return message

    def _note(self, event: str, details: dict[str, Any]) -> None:
        if event == "Page.loadEventFired":
            self._is_loaded = True
        elif event == "Network.requestWillBeSent":
            self.requests.append(details["request"]["url"])
        elif event == "Runtime.exceptionThrown":
            self.complaints.append(_thrown(details["exceptionDetails"]))
        elif event == "Runtime.consoleAPICalled" and details["type"] in ("error", "warning"):
            self.complaints.append(" ".join(str(a.get("value", a.get("description"))) for a in details["args"]))
        elif event == "Log.entryAdded" and details["entry"]["level"] in ("error", "warning"):
            self.complaints.append(details["entry"]["text"])


def _thrown(details: dict[str, Any]) -> str:
    return str(details.get("exception", {}).get("description", details["text"]))


@contextmanager
def chromium(*flags: str) -> Iterator[Tab]:
    its_commands, commands = os.pipe()
    answers, its_answers = os.pipe()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # It takes the pipes as descriptors 3 and 4.
        script = f'exec "$@" 3<&{its_commands} 4>&{its_answers}'
        command = ["bash", "-c", script, "bash", *chromium_command(Path(profile)), *FLAGS, *flags]
        pipes = (its_commands, its_answers)
        process = subprocess.Popen(command, env=ENVIRONMENT, pass_fds=pipes, stderr=subprocess.DEVNULL)
        for pipe in pipes:
            os.close(pipe)
        try:
            yield Tab(commands, answers)
        finally:
            os.close(commands)  # which ends it
            os.close(answers)
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
