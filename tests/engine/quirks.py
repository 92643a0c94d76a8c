"""Small plists that each show one thing that the cocos2d-js profile claims, and the comparisons' self-checks."""

import base64
import gzip
import io
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

import exact
import spread
from case import Case, Limit
from exact import exact_case, without_variance
from program import Keys, Mote, read_plist, write_plist
from spread import spread_case

CLEAN = Path(__file__).resolve().parent.parent / "data/inputs/clean.plist"


def colour(prefix: str, *channels: float) -> Keys:
    return {prefix + name: value for name, value in zip(("Red", "Green", "Blue", "Alpha"), channels, strict=True)}


def blend(source: int, destination: int) -> Keys:
    return {"blendFuncSource": source, "blendFuncDestination": destination}


def png(mode: str, tint: tuple[int, int, int] = (255, 255, 255)) -> bytes:
    """A soft spot that is off centre, so that a flip would show."""
    y, x = np.mgrid[:32, :32]
    spot = np.clip(1.3 - np.hypot(x - 13, y - 11) / 9, 0, 1)
    shade = np.ones_like(spot) if mode.endswith("A") else spot
    pixels = np.dstack([*(shade * level for level in tint), spot * 255]).astype(np.uint8)
    out = io.BytesIO()
    Image.fromarray(pixels).convert(mode).save(out, "PNG")
    return out.getvalue()


def embedded(image: bytes) -> Keys:
    return {"textureFileName": "spot.png", "textureImageData": base64.b64encode(gzip.compress(image)).decode()}


# Fifths are whole levels, so that only the case about it depends on how the engine rounds a colour.
FOUNTAIN: Keys = (
    without_variance(read_plist(CLEAN))
    | {"maxParticles": 20, "particleLifespan": 1.0, "duration": 1.5, "angle": 60.0, "speed": 150.0, "gravityy": -200.0}
    | {"startParticleSize": 60.0, "finishParticleSize": 30.0, "rotationEnd": 90.0}
    | {"sourcePositionx": 30.0, "sourcePositiony": -20.0}
    | colour("startColor", 1, 0.6, 0.2, 0.8)
    | colour("finishColor", 0.2, 0.4, 1, 0.2)
    | blend(770, 1)
    | embedded(png("RGBA"))
)
ORBIT: Keys = {"emitterType": 1, "maxRadius": 100.0, "minRadius": 20.0, "rotatePerSecond": 200.0}
SPRAY: Keys = (
    FOUNTAIN
    | {"maxParticles": 100, "particleLifespanVariance": 0.4, "angleVariance": 30.0, "speedVariance": 40.0}
    | {"sourcePositionVariancex": 50.0, "startParticleSizeVariance": 20.0}
    | colour("startColorVariance", 0, 0.2, 0.2, 0)
)


def quirk_cases(mote: Mote, work: Path) -> list[Case]:
    cases: list[Case] = []

    def add(name: str, changes: Keys, differs: Limit | None = None, fps: int = 60, file: bytes = b"") -> None:
        """`differs` is the limit that the preview of cocos2d-x must break, or the case would show nothing."""
        keys: Keys = {key: value for key, value in (FOUNTAIN | changes).items() if value is not None}
        plist = write_plist(work / f"quirk{len(cases)}/effect.plist", keys)
        if file:
            plist.with_name(keys["textureFileName"]).write_bytes(file)
        cases.append(exact_case(mote, name, plist, fps))
        if differs:
            cases.append(exact_case(mote, f"{name}, against cocos2d-x", plist, fps, "cocos2d-x").breaking(differs))

    for fps in (30, 60, 120):
        add(f"{fps} frames a second", {}, fps=fps)
        add(f"{fps} frames a second, with a birth due on the frame", {"maxParticles": 30}, exact.COUNTS, fps)
    add("yCoordFlipped -1 is ignored", {"yCoordFlipped": -1}, exact.GEOMETRY)
    add("yCoordFlipped -1 is ignored in radius mode", ORBIT | {"yCoordFlipped": -1}, exact.GEOMETRY)
    add("minRadiusVariance is ignored", ORBIT | {"minRadiusVariance": 60.0}, exact.GEOMETRY)
    for pair in ((1, 771), (1, 1), (774, 771)):
        add(f"the source factor of {pair} is source alpha", blend(*pair), exact.INK)
    add("blend (1, 0) is no blending", blend(1, 0))
    add("the embedded image beats the file", {}, exact.INK, file=png("RGBA", (0, 255, 0)))
    add("an image in a file of its own", {"textureImageData": None}, file=png("RGBA", (0, 255, 0)))
    add("a grey and alpha PNG is premultiplied", embedded(png("LA")), exact.INK)
    add("an opaque PNG counts as premultiplied under (1, 771)", embedded(png("RGB")) | blend(1, 771), exact.INK)
    # Each is nearly a level above what the engine keeps, and the particles pile up.
    faint = colour("startColor", 1, 1, 1, 0.0235) | colour("finishColor", 1, 1, 1, 0.0075)
    add("colours are cut to whole levels on loading", faint | {"speed": 0.0, "gravityy": 0.0}, fps=61)

    # With the advice that `mote check` gives, the engine must blend as cocos2d-x does.
    single = FOUNTAIN | {"maxParticles": 1, "particleLifespan": 1.01}  # which both engines emit in the same frame
    for pair in ((1, 771), (1, 1), (774, 771)):
        plist = write_plist(work / f"advice{len(cases)}/effect.plist", single | blend(*pair))
        case = exact_case(mote, f"cc.glBlendFunc gives cocos2d-x's blend {pair}", plist, target="cocos2d-x")
        code = f"cc.glBlendFuncForParticle = cc.glBlendFunc; {case.scene.code}"
        cases.append(replace(case, scene=replace(case.scene, code=code)))
    return cases


def self_checks(mote: Mote, work: Path) -> list[Case]:
    """The preview is given a file that is a little wrong, and each limit must catch one."""
    fountain = write_plist(work / "self/fountain.plist", FOUNTAIN)
    spray = write_plist(work / "self/spray.plist", SPRAY)
    clear = write_plist(work / "self/clear.plist", FOUNTAIN | {"startColorAlpha": 0.0, "finishColorAlpha": 0.0})
    cases = [spread_case(mote, "a spray", spray), exact_case(mote, "a clear effect", clear).breaking(exact.BLANK)]
    for key, value, limits in (
        ("duration", 1.45, [exact.COUNTS]),
        ("speed", 151.0, [exact.GEOMETRY, exact.PATCH, exact.INK]),
        ("startColorAlpha", 0.77, [exact.COLOUR, exact.PATCH, exact.INK]),
    ):
        wrong = write_plist(work / f"self/fountain-{key}.plist", FOUNTAIN | {key: value})
        cases.append(exact_case(mote, f"another {key}", fountain, previewed=wrong).breaking(*limits))
    for key, value, limit in (
        ("maxParticles", 105, spread.COUNT),
        ("startParticleSize", 66.0, spread.MEAN),
        ("startColorVarianceGreen", 0.3, spread.DEVIATION),
        ("sourcePositionVariancex", 75.0, spread.DEVIATION),
    ):
        wrong = write_plist(work / f"self/spray-{key}.plist", SPRAY | {key: value})
        cases.append(spread_case(mote, f"another {key}", spray, previewed=wrong).breaking(limit))
    return cases
