"""Plays Mote's exports in Cocos2d-JS 3.17, and holds the result against Mote's preview of that engine."""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from browser import play
from case import Case, Limit
from exact import exact_case, without_variance
from flipbook import flipbook_cases
from hand_over import hand_over_cases, made_cases
from program import Mote, read_plist, write_plist
from quirks import quirk_cases, self_checks
from spread import spread_case


def preset_cases(mote: Mote, preset: str, work: Path) -> list[Case]:
    export = mote.export(preset, work / "presets" / preset)
    cases = hand_over_cases(export)
    for plist in export.plists:
        still = write_plist(export.folder / "still" / plist.name, without_variance(read_plist(plist)))
        # At 60 frames a second, round numbers put births exactly on a frame, which the preview must get right. They
        # also put colours exactly on a level, where the engine's last bit decides, so the picture is taken at 61.
        cases.append(exact_case(mote, f"{plist.stem}: no variance", still, pictured=False))
        cases.append(exact_case(mote, f"{plist.stem}: picture", still, fps=61))
        cases.append(spread_case(mote, f"{plist.stem}: with variance", plist))
    return cases


def all_cases(mote: Mote, presets: list[str], work: Path) -> list[Case]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(make, mote, work) for make in (quirk_cases, self_checks, made_cases, flipbook_cases)]
        jobs += [pool.submit(preset_cases, mote, preset, work) for preset in presets]
        return [case for job in jobs for case in job.result()]


def run(cases: list[Case]) -> bool:
    worst: dict[Limit, tuple[float, str]] = {}
    failed = 0
    for case, recording in zip(cases, play([case.scene for case in cases]), strict=True):
        measures = {} if recording.error else case.measure(recording)
        if faults := [f"the engine threw: {recording.error}"] if recording.error else case.faults(measures):
            failed += 1
            print(f"FAILED {case.name}: {'; '.join(faults)}")
        for limit, value in measures.items():
            if not case.must_break and (limit not in worst or value > worst[limit][0]):
                worst[limit] = value, case.name

    print(f"\n{'worst':>7} {'limit':>6}")
    for limit, (value, name) in worst.items():
        print(f"{value:7.3g} {limit.most:6g}  {limit.what}" + (f" ({name})" if value else ""))
    print(f"\n{len(cases)} cases, {sum(bool(case.must_break) for case in cases)} of them self-checks: {failed} failed")
    return failed == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the mote program")
    parser.add_argument("presets", nargs="*", help="default: all that plain plists can hold")
    arguments = parser.parse_args()
    mote = Mote(arguments.program.resolve())
    presets = arguments.presets or mote.plain_presets()
    if not presets:
        parser.error("the program lists no plain presets")
    with tempfile.TemporaryDirectory() as work:
        return 0 if run(all_cases(mote, presets, Path(work))) else 1


if __name__ == "__main__":
    sys.exit(main())
