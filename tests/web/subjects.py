"""The effects that are drawn, their exports, and Mote's own pictures of them."""

import cmath
import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from browser import Picture, picture_of
from program import Keys, Mote

SIDE = 160  # of a picture, in pixels
PATH = {"path": "still", "pathRadius": 120, "pathAngle": 0, "pathPeriod": 3}  # with their defaults


@dataclass(frozen=True)
class Camera:
    x: float  # in the middle, in points from the effect's anchor; y is up
    y: float
    zoom: float


@dataclass(frozen=True)
class Subject:
    mote: Mote
    source: Path  # a .mote.json
    keys: Keys

    @property
    def name(self) -> str:
        return self.source.name.removesuffix(".mote.json")

    @property
    def background(self) -> str:
        return str(self.keys["background"]).removeprefix("#")

    @property
    def preview_path(self) -> Keys | None:
        """That of the first layer that has one."""
        moving = (layer for layer in self.keys["layers"] if layer.get("path", "still") != "still")
        return next(({key: layer.get(key, usual) for key, usual in PATH.items()} for layer in moving), None)

    @property
    def has_pixel_art(self) -> bool:
        return any(layer.get("pixelArt") for layer in self.keys["layers"])

    def export(self, extension: str) -> Path:
        """Once."""
        path = self.source.with_name(f"{self.name}.{extension}")
        if not path.exists():
            self.mote.run("convert", self.source, path)
        return path

    def changed(self, stem: str, layer: Keys | None = None, **effect: Any) -> "Subject":
        """A copy, with those fields set in every layer and in the effect."""
        keys = self.keys | {"layers": [each | (layer or {}) for each in self.keys["layers"]]} | effect
        source = self.source.with_name(f"{stem}.mote.json")
        source.write_text(json.dumps(keys))
        return Subject(self.mote, source, keys)

    def as_in_a_game(self) -> "Subject":
        """A .motefx has no preview paths, so the game moves it, and all its layers go the same way."""
        return self.changed(f"{self.name}-moved", self.preview_path) if self.preview_path else self

    def route(self, frames: int) -> list[tuple[float, float]]:
        """Where the game has it at each frame, from 0; empty if it stays at the anchor."""
        path = self.preview_path
        if not path:
            return []
        arm = cmath.rect(path["pathRadius"], math.radians(path["pathAngle"]))
        # A layer with longer steps takes each as it begins, with the place at its end.
        step = round(60 / (self.keys["layers"][0].get("stepRate") or 60))
        phases = (math.tau * math.ceil(frame / step) * step / 60 / path["pathPeriod"] for frame in range(frames + 1))
        places = (arm * (cmath.rect(1, phase) if path["path"] == "circle" else math.sin(phase)) for phase in phases)
        return [(place.real, place.imag) for place in places]

    def render(self, camera: Camera, frame: int, *options: str, background: str = "") -> Picture:
        anchor = self.keys["layers"][0].get("sourcePosition", {"x": 0, "y": 0})
        center = f"--center={anchor['x'] + camera.x},{anchor['y'] + camera.y}"
        view = ["--size", f"{SIDE}x{SIDE}", center, "--zoom", camera.zoom]
        view += ["--background", background or self.background]
        png = self.source.with_name(f"{self.name}.{hash((camera, frame, options, background))}.png")
        if not png.exists():
            self.mote.run("render", self.source, "-o", png, "--time", frame / 60, *view, *options)
        return picture_of(png.read_bytes())


def preset(mote: Mote, name: str, folder: Path) -> Subject:
    source = folder / f"{name}.mote.json"
    return Subject(mote, source, mote.effect(name, source))
