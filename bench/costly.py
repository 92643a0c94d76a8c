"""Measures jobs that are small to ask for, and whose cost could outgrow their size.

usage: python3 bench/costly.py build/bin/mote
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PLIST = (Path(__file__).parent.parent / "tests/data/inputs/clean.plist").read_text()
GLOW = {"source": "generated", "shape": "glow", "size": 64}
MOST_PARTICLES: dict[str, object] = {"maxParticles": 4_000_000}
NORMAL: dict[str, object] = {"blend": {"source": 1, "destination": 771}}

Layers = list[dict[str, object]]


def many_triggers() -> Layers:
    rows = [{"layer": 2, "trigger": "path", "count": 1_000_000}] * 64
    return [{"maxParticles": 20_000, "subEmitters": rows}, {"maxParticles": 100}]


def long_chain() -> Layers:
    link: dict[str, object] = {"maxParticles": 100, "lifespan": {"value": 0.1}}
    return [link | {"subEmitters": [{"layer": child, "trigger": "death", "count": 2}]} for child in range(2, 257)] + [link]


def many_textures() -> Layers:
    return [{"maxParticles": 5, "texture": GLOW | {"shape": "smoke", "size": 512, "seed": seed}} for seed in range(256)]


def write_effect(file: Path, layers: Layers) -> str:
    whole = [{"id": number, "texture": GLOW} | layer for number, layer in enumerate(layers, 1)]
    file.write_text(json.dumps({"format": "mote", "version": 1, "layers": whole}))
    return str(file)


def write_plists(folder: Path, count: int) -> str:
    folder.mkdir()
    bare = re.sub(r"<key>textureImageData</key>\s*<string>[^<]*</string>", "", PLIST)
    for number in range(count):
        (folder / f"{number}.plist").write_text(bare)
    return str(folder)


def main(mote: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        picture = ["-o", str(folder / "out.png")]
        textures = write_effect(folder / "textures.mote.json", many_textures())
        jobs = {
            "check 200 plists with no texture": ["check", write_plists(folder / "few", 200)],
            "check 2,000 of them": ["check", write_plists(folder / "many", 2000)],
            "render 64 sub-emitters of 20,000 particles": ["render", write_effect(folder / "a.mote.json", many_triggers()), *picture],
            "bake a chain of 256 layers": ["bake", write_effect(folder / "b.mote.json", long_chain()), *picture],
            "info on 256 textures of 512 pixels": ["info", textures],
            "render them": ["render", textures, *picture],
            "render 4,000,000 particles": ["render", write_effect(folder / "c.mote.json", [MOST_PARTICLES]), *picture],
            "render them with Normal blending": ["render", write_effect(folder / "d.mote.json", [MOST_PARTICLES | NORMAL]), *picture],
        }
        for title, arguments in jobs.items():
            figures = folder / "figures"
            done = subprocess.run(["/usr/bin/time", "-q", "-f", "%e %M", "-o", str(figures), mote, *arguments], capture_output=True, text=True, check=False)
            if done.returncode > 1:
                sys.exit(f"{title}: {done.stderr}")
            seconds, kibibytes = figures.read_text().split()
            print(f"{title:46}{seconds:>6} s{int(kibibytes) // 1024:5} MiB")


if __name__ == "__main__":
    main(sys.argv[1])
