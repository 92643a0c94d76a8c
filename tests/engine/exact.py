"""With no variance the random numbers play no part, so the engine and the preview must agree particle for particle."""

import json
import math
from pathlib import Path

import numpy as np

from browser import SIDE, Particles, Picture, Recording, Scene
from case import Case, Limit, Measures
from program import TARGET, Keys, Mote, Trace, read_plist

COUNTS = Limit("frames whose live count differs", 0)
# The engine computes in doubles and Mote in floats, so a colour on the edge of a level can fall either way.
GEOMETRY = Limit("worst centre, size or spin, in points or degrees", 0.05)
COLOUR = Limit("worst vertex colour, in levels", 1)
# Single pixels make no limit: fifty particles in one place multiply that one level by fifty.
PATCH = Limit("worst 8 x 8 patch of the picture, in levels", 2)
INK = Limit("difference between the pictures, in % of what is drawn", 1)
BLANK = Limit("blank pictures", 0)

PLAIN_LEVELS = 16  # a picture is blank unless some pixels are this far from the background
PLAIN_PIXELS = 25


def without_variance(keys: Keys) -> Keys:
    return {key: 0.0 if "Variance" in key else value for key, value in keys.items()}


def playing(plist: Path, copies: int = 1) -> str:
    """JavaScript that plays the file at its source position, as the preview does."""
    return f"""for (let i = 0; i < {copies}; i++) {{
        const system = new cc.ParticleSystem({json.dumps(plist.name)});
        system.setPosition(cc.pAdd(system.getPosition(), where));
        this.addChild(system);
    }}"""


def boldness(particles: Particles) -> Particles:
    """How much each particle shows, roughly. Dark ones show too."""
    size, brightness, alpha = particles[:, 2], particles[:, 4:7].max(axis=1, initial=0), particles[:, 7]
    return np.asarray(size**2 * alpha * (brightness + 64))


def boldest_frame(trace: Trace) -> int:
    return max(trace.particles, key=lambda frame: float(boldness(trace.particles[frame]).sum()))


def moments(frames: int) -> list[int]:
    """Frames up to the given one, closer together at the start, where a burst is."""
    return sorted({max(1, round(frames * (i / 16) ** 2)) for i in range(1, 17)})


def exact_case(
    mote: Mote,
    name: str,
    plist: Path,
    fps: int = 60,
    target: str = TARGET,
    previewed: Path | None = None,
    pictured: bool = True,
) -> Case:
    """Holds the engine's `plist` against the preview of `previewed`, which is the same file but in a self-check."""
    previewed = previewed or plist
    keys = read_plist(plist)
    # Long enough to drain, or to reuse every slot.
    frames = math.ceil(fps * (max(keys["duration"], 0) + 2 * keys["particleLifespan"])) + 5
    trace = mote.trace(previewed, moments(frames), fps, target)
    frame = boldest_frame(trace)
    shown = trace.particles[frame]
    x, y = shown[boldness(shown).argmax(), :2].tolist() if len(shown) else [0, 0]
    pictures = [frame] if pictured else []
    scene = Scene(plist.parent, [plist.name], playing(plist), frames, fps, [frame], pictures, (round(x), round(y)))
    picture = mote.render(previewed, scene, frame, target) if pictured else None

    def measure(recording: Recording) -> Measures:
        counts = sum(ours != theirs for ours, theirs in zip(trace.counts, recording.systems[0].counts, strict=True))
        measures = {COUNTS: float(counts)} | compare_particles(shown, recording.particles[frame])
        if picture is not None:
            measures |= compare_pictures(picture, recording.pictures[frame], scene.background)
        return measures

    return Case(name, scene, measure)


def compare_particles(ours: Particles, theirs: Particles) -> Measures:
    if ours.shape != theirs.shape:
        return {GEOMETRY: math.inf, COLOUR: math.inf}
    difference = ours - theirs
    difference[:, 3] = (difference[:, 3] + 180) % 360 - 180
    return {GEOMETRY: np.abs(difference[:, :4]).max(initial=0), COLOUR: np.abs(difference[:, 4:]).max(initial=0)}


def compare_pictures(ours: Picture, theirs: Picture, background: str) -> Measures:
    difference = np.abs(ours - theirs)
    ink = np.abs(theirs - np.array(list(bytes.fromhex(background))))
    return {
        PATCH: difference.reshape(SIDE // 8, 8, SIDE // 8, 8, 3).mean(axis=(1, 3)).max(),
        INK: 100 * int(difference.sum()) / max(1, int(ink.sum())),
        BLANK: int((ink.max(axis=2) >= PLAIN_LEVELS).sum() < PLAIN_PIXELS),
    }
