"""With variance, many copies of an effect must have the same statistics in the engine as in the preview."""

import json
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from browser import Particles, Recording, Scene
from case import Case, Limit, Measures
from exact import COLOUR, GEOMETRY, boldest_frame, moments, playing
from program import Mote, read_plist

# A run makes some 5,000 comparisons, so at five standard errors chance fails one choice of seeds in several hundred.
COUNT = Limit("live count, in standard errors", 5)
MEAN = Limit("mean of a centre, size, spin or colour, in standard errors", 5)
DEVIATION = Limit("deviation of a centre, size, spin or colour, in standard errors", 5)

ROUNDING = np.array([GEOMETRY.most] * 4 + [COLOUR.most] * 4)  # by field; all that may differ where nothing varies
SAMPLE = 1500  # particles wanted on each side
FEWEST = 30  # that make a sample; a frame with fewer is only counted

Numbers = NDArray[np.float64]


def spread_case(mote: Mote, name: str, plist: Path, previewed: Path | None = None) -> Case:
    """Holds the engine's `plist` against the preview of `previewed`, which is the same file but in a self-check."""
    previewed = previewed or plist
    keys = read_plist(plist)
    # By now about half of the last particles have died, or of the first if it is endless.
    last = max(1, math.floor(60 * (max(keys["duration"], 0) + keys["particleLifespan"])) - 1)
    alone = mote.trace(previewed, moments(last))
    sampled = sorted({boldest_frame(alone), last})
    copies = min(max(SAMPLE // max(1, *alone.counts), 12), 64)
    trace = mote.trace(_repeated(mote, previewed, copies), sampled)

    def measure(recording: Recording) -> Measures:
        ours = np.array(trace.counts) / copies
        theirs = np.array([system.counts for system in recording.systems], dtype=np.float64)
        counts = [_count_error(ours[frame - 1], theirs[:, frame - 1]) for frame in sampled]
        pairs = [(trace.particles[frame], recording.particles[frame]) for frame in sampled]
        errors = [_errors(*pair) for pair in pairs if min(map(len, pair)) >= FEWEST]
        return {
            COUNT: max(*counts, _count_error(ours.sum(), theirs.sum(axis=1))),
            MEAN: float(np.max([mean for mean, _ in errors] or math.inf)),
            DEVIATION: float(np.max([deviation for _, deviation in errors] or math.inf)),
        }

    return Case(name, Scene(plist.parent, [plist.name], playing(plist, copies), last, sampled=sampled), measure)


def _repeated(mote: Mote, plist: Path, copies: int) -> Path:
    """An effect whose layers are the plist under different seeds, so that one trace holds every copy."""
    path = plist.with_suffix(".copies.mote.json")
    effect = mote.effect(plist, path)
    effect["layers"] = [effect["layers"][0] | {"id": i, "seed": i} for i in range(1, copies + 1)]
    path.write_text(json.dumps(effect))
    return path


def _count_error(our_mean: float, theirs: Numbers) -> float:
    # A count is whole, so copies that happen to agree leave a doubt of one particle among them.
    variance = float(theirs.var(ddof=1)) + 1 / len(theirs)
    return abs(our_mean - float(theirs.mean())) / math.sqrt(2 * variance / len(theirs))


def _errors(ours: Particles, theirs: Particles) -> list[Numbers]:
    """How far apart the means of each field are, and the deviations."""
    return [
        np.maximum(np.abs(a - b) - ROUNDING, 0) / np.sqrt(doubt_a + doubt_b + 1e-12)
        for (a, doubt_a), (b, doubt_b) in zip(_estimates(ours), _estimates(theirs))
    ]


def _estimates(particles: Particles) -> list[tuple[Numbers, Numbers]]:
    """The mean and the deviation of each field, each with its squared standard error."""
    rows = particles.copy()
    rows[:, 3] = (rows[:, 3] + 179.5) % 360  # a particle that faces left has a spin of either 180 or -180
    mean, variance = rows.mean(axis=0), rows.var(axis=0)
    variance_doubt = ((rows - mean) ** 2).var(axis=0) / len(rows)
    return [(mean, variance / len(rows)), (np.sqrt(variance), variance_doubt / (4 * variance + 1e-12))]
