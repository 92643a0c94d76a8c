"""Times a step and its vertices in Chromium, in Mote's runtime, Cocos2d-JS and Phaser's emitter, and weighs garbage.

usage: python3 bench/web.py build/bin/mote
"""

import json
import math
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path += [str(HERE.parent / "tests/engine"), str(HERE.parent / "tests/web")]

from browser import SCRIPTS
from devtools import Tab, chromium
from program import Mote
from site_folder import served, write_pages
from speed import PLAIN

COUNTS = (1000, 10_000)
MOTE = ("Mote, SIMD", "Mote, no SIMD", "Mote, plain JS")
OTHERS = ("Cocos2d-JS", "Phaser")
ROUNDS = 21
ROUND_MS = 30
GOAL = 5


def write_site(mote: Mote, folder: Path) -> None:
    for count in COUNTS:
        source = folder / f"{count}.mote.json"
        layers = [PLAIN | {"id": 1, "maxParticles": count}]
        source.write_text(json.dumps({"format": "mote", "version": 1, "target": "cocos2d-js", "layers": layers}))
        mote.run("convert", source, folder / f"{count}.motefx")
        mote.run("convert", source, folder / f"{count}.plist", "--embed")
    for script in SCRIPTS:
        shutil.copy(script, folder)
    head = '<canvas id="canvas"></canvas>' + "".join(f'<script src="{script.name}"></script>' for script in SCRIPTS)
    write_pages([HERE / "web.js"], folder, head=head)


def warm_up(tab: Tab, name: str, count: int, frames: int) -> None:
    """Until the emitter is full and the code is optimised, which happens between tasks."""
    tab.run("make", name, count)
    for _ in range(10):
        tab.run("play", name, frames // 10)


def garbage(tab: Tab, name: str, frames: int) -> float:
    """Bytes a frame on the JavaScript heap, by V8's sampling profiler. The call's own few hundred are included."""

    def size_of(node: dict[str, Any]) -> int:
        return int(node["selfSize"] + sum(size_of(child) for child in node["children"]))

    kinds = {"includeObjectsCollectedByMajorGC": True, "includeObjectsCollectedByMinorGC": True}
    tab.call("HeapProfiler.startSampling", samplingInterval=1024, **kinds)
    tab.run("play", name, frames)
    callers = tab.call("HeapProfiler.stopSampling")["profile"]["head"]["children"]
    return sum(size_of(node) for node in callers if not node["callFrame"]["functionName"].startswith("(")) / frames


def nanoseconds(tab: Tab, name: str, frames: int) -> float:
    played = tab.run("play", name, frames)
    return float(1e6 * played["ms"] / frames / played["particles"])


def compare(tab: Tab, count: int) -> None:
    names = MOTE + OTHERS
    for name in names:
        warm_up(tab, name, count, 400)
    frames = {name: math.ceil(ROUND_MS * 10 / tab.run("play", name, 10)["ms"]) for name in names}
    # They take turns of the same length, so that a busy machine slows them alike.
    rounds = [{name: nanoseconds(tab, name, frames[name]) for name in names} for _ in range(ROUNDS)]
    ns = {name: statistics.median(each[name] for each in rounds) for name in names}
    fastest = min(ns[name] for name in OTHERS)
    print(f"\n{count:<15} alive   ns a particle   times the fastest other (goal: {GOAL})   garbage: bytes a frame")
    for name in names:
        alive = tab.run("play", name, 1)["particles"]
        litter = garbage(tab, name, 10 * frames[name])
        print(f"{name:15} {alive:5} {ns[name]:15.1f} {fastest / ns[name]:35.1f} {litter:24.0f}")


def adapters(tab: Tab) -> None:
    print("\nGarbage in an engine's whole frame: bytes with Mote, and with an object that draws nothing")
    for engine in ("PixiJS", "Phaser"):
        found = []
        for name in (f"{engine} with Mote", f"{engine} without"):
            warm_up(tab, name, COUNTS[0], 6000)
            found.append(garbage(tab, name, 1000))
        print(f"{engine:15} {found[0]:8.0f} {found[1]:8.0f}")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as work, served(Path(work)) as site, chromium() as tab:
        write_site(Mote(Path(sys.argv[1]).resolve()), Path(work))
        print(tab.call("Browser.getVersion")["product"])
        for count in COUNTS:
            tab.open(f"{site}/web.html")
            compare(tab, count)
        tab.open(f"{site}/web.html")
        adapters(tab)


if __name__ == "__main__":
    main()
