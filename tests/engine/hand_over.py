"""Runs the JavaScript that `mote convert --code js` prints, and holds what happens against the effect's layers."""

import json
import math
import re
from dataclasses import replace
from pathlib import Path

from browser import Recording, Scene, System
from case import Case, Limit, Measures
from program import Export, Keys, Mote

FPS = 60
PLACE = Limit("worst layer's distance from its offset, in points", 0.001)
POSITION_TYPE = Limit("layers with another position type", 0)
EARLY = Limit("earliest layer's start before its delay, in frames", 0)
LATE = Limit("latest layer's start after its delay, in frames", 1)  # an action ends on a whole frame
OVERRUN = Limit("time on screen after the stated length, in frames", 0)
ENDLESS = Limit("effects that end, but are said to play on", 0)


def hand_over_cases(export: Export) -> list[Case]:
    case = _case(f"{export.name}: game code", export)
    # Chance seldom gives the last particle the longest life.
    return [case, replace(case, name=f"{case.name}, longest lives", scene=replace(case.scene, seed=None))]


def made_cases(mote: Mote, work: Path) -> list[Case]:
    """What no preset has: source positions, every position type, an awkward delay. Then code that is spoilt."""
    path = work / "placed.mote.json"
    effect = mote.effect("sparks", path)
    rows = [("free", 0, 160, 0), ("relative", 0.25, 100, 35), ("grouped", 0.5, 0, -20.5)]
    common = effect["layers"][0] | {"duration": 0.5, "lifespan": {"value": 0.5, "variance": 0}}
    effect["layers"] = [
        common
        | {"id": i, "name": kind, "positionType": kind, "delay": delay}
        | {"sourcePosition": {"x": source, "y": source / 2}, "offset": {"x": offset, "y": -offset}}
        for i, (kind, delay, source, offset) in enumerate(rows, 1)
    ]
    path.write_text(json.dumps(effect))
    export = mote.export(path, work / "placed")
    # Its start falls just after a frame, and its last birth and its death just before one.
    between = {"delay": 0.27, "duration": 0.32, "lifespan": {"value": 0.07, "variance": 0}}
    effect["layers"] = [common | {"id": 1, "name": "early", "duration": 0.1}, common | {"id": 2} | between]
    path.write_text(json.dumps(effect))

    def spoilt(name: str, pattern: str, replacement: str, limit: Limit) -> Case:
        return _case(name, replace(export, code=re.sub(pattern, replacement, export.code))).breaking(limit)

    return [
        _case("source positions and position types: game code", export),
        _case("a delay between two frames: game code", mote.export(path, work / "between")),
        spoilt("code that leaves a layer unplaced", r"relativeLayer\.setPosition\(.*", "", PLACE),
        spoilt("code with no position types", r".*setPositionType.*", "", POSITION_TYPE),
        spoilt("code with a short delay", r"delayTime\(0.5\)", "delayTime(0.47)", EARLY),
        spoilt("code with a long delay", r"delayTime\(0.5\)", "delayTime(0.53)", LATE),
        spoilt("code that states a short length", r"over after \S+", "over after 1.40", OVERRUN),
        spoilt("code that states no length", r"is over after .*", "plays until it is removed.", ENDLESS),
    ]


def _case(name: str, export: Export) -> Case:
    layers = export.layers
    stated = re.search(r"It is over after (\S+) s", export.code)
    length = float(stated[1]) if stated else None
    seconds = length or max(_longest_run(layer) for layer in layers)
    files = [plist.name for plist in export.plists]
    scene = Scene(export.folder, files, export.code, math.ceil(seconds * FPS) + 30, FPS, center=(40, -70))

    def measure(recording: Recording) -> Measures:
        pairs = list(zip(layers, recording.systems, strict=True))
        lags = [_frames_after(_busy_frames(system)[0] - 1, layer.get("delay", 0)) for layer, system in pairs]
        last = max(_busy_frames(system)[-1] for system in recording.systems)
        kinds = ["free", "relative", "grouped"]
        limit, ending = (OVERRUN, _frames_after(last, length)) if length else (ENDLESS, float(last < scene.frames))
        return {
            PLACE: max(math.dist(_place_of(layer, layers[0]), system.place) for layer, system in pairs),
            POSITION_TYPE: sum(kinds.index(layer["positionType"]) != system.position_type for layer, system in pairs),
            EARLY: 0 - min(lags),
            LATE: max(lags),
            limit: ending,
        }

    return Case(name, scene, measure)


def _longest_run(layer: Keys) -> float:
    """Until its last particle has died, or its first if it is endless."""
    life = layer["lifespan"]["value"] + abs(layer["lifespan"]["variance"])
    return float(layer.get("delay", 0) + max(layer["duration"], 0) + life)


def _frames_after(frame: int, seconds: float) -> float:
    return round(frame - seconds * FPS, 6)


def _busy_frames(system: System) -> list[int]:
    """The frames in which it emits or has particles. One that never does counts as starting too late."""
    busy = [i for i, (count, emitting) in enumerate(zip(system.counts, system.emitting), 1) if count or emitting]
    return busy or [len(system.counts) + 1]


def _place_of(layer: Keys, first: Keys) -> list[float]:
    """The game places the first layer's source position."""
    offset = layer.get("offset", {"x": 0, "y": 0})
    return [offset[axis] + layer["sourcePosition"][axis] - first["sourcePosition"][axis] for axis in "xy"]
