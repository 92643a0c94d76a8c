"""Measures how soon the real window answers Ctrl+Z and Ctrl+Shift+Z while it plays heavy effects. Needs an X display.

usage: python3 bench/response.py build/bin/mote
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import IO

from costly import Layers, long_chain, many_textures, many_triggers, write_effect

EFFECTS: dict[str, Layers] = {
    "1,000,000 particles": [{"maxParticles": 1_000_000}],
    "4,000,000 with a formula": [{"maxParticles": 3_999_000, "formulaX": "30 * sin(6 * t + i)"}],
    "20,000 that each fill the stage": [{"maxParticles": 20_000, "startSize": {"value": 900}, "endSize": {"value": 900}}],
    "64 sub-emitters of 20,000": many_triggers(),
    "a chain of 256 layers": long_chain(),
    "256 textures of 512 pixels": many_textures(),
}


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, check=False).stdout.strip()


def answer_time(titles: IO[str], keys: str, modified: bool) -> float:
    """The title has a star while there are unsaved changes."""
    start = time.monotonic()
    xdotool("key", "--delay", "0", keys)
    for title in titles:
        if ("*" in title) == modified:
            return time.monotonic() - start
    sys.exit(f"no answer to {keys}")


def answer_times(window: str) -> list[float]:
    spy = ["timeout", "60", "xprop", "-spy", "-id", window, "_NET_WM_NAME"]
    with subprocess.Popen(spy, stdout=subprocess.PIPE, text=True) as watcher:
        assert watcher.stdout
        xdotool("windowfocus", "--sync", window, "sleep", "3")
        times = [answer_time(watcher.stdout, "n", True)]  # new seeds
        for turn in range(20):
            time.sleep(0.7)
            times.append(answer_time(watcher.stdout, "ctrl+shift+z" if turn % 2 else "ctrl+z", turn % 2 == 1))
        watcher.terminate()
    return times


def main(mote: str) -> None:
    for title, layers in EFFECTS.items():
        with tempfile.TemporaryDirectory() as home:
            file = write_effect(Path(home, "a.mote.json"), layers)
            editor = subprocess.Popen([mote, file], env=os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home})
            try:
                times = answer_times(xdotool("search", "--sync", "--onlyvisible", "--name", "a.mote.json - Mote"))
            finally:
                editor.terminate()
                editor.wait()
        print(f"{title:34} median {statistics.median(times) * 1000:4.0f} ms, slowest {max(times) * 1000:4.0f} ms")


if __name__ == "__main__":
    main(sys.argv[1])
