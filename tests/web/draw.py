"""Draws every preset in the review page, in PixiJS and in Phaser, and holds the pictures against `mote render`."""

import argparse
import json
import sys
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "engine"))

from adapters import Adapter, Shot, shot_of
from browser import Picture
from devtools import Tab, chromium
from judge import LIMIT, Difference, Judge
from program import Mote
from review import Page
from site_folder import served, write_pages
from subjects import Camera, Subject, preset

ENGINES = {"PixiJS": "in_pixi.html#webgl", "Phaser": "in_phaser.html"}
WEBGPU = {"PixiJS on WebGPU": "in_pixi.html#webgpu"}
WEBGPU_FLAGS = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"]
ADDS_AS_IT_IS = {"source": 1, "destination": 1}
FIXTURES = ["explosion", "fireball", "sparks"]

# The editor's shader settles a pixel on the edge between two texels one way, and a plain one settles it by rounding.
PIXEL_ART = Difference(light=0.1, pixels=0.1)
# SwiftShader, which runs WebGPU here, rounds corners so coarsely that it shows in quads of about a pixel.
TINY = dict.fromkeys(["confetti", "gpu-pulse", "gpu-ring"], Difference(light=0.15, pixels=0.3))

Subjects = dict[str, Future[Subject]]


@dataclass(frozen=True)
class Wanted:
    shot: Shot
    in_page: Picture
    in_game: Picture
    limit: Difference


def exported(mote: Mote, name: str, work: Path) -> Subject:
    subject = preset(mote, name, work)
    subject.export("html")
    return subject


def wanted_of(subject: Subject, camera: Camera, frame: int) -> Wanted:
    in_game = subject.as_in_a_game().render(camera, frame)
    limit = PIXEL_ART if subject.has_pixel_art else LIMIT
    return Wanted(shot_of(subject, camera, frame), subject.render(camera, frame), in_game, limit)


def with_odd_blends(explosion: Subject) -> Subject:
    # Multiply, screen, and a pair that has no name.
    pairs = [(0x306, 0x303), (1, 0x301), (0x302, 0x301)]
    layers = [
        layer | {"blend": dict(zip(("source", "destination"), pairs[i % 3], strict=True))}
        for i, layer in enumerate(explosion.keys["layers"])
    ]
    return explosion.changed("blends", layers=layers)


def crowd_of(sparks: Subject) -> Subject:
    size = {"value": 24, "variance": 0}
    layer = {"maxParticles": 60_000, "emissionRate": 60_000, "lifespan": {"value": 1, "variance": 0}, "duration": -1}
    looks = {"startSize": size, "endSize": size, "spawnArea": {"x": 1500, "y": 1500}, "blend": ADDS_AS_IT_IS}
    return sparks.changed("crowd", layer | looks)


def check_page(page: Page, subjects: Subjects, names: list[str], pool: ThreadPoolExecutor) -> dict[str, Wanted]:
    """The page chooses each preset's camera, and the engines are given the same."""
    page.tab.resize(400, 720)
    drawn: dict[str, tuple[Picture, Future[Wanted]]] = {}
    for name in names:
        picture, camera, frame = page.draw_preset(subjects[name].result())
        drawn[name] = picture, pool.submit(wanted_of, subjects[name].result(), camera, frame)
    page.check_choices(subjects["fireball"].result())
    page.check_time(subjects["explosion"].result())
    page.check_backdrop(subjects["explosion"].result())
    page.check_names(subjects["fireball"].result())
    wanted = {name: job.result() for name, (_, job) in drawn.items()}
    for name, each in wanted.items():
        page.judge.alike(f"page: {name}", drawn[name][0], each.in_page, each.shot.background, each.limit)
    return wanted


def check_adapter(adapter: Adapter, wanted: dict[str, Wanted], explosion: Subject, sparks: Subject) -> None:
    for name, each in wanted.items():
        adapter.expect(name, each.shot, each.in_game, each.limit if adapter.is_webgl else TINY.get(name, each.limit))
    adapter.check_batches(explosion, with_odd_blends(explosion), crowd_of(sparks))
    adapter.check_scene_graph(explosion)
    cut = explosion.source.with_name("cut.motefx")
    cut.write_bytes(explosion.export("motefx").read_bytes()[:-100])
    adapter.check_refusal(cut.name)


def check_console(name: str, tab: Tab, judge: Judge) -> None:
    expected: tuple[str, ...] = ("CONTEXT_LOST_WEBGL", "WebGL Context", "GPU stall due to ReadPixels")
    if name == "Phaser":  # 4.3 deletes its own framebuffers of the lost context
        expected += ("delete: object does not belong to this context",)
    complaints = {each for each in tab.complaints if not any(words in each for words in expected)}
    judge.check(f"{name}: the console", sorted(complaints), [])
    tab.complaints.clear()


def run(mote: Mote, names: list[str], arguments: argparse.Namespace, judge: Judge, work: Path) -> None:
    engines = ENGINES | (WEBGPU if arguments.webgpu else {})
    aliases = [f"--alias:phaser={arguments.phaser.resolve()}"] if arguments.phaser else []
    with ThreadPoolExecutor(2) as pool, served(work) as site:
        subjects = {name: pool.submit(exported, mote, name, work) for name in dict.fromkeys(names + FIXTURES)}
        bundling = pool.submit(write_pages, [HERE / "in_pixi.js", HERE / "in_phaser.js"], work, *aliases)
        with chromium(*(WEBGPU_FLAGS if arguments.webgpu else [])) as tab:
            wanted = check_page(Page(tab, judge), subjects, names, pool)
            check_console("page", tab, judge)
            bundling.result()
            for name, page in engines.items():
                tab.open(f"{site}/{page}")
                adapter = Adapter(name, tab, judge, is_webgl=name not in WEBGPU)
                check_adapter(adapter, wanted, subjects["explosion"].result(), subjects["sparks"].result())
                check_console(name, tab, judge)


def report(judge: Judge) -> None:
    for fault in judge.faults:
        print(f"FAILED {fault}")
    for limit, found in judge.differences.items():
        print(f"{len(found)} pictures may be out by {limit}. The worst:")
        worst = max(found, key=lambda name: found[name].light), max(found, key=lambda name: found[name].pixels)
        for name in dict.fromkeys(worst):
            print(f"    {name}: {found[name]}")
    print(f"{judge.checks} checks, {judge.self_checks} of them self-checks: {len(judge.faults)} faults")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the mote program")
    parser.add_argument("presets", nargs="*", help="default: all")
    parser.add_argument("--webgpu", action="store_true", help="also PixiJS's WebGPU renderer, on SwiftShader")
    parser.add_argument("--phaser", type=Path, help="another Phaser's dist/phaser.js")
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that fail")
    arguments = parser.parse_args()
    mote = Mote(arguments.program.resolve())
    names = arguments.presets or [each["name"] for each in json.loads(mote.run("presets", "--json"))]
    if not names:
        parser.error("the program lists no presets")
    judge = Judge(arguments.keep)
    with tempfile.TemporaryDirectory() as work:
        try:
            run(mote, names, arguments, judge, Path(work))
        finally:
            report(judge)
    return 1 if judge.faults else 0


if __name__ == "__main__":
    sys.exit(main())
