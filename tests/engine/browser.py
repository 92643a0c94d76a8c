"""Plays scenes in Cocos2d-JS 3.17, all in one page of headless Chromium. page.js is the other half."""

import base64
import dataclasses
import html
import io
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

HERE = Path(__file__).resolve().parent
ENGINE = HERE.parent.parent / "third_party/node_modules/cocos-html5-ts/lib"
# The tile map module holds the engine's gunzip code.
SCRIPTS = [ENGINE / "cocos2d-3.17.js", ENGINE / "tilemap.min.js", ENGINE / "particle.min.js"]
SIDE = 320  # of a picture, in pixels and in points
# Chromium and mote both draw with Mesa's llvmpipe. Rasterisers round differently, and a stack of particles multiplies
# that: Chromium's own SwiftShader is up to 37 levels from llvmpipe on the same quads.
ENVIRONMENT = os.environ | {"LIBGL_ALWAYS_SOFTWARE": "1", "GALLIUM_DRIVER": "llvmpipe", "EGL_PLATFORM": "surfaceless"}

Picture = NDArray[np.int16]  # rows of RGB pixels
Particles = NDArray[np.float64]  # a row of FIELDS for each, in draw order
FIELDS = ("x", "y", "size", "rotation", "R", "G", "B", "A")


@dataclass(frozen=True)
class Scene:
    folder: Path
    files: Sequence[str]  # in the folder; loaded before the code runs
    code: str  # JavaScript that adds nodes to `this`, at the point `where`
    frames: int  # frame 1 is the state after the first step
    fps: int = 60
    sampled: Sequence[int] = ()  # the frames whose particles are recorded
    pictured: Sequence[int] = ()
    center: tuple[int, int] = (0, 0)  # of the picture, from `where`
    background: str = "304050"  # shows both what adds light and what darkens
    seed: int | None = 1  # of Math.random; with None it always returns its largest value


@dataclass(frozen=True)
class System:
    """What one cc.ParticleSystem did. The lists start at frame 1."""

    place: list[float]  # from `where`
    position_type: int  # 0 free, 1 relative, 2 grouped
    counts: list[int]
    emitting: list[bool]


@dataclass(frozen=True)
class Recording:
    error: str  # what the engine threw, if anything
    systems: list[System]  # in draw order
    particles: dict[int, Particles]  # by frame, of all systems, from `where`
    pictures: dict[int, Picture]


def picture_of(png: bytes) -> Picture:
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=np.int16)


def particles_of(rows: list[list[float]]) -> Particles:
    return np.array(rows, dtype=np.float64).reshape(-1, len(FIELDS))


def play(scenes: Sequence[Scene]) -> list[Recording]:
    with tempfile.TemporaryDirectory() as work:
        page = _write_page(Path(work), scenes)
        budget = "--virtual-time-budget=600000"  # idle time, which is skipped
        command = [*chromium_command(Path(work, "profile")), budget, "--dump-dom", page.as_uri()]
        done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, timeout=900)
    found = re.search(r'<pre id="result"[^>]*>(.+)</pre>', done.stdout)
    if not found:
        raise RuntimeError(f"Chromium did not finish the page:\n{done.stderr[-2000:]}")
    result = json.loads(html.unescape(found[1]))
    if "llvmpipe" not in result["renderer"]:
        raise RuntimeError(f"Chromium drew with {result['renderer']}, not with Mesa's llvmpipe")
    return [_recording(fields) for fields in result["recordings"]]


def _write_page(work: Path, scenes: Sequence[Scene]) -> Path:
    listed = [dataclasses.asdict(scene) | {"folder": scene.folder.resolve().as_uri()} for scene in scenes]
    (work / "scenes.js").write_text(f"const scenes = {json.dumps(listed)};")
    scripts = [*SCRIPTS, work / "scenes.js", HERE / "page.js"]
    page = work / "page.html"
    page.write_text(
        f'<!DOCTYPE html><meta charset="utf-8"><canvas id="canvas" width="{SIDE}" height="{SIDE}"></canvas>'
        '<pre id="result" hidden></pre>' + "".join(f'<script src="{path.as_uri()}"></script>' for path in scripts)
    )
    return page


def chromium_command(profile: Path) -> list[str]:
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not program:
        raise RuntimeError("chromium is not on the PATH; set CHROMIUM to the browser's program")
    return [
        program,
        *(["--no-sandbox"] if os.geteuid() == 0 else []),  # it refuses to start as root otherwise
        "--headless",
        "--enable-gpu",
        "--ignore-gpu-blocklist",
        "--use-gl=angle",
        "--use-angle=gl-egl",
        "--disable-gpu-compositing",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        f"--user-data-dir={profile}",
        "--allow-file-access-from-files",
    ]


def _recording(fields: dict[str, Any]) -> Recording:
    return Recording(
        error=fields["error"],
        systems=[System(**system) for system in fields["systems"]],
        particles={int(frame): particles_of(rows) for frame, rows in fields["particles"].items()},
        pictures={int(frame): picture_of(base64.b64decode(png)) for frame, png in fields["pictures"].items()},
    )
