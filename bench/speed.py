"""Times the simulator through `mote bench`, and the editor's start. It needs a display.

usage: python3 bench/speed.py build/bin/mote [FOLDER...]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

Layer = dict[str, object]
Figures = dict[str, float]
RUNS = 7


def varied(value: object, variance: object) -> Layer:
    return {"value": value, "variance": variance}


# Every property varies, and every force is on.
PLAIN: Layer = {
    "lifespan": varied(2, 0.5), "angle": varied(90, 180), "spawnArea": {"x": 20, "y": 10}, "speed": varied(120, 40),
    "gravity": {"x": 10, "y": -90}, "radialAccel": varied(30, 15), "tangentialAccel": varied(40, 20),
    "startRadius": varied(150, 40), "endRadius": varied(20, 10), "orbitSpeed": varied(120, 40),
    "startSize": varied(32, 6), "endSize": varied(8, 2), "startSpin": varied(45, 9), "endSpin": varied(360, 72),
    "startColor": varied([0.8] * 4, [0.1] * 4), "endColor": varied([0.2] * 4, [0.1] * 4),
    "texture": {"source": "generated"},
}
EXTENDED: Layer = PLAIN | {
    "sizeCurve": {"points": [[0, 0], [0.2, 1], [1, 0.3]]}, "opacityCurve": {"points": [[0, 0], [0.1, 1], [1, 0]]},
    "drag": {"x": 1, "y": 1}, "edges": [{"side": "floor", "at": -100}],
}
ON_GPU: Layer = PLAIN | {"radialAccel": varied(0, 0), "tangentialAccel": varied(0, 0), "onGpu": True}


class Bench:
    def __init__(self, mote: str, scratch: Path) -> None:
        self.mote = mote
        self.scratch = scratch

    def write(self, *layers: Layer) -> Path:
        path = self.scratch / f"{len(list(self.scratch.iterdir()))}.mote.json"
        numbered = [layer | {"id": i + 1, "seed": i} for i, layer in enumerate(layers)]
        path.write_text(json.dumps({"format": "mote", "version": 1, "layers": numbered}))
        return path

    def once(self, effect: Path | str, threads: int = 1) -> Figures:
        command = [self.mote, "bench", str(effect), "--threads", str(threads), "--json"]
        figures: Figures = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
        return figures

    def in_turn(self, *cases: tuple[Path | str, int], runs: int = RUNS) -> list[Figures]:
        """The median of each case's runs. They take turns, so that a busy machine slows them alike."""
        rounds = [[self.once(*case) for case in cases] for _ in range(runs)]
        return [{key: statistics.median(run[key] for run in each) for key in each[0]} for each in zip(*rounds)]

    def peak_bytes(self, effect: Path) -> int:
        done = subprocess.run(["/usr/bin/time", "-f", "%M", self.mote, "bench", effect], capture_output=True, check=True)
        return 1024 * int(done.stderr.split()[-1])


def particles(bench: Bench) -> None:
    print("Particles   gravity: ns, seek ms   radius: ns, seek ms   curves, drag and a floor: ns, times plain (goal: 3)")
    for count in (1000, 10_000, 100_000, 1_000_000):
        layers = [layer | {"maxParticles": count} for layer in (PLAIN, PLAIN | {"mode": "radius"}, EXTENDED)]
        gravity, radius, extended = bench.in_turn(*((bench.write(layer), 1) for layer in layers))
        ns = "nsPerParticle"
        print(f"{count:9} {gravity[ns]:13.1f} {gravity['seekMs']:8.2f} {radius[ns]:12.1f} {radius['seekMs']:8.2f}", end="")
        print(f" {extended[ns]:30.1f} {extended[ns] / gravity[ns]:5.1f}")


def threads(bench: Bench) -> None:
    effect = bench.write(*[PLAIN | {"maxParticles": 100_000}] * 8)
    one, two = bench.in_turn((effect, 1), (effect, 2))
    frame, seek = (one[key] / two[key] for key in ("frameMs", "seekMs"))
    print(f"Two threads on eight layers of 100,000: {frame:.2f} times in a frame, {seek:.2f} in a seek (goal: 1.5)")


def memory(bench: Bench) -> None:
    less, more = (bench.peak_bytes(bench.write(PLAIN | {"maxParticles": n})) for n in (1_000_000, 3_000_000))
    print(f"A plain particle, draw list included: {(more - less) / 2_000_000:.1f} bytes (goal: 128)")


def gpu_path(bench: Bench) -> None:
    for rate, lifespan in ((30_000, 1), (30_000, 8), (240_000, 1)):
        layer = ON_GPU | {"maxParticles": 1_000_000, "rate": rate, "lifespan": varied(lifespan, lifespan / 4)}
        figures = bench.in_turn((bench.write(layer), 1))[0]
        print(f"GPU path, {rate} births a second, {figures['particles']:.0f} alive: {figures['frameMs']:.3f} ms a frame")


def seeks(bench: Bench, what: str, effects: list[str]) -> None:
    times = {}
    for effect in effects:
        try:
            times[effect] = bench.in_turn((effect, 1), runs=3)[0]["seekMs"]
        except subprocess.CalledProcessError:
            continue  # no effect
    slowest = max(times, key=times.__getitem__)
    print(f"Seek to 10 s in {len(times)} {what}: median {statistics.median(times.values()):.2f} ms, ", end="")
    print(f"most {times[slowest]:.1f} ms, in {Path(slowest).name} (goal: 16.7)")


def launch(bench: Bench) -> float:
    """Until the title names the effect, which it does once the first frame is shown."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        with subprocess.Popen([bench.mote], env=os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}) as editor:
            while subprocess.run(["xdotool", "search", "--name", "Fire - Mote"], capture_output=True).returncode:
                if editor.poll() is not None:
                    sys.exit("the editor did not start")
                time.sleep(0.01)
            taken = time.perf_counter() - start
            editor.kill()
    return taken


def main(mote: str, folders: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(mote, Path(scratch))
        for measure in (particles, threads, memory, gpu_path):
            measure(bench)
        presets = json.loads(subprocess.check_output([mote, "presets", "--json"]))
        seeks(bench, "presets", [preset["name"] for preset in presets])
        for folder in folders:
            files = [str(path) for path in Path(folder).rglob("*") if path.suffix in (".plist", ".pex", ".json")]
            seeks(bench, f"effects of {folder}", files)
        print(f"From launch to the first frame: {statistics.median(launch(bench) for _ in range(RUNS)):.2f} s (goal: 0.5)")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
