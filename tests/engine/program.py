"""Calls the mote program, and reads and writes the plists that it is given."""

import json
import plistlib
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from browser import ENVIRONMENT, SIDE, Particles, Picture, Scene, particles_of, picture_of

TARGET = "cocos2d-js"

Keys = dict[str, Any]


def read_plist(path: Path) -> Keys:
    return dict(plistlib.loads(path.read_bytes()))


def write_plist(path: Path, keys: Keys) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(plistlib.dumps(keys))
    return path


@dataclass(frozen=True)
class Trace:
    counts: list[int]  # from frame 1
    particles: dict[int, Particles]


@dataclass(frozen=True)
class Export:
    name: str
    folder: Path
    plists: list[Path]  # one a layer, in draw order
    code: str  # the JavaScript that plays them
    layers: list[Keys]  # as in the effect's .mote.json


@dataclass(frozen=True)
class Mote:
    program: Path

    def run(self, *arguments: object) -> str:
        command = [str(part) for part in (self.program, *arguments)]
        done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
        if done.returncode != 0:
            raise RuntimeError(f"{' '.join(command)}: status {done.returncode}: {done.stderr}")
        return done.stdout

    def plain_presets(self) -> list[str]:
        return [preset["name"] for preset in json.loads(self.run("presets", "--json")) if preset["plist"]]

    def effect(self, source: str | Path, copy: Path) -> Keys:
        """Saves a file or a preset as the .mote.json `copy`, and returns what that holds."""
        self.run("convert", source, copy)
        return dict(json.loads(copy.read_text()))

    def export(self, source: str | Path, folder: Path) -> Export:
        """Exports a file or a preset into a new folder, under that folder's name."""
        name = folder.name
        folder.mkdir(parents=True)
        plists = [folder / f"{name}.plist"]
        code = self.run("convert", source, plists[0], "--portable", "--code", "js")
        if (manifest := folder / f"{name}.manifest.json").exists():
            plists = [folder / emitter["file"] for emitter in json.loads(manifest.read_text())["emitters"]]
        return Export(name, folder, plists, code, self.effect(source, folder / f"{name}.mote.json")["layers"])

    def trace(self, file: Path, frames: Sequence[int], fps: int = 60, target: str = TARGET) -> Trace:
        options = ["--frames", ",".join(map(str, frames)), "--drive", json.dumps({"fps": fps}), "--target", target]
        trace = json.loads(self.run("trace", file, *options))
        return Trace(trace["counts"], {frame["frame"]: particles_of(frame["particles"]) for frame in trace["frames"]})

    def render(self, file: Path, scene: Scene, frame: int, target: str = TARGET) -> Picture:
        """Draws the file as the scene frames it."""
        png = file.with_suffix(f".{target}.{frame}.render.png")
        moment = ["--time", frame / scene.fps, "--fps", scene.fps]
        view = ["--size", f"{SIDE}x{SIDE}", "--center={},{}".format(*scene.center), "--background", scene.background]
        self.run("render", file, "-o", png, "--target", target, *moment, *view)
        return picture_of(png.read_bytes())
