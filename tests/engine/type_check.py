"""Checks the TypeScript that `mote convert` prints, and writes into a project, against Cocos Creator's own types."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from program import Mote

MODULES = Path(__file__).resolve().parent.parent.parent / "third_party/node_modules"
TSC = ["node", str(MODULES / "typescript/bin/tsc"), "--pretty", "false"]
OPTIONS = {
    "strict": True,
    "noUnusedLocals": True,
    "noEmit": True,
    "skipLibCheck": True,  # as in a Creator project
    "target": "es2015",
    "moduleResolution": "node",
    "types": [],
}
EXTENSIONS = ["plist", "prefab", "mote.prefab"]
# Each must make tsc fail: what is replaced in the code for plists, and by what.
SPOILT = {
    "no-import": ("ParticleAsset, ", ""),
    "unknown-method": ("resetSystem", "restartSystem"),
    "unknown-position-type": ("GROUPED", "GROUP"),
    "wrong-asset": (", ParticleAsset);", ", Node);"),
    "null-unchecked": ("parent.addChild", "parent.parent.addChild"),
}


def printed_code(mote: Mote, work: Path) -> dict[str, str]:
    """For one layer; and for layers with every position type, offsets, delays and names that are no identifiers."""
    path = work / "layers.mote.json"
    effect = mote.effect("sparks", path)
    rows = [("class", "free", 0), ('*/ "two"\nlines', "relative", 0.25), ("火花", "grouped", 0.5)]
    effect["layers"] = [
        effect["layers"][0]
        | {"id": i, "name": name, "positionType": kind, "delay": delay, "offset": {"x": i, "y": -2.5}}
        for i, (name, kind, delay) in enumerate(rows, 1)
    ]
    path.write_text(json.dumps(effect))
    sources: dict[str, tuple[str | Path, str]] = {"one": ("fire", "fire"), "layers": (path, 'a"\n\r\x01\u2028b')}
    return {
        f"{name}-{extension}": mote.run(
            "convert", source, work / f"{stem}.{extension}", "--target", "creator", "--code", "ts"
        )
        for name, (source, stem) in sources.items()
        for extension in EXTENSIONS
    }


def errors_in(files: dict[str, str], work: Path) -> dict[str, list[str]]:
    for name, code in files.items():
        (work / f"{name}.ts").write_text(code, encoding="utf-8")
    listed = [str(MODULES / "@cocos/creator-types/engine.d.ts"), *(f"{name}.ts" for name in files)]
    (work / "tsconfig.json").write_text(json.dumps({"compilerOptions": OPTIONS, "files": listed}))
    done = subprocess.run(TSC, cwd=work, capture_output=True, text=True, timeout=300)
    errors = {name: [line for line in done.stdout.splitlines() if line.startswith(f"{name}.ts(")] for name in files}
    if done.returncode != 0 and not any(errors.values()):
        raise RuntimeError(f"tsc failed:\n{done.stdout}{done.stderr}")
    return errors


def errors_in_project(mote: Mote, project: Path) -> list[str]:
    """Of the scripts that come with a prefab for Mote's runtime, with the options of a Creator project."""
    (project / "assets").mkdir(parents=True)
    (project / "package.json").write_text("{}")
    mote.run("convert", "coin-collect", project / "assets/fx/coins.mote.prefab")
    options = OPTIONS | {"module": "es2015", "experimentalDecorators": True, "isolatedModules": True}
    types = MODULES.parent.parent / "web/creator/creator.d.ts"
    (project / "tsconfig.json").write_text(json.dumps({"compilerOptions": options, "include": ["assets", str(types)]}))
    done = subprocess.run([*TSC, "--listFiles"], cwd=project, capture_output=True, text=True, timeout=300)
    return [] if done.returncode == 0 and "assets/mote/MoteEffect.ts" in done.stdout else [done.stdout + done.stderr]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the mote program")
    mote = Mote(parser.parse_args().program.resolve())
    with tempfile.TemporaryDirectory() as work:
        printed = printed_code(mote, Path(work))
        spoilt = {name: printed["layers-plist"].replace(*change) for name, change in SPOILT.items()}
        errors = errors_in(printed | spoilt, Path(work))
        faults = errors_in_project(mote, Path(work, "project"))
    faults += [line for name in printed for line in errors[name]]
    faults += [f"{name}: it exports no function" for name, code in printed.items() if "export function" not in code]
    faults += [f"self-check: {name}: not caught" for name in spoilt if not errors[name]]
    for fault in faults:
        print(f"FAILED {fault}")
    print(f"{len(errors)} TypeScript files, {len(spoilt)} of them self-checks: {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
