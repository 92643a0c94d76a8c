"""Checks an engine's adapter. engines.js is the other half."""

import base64
import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from browser import Picture, picture_of
from devtools import Tab
from judge import LIMIT, Difference, Judge
from subjects import SIDE, Camera, Subject

GREY = "607080"  # shows both what adds light and what darkens


@dataclass(frozen=True)
class Play:
    file: str
    x: float = 0
    y: float = 0


@dataclass(frozen=True)
class Shot:
    plays: Sequence[Play]
    camera: Camera
    frame: int
    background: str
    route: Sequence[tuple[float, float]] = ()  # of the last copy
    # Set on the display object or its parent, the engine's way.
    turn: int = 0
    alpha: float = 1
    tint: int = 0xFFFFFF
    is_filtered: bool = False  # by a filter that changes nothing
    # Set on the copies.
    copy_alpha: float = 1
    copy_tint: tuple[float, float, float] = (1, 1, 1)
    # The colours of sprites: one that fills the picture, and one over its left half.
    behind: str = ""
    in_front: str = ""
    loses_context: bool = False


@dataclass(frozen=True)
class Taken:
    picture: Picture
    draws: int  # WebGL's calls
    quads: int
    batches: int
    freed: int  # WebGL's textures, when the effects were unloaded
    released: bool


def shot_of(subject: Subject, camera: Camera, frame: int, background: str = "") -> Shot:
    plays = [Play(subject.export("motefx").name)]
    return Shot(plays, camera, frame, background or subject.background, subject.route(frame))


@dataclass(frozen=True)
class Adapter:
    name: str
    tab: Tab
    judge: Judge
    is_webgl: bool

    def take(self, shot: Shot) -> Taken:
        fields = self.tab.run("take", dataclasses.asdict(shot))
        return Taken(picture_of(base64.b64decode(fields.pop("png"))), **fields)

    def expect(self, what: str, shot: Shot, wanted: Picture, limit: Difference = LIMIT) -> Taken:
        taken = self.take(shot)
        if not self.is_webgl:  # SwiftShader rounds corners differently from llvmpipe, which draws all the rest
            limit = Difference(limit.light + 0.05, limit.pixels + 0.05)
        self.judge.alike(f"{self.name}: {what}", taken.picture, wanted, shot.behind or shot.background, limit)
        return taken

    def check_scene_graph(self, explosion: Subject) -> None:
        camera = Camera(10, 20, 0.5)
        shot = shot_of(explosion, camera, 20, GREY)
        wanted = explosion.render(camera, 20, background=GREY)
        self.expect("a turned parent", replace(shot, turn=90), np.rot90(wanted, -1))
        self.expect("a filter", replace(shot, is_filtered=True), wanted)
        faded = self.take(replace(shot, copy_alpha=0.6, copy_tint=(0.2, 1, 0.6))).picture
        self.expect("alpha and tint", replace(shot, alpha=0.6, tint=0x33FF99), faded)
        covered = wanted.copy()
        covered[:, : SIDE // 2] = list(bytes.fromhex(GREY))
        self.expect("between sprites", replace(shot, background="000000", behind=GREY, in_front=GREY), covered)
        if self.is_webgl:
            self.expect("a lost context", replace(shot, loses_context=True), wanted)

        spoilt = {
            "a frame late": replace(shot, frame=21),
            "a pixel aside": replace(shot, camera=Camera(12, 20, 0.5)),
            "a tenth fainter": replace(shot, alpha=0.9),
            "nothing": replace(shot, alpha=0),
        }
        for what, wrong in spoilt.items():
            self.judge.unlike(f"{self.name}: {what}", self.take(wrong).picture, wanted, GREY)

    def check_batches(self, explosion: Subject, blends: Subject, crowd: Subject) -> None:
        camera = Camera(0, 0, 0.5)
        # A sprite follows, which must get the engine's own blend back.
        shot = replace(shot_of(blends, camera, 30, GREY), in_front=GREY)
        wanted = blends.render(camera, 30, background=GREY)
        wanted[:, : SIDE // 2] = list(bytes.fromhex(GREY))
        self.judge.check(f"{self.name}: blends: batches", self.expect("blends", shot, wanted).batches > 2)

        taken = self.expect("a crowd", shot_of(crowd, camera, 30), crowd.render(camera, 30))
        self.judge.check(f"{self.name}: a crowd has more quads than 16-bit indices reach", taken.quads > 20_000)

        # The crowd is out of sight, so the explosion's batch begins far into the vertices, with another atlas.
        shot = shot_of(explosion, camera, 20, GREY)
        shot = replace(shot, plays=[Play(crowd.export("motefx").name, x=5000), *shot.plays])
        taken = self.expect("two effects", shot, explosion.render(camera, 20, background=GREY))
        self.judge.check(f"{self.name}: unloading releases effects", taken.released)
        if self.is_webgl:
            self.judge.check(f"{self.name}: two effects: calls, textures freed", (taken.draws, taken.freed), (2, 2))

        plays = [Play(explosion.export("motefx").name, x=i % 20 * 200 - 2000, y=i // 20 * 200) for i in range(200)]
        taken = self.take(Shot(plays, Camera(0, 900, 0.04), 20, GREY))
        self.judge.check(f"{self.name}: 200 explosions: batches", taken.batches, 1)
        if self.is_webgl:
            self.judge.check(f"{self.name}: 200 explosions: draw calls", taken.draws, 1)

    def check_refusal(self, damaged: str) -> None:
        """The load fails, and the reason is thrown or logged."""
        first = len(self.tab.complaints)
        thrown = self.tab.run("loadFault", damaged)
        said = thrown + " ".join(self.tab.complaints[first:])
        del self.tab.complaints[first:]
        self.judge.check(f"{self.name}: a damaged file is refused", bool(thrown) and "damaged" in said)
