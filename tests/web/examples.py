"""Installs the npm package, and builds and plays its examples as docs/runtime-web.md says."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "engine"))

from devtools import Tab, chromium
from program import Mote
from site_folder import ROOT, served

MODULES = ROOT / "third_party/node_modules"
AWAIT_COINS = """async (wanted) => {
    const coins = document.querySelector('#coins');
    for (const end = performance.now() + 30_000; Number(coins.value) < wanted && performance.now() < end; )
        await new Promise(requestAnimationFrame);
    return Number(coins.value);
}"""


def output_of(folder: Path, *command: object) -> str:
    return subprocess.check_output([str(part) for part in command], cwd=folder, text=True, timeout=300)


def install(package: Path, project: Path) -> None:
    (project / "package.json").write_text('{"type": "module"}')
    output_of(project, "npm", "install", "--offline", "--no-audit", "--no-fund", package)
    for engine in ("pixi.js", "phaser"):
        (project / "node_modules" / engine).symlink_to(MODULES / engine)


def build(name: str, project: Path, mote: Mote) -> Path:
    installed = project / "node_modules/mote-runtime"
    folder = project / name
    shutil.copytree(installed / "examples" / name, folder)
    mote.run("convert", "coin-collect", folder / "coin-collect.motefx")
    options = ["--outfile=main.mjs"] if name == "node" else ["--outfile=main.js", "--bundle"]
    output_of(folder, MODULES / ".bin/esbuild", "main.ts", *options, "--format=esm", "--log-level=warning")
    for wasm in installed.glob("*.wasm") if name != "node" else []:
        shutil.copy(wasm, folder)
    return folder


def coins_in_browser(tab: Tab, address: str) -> list[int]:
    """After the first flight, and after a press on a tile."""
    tab.open(address)
    first = tab.run(AWAIT_COINS, 10)
    box = tab.run("() => document.querySelector('canvas').getBoundingClientRect().toJSON()")
    for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
        tab.call("Input.dispatchMouseEvent", type=kind, x=box["x"] + 190, y=box["y"] + 200, button="left", clickCount=1)
    return [first, tab.run(AWAIT_COINS, 20)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the mote program")
    parser.add_argument("package", type=Path, help="mote-runtime-VERSION.tgz")
    arguments = parser.parse_args()
    mote = Mote(arguments.program.resolve())
    faults = []
    with tempfile.TemporaryDirectory() as work, served(Path(work)) as site, chromium() as tab:
        project = Path(work)
        install(arguments.package.resolve(), project)
        if (printed := output_of(build("node", project, mote), "node", "main.mjs")).count("arrives at 420, 40.") != 10:
            faults.append(f"node: it printed {printed!r}")
        for name in ("pixi", "phaser"):
            build(name, project, mote)
            if (coins := coins_in_browser(tab, f"{site}/{name}/")) != [10, 20]:
                faults.append(f"{name}: the counter showed {coins}, and not 10 and 20; {tab.complaints}")
    for fault in faults:
        print(f"FAILED {fault}")
    print(f"3 examples: {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
