"""Compares pictures, and keeps the faults."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from browser import Picture
from PIL import Image


@dataclass(frozen=True)
class Difference:
    """Both are shares of what the effect draws, so that a small effect is held as tightly as a large one."""

    light: float  # the sum of all differences, over the sum of the effect's own differences from the background
    pixels: float  # those that are over FAR levels out, over those that the effect changes

    def is_within(self, limit: "Difference") -> bool:
        return self.light <= limit.light and self.pixels <= limit.pixels

    def __str__(self) -> str:
        return f"{self.light:.2%} of the light, {self.pixels:.2%} of the pixels"


FAR = 12
FEWEST_PIXELS = 20  # that an effect must change, for its picture to prove anything
# Light is out most in what is faint, such as fog, where each of many quads is rounded to a level.
LIMIT = Difference(light=0.05, pixels=0.02)


def _ink(picture: Picture, background: str) -> Picture:
    return np.asarray(np.abs(picture - np.array(list(bytes.fromhex(background)))), np.int16)


def inked_pixels(picture: Picture, background: str) -> int:
    return int(np.count_nonzero(_ink(picture, background).max(axis=2)))


def difference(drawn: Picture, wanted: Picture, background: str) -> Difference:
    ink = _ink(wanted, background)
    inked = inked_pixels(wanted, background)
    if inked < FEWEST_PIXELS or drawn.shape != wanted.shape:
        return Difference(np.inf, np.inf)
    gap = np.abs(drawn - wanted)
    return Difference(float(gap.sum() / ink.sum()), np.count_nonzero(gap.max(axis=2) > FAR) / inked)


@dataclass
class Judge:
    keep: Path | None  # a folder for the pictures that fail
    faults: list[str] = field(default_factory=list)
    checks: int = 0
    self_checks: int = 0
    differences: dict[Difference, dict[str, Difference]] = field(default_factory=dict)  # by limit, then by name

    def check(self, name: str, found: object, wanted: object = True) -> None:
        self.checks += 1
        if found != wanted:
            self.faults.append(f"{name}: {found!r}, and not {wanted!r}")

    def alike(self, name: str, drawn: Picture, wanted: Picture, background: str, limit: Difference = LIMIT) -> None:
        self.checks += 1
        found = self.differences.setdefault(limit, {})[name] = difference(drawn, wanted, background)
        if found.is_within(limit):
            return
        self.faults.append(f"{name}: {found}" if found.light < np.inf else f"{name}: there is nothing to compare")
        if self.keep:
            self.keep.mkdir(parents=True, exist_ok=True)
            strip = np.hstack([drawn, wanted, np.minimum(8 * np.abs(drawn - wanted), 255)])
            Image.fromarray(strip.astype(np.uint8)).save(self.keep / f"{name}.png")

    def unlike(self, name: str, drawn: Picture, wanted: Picture, background: str, limit: Difference = LIMIT) -> None:
        """A self-check: `drawn` is wrong on purpose."""
        self.checks += 1
        self.self_checks += 1
        found = difference(drawn, wanted, background)
        if found.is_within(limit) or found.light == np.inf:
            self.faults.append(f"self-check: {name}: not caught ({found})")
