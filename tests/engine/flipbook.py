"""A baked sheet, played by the engine's own sprite and animation code, stands where the live effect does."""

import json
from pathlib import Path

import numpy as np
from browser import Picture, Recording, Scene
from case import Case, Limit, Measures
from numpy.typing import NDArray
from program import TARGET, Mote

PLACE = Limit("a baked layer's centre of light from the live one's, in points", 0.25)
LIGHT = Limit("a flipbook's picture, mean difference in % of what is drawn", 5)


def playing(stem: str) -> str:
    """JavaScript that plays the flipbook as its JSON says."""
    return f"""const book = cc.loader.getRes("{stem}.json");
        for (const sheet of book.sheets) for (const page of sheet.pages) cc.spriteFrameCache.addSpriteFrames(page.plist);
        cc.animationCache.addAnimations("{stem}-animation.plist");
        for (const sheet of book.sheets) {{
            const sprite = new cc.Sprite("#" + sheet.frames[0].name);
            sprite.setAnchorPoint(book.anchor.x, book.anchor.y);
            sprite.setScale(1 / book.scale);
            sprite.setPosition(where);
            this.addChild(sprite);
            sprite.runAction(cc.animate(cc.animationCache.getAnimation(sheet.name)));
            // A frame on another page resets the blend.
            const blend = () => sprite.setBlendFunc(sheet.blend.source, sheet.blend.destination);
            sprite.schedule(blend);
            blend();
        }}"""


def ink_of(picture: Picture, background: str) -> NDArray[np.float64]:
    return np.asarray(np.abs(picture - np.array(list(bytes.fromhex(background)))).sum(axis=2), dtype=np.float64)


def centre_of(ink: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray((np.indices(ink.shape) * ink).sum(axis=(1, 2)) / ink.sum())


def flipbook_case(mote: Mote, effect: Path, frame: int, *options: str, nudge: int = 0) -> Case:
    folder = effect.parent / f"{frame}{''.join(options)}{nudge}"
    written = mote.run("bake", effect, "-o", folder / "book.png", "--target", TARGET, *options).splitlines()
    book = json.loads((folder / "book.json").read_text())
    # The engine's clock starts in its first step, so this is the middle of the baked frame.
    step = round((frame + 0.5) * 60 / book["fps"]) + 1
    files = [Path(file).name for file in written]
    scene = Scene(folder, files, f"where = cc.p(where.x + {nudge}, where.y);" + playing("book"), step, pictured=[step])
    live = mote.render(effect, scene, round((book["start"] + frame / book["fps"]) * 60))

    def measure(recording: Recording) -> Measures:
        played = recording.pictures[step]
        ours, theirs = ink_of(live, scene.background), ink_of(played, scene.background)
        # Each layer has a half to itself. Together, a change in their brightness would pass for a move.
        halves = zip(np.hsplit(ours, 2), np.hsplit(theirs, 2))
        return {
            PLACE: max(float(np.linalg.norm(centre_of(a) - centre_of(b))) for a, b in halves),
            LIGHT: 100 * float(np.abs(live - played).sum() / ours.sum()),
        }

    return Case(f"flipbook {' '.join(options)}, frame {frame}", scene, measure)


def flipbook_cases(mote: Mote, work: Path) -> list[Case]:
    """Smoke under sparks, both away from the origin and flying to one side."""
    common = {"maxParticles": 60, "duration": 0.3, "lifespan": {"value": 0.6}, "texture": {"source": "generated"}}
    smoke = {"id": 1, "offset": {"x": -30, "y": 20}, "blend": {"source": 1, "destination": 771}, "delay": 0.1}
    sparks = {"id": 2, "offset": {"x": 25, "y": -40}, "angle": {"value": 30, "variance": 40}, "delay": 0.1}
    effect = work / "flipbook" / "hit.mote.json"
    effect.parent.mkdir()
    effect.write_text(json.dumps({"format": "mote", "version": 1, "layers": [common | smoke, common | sparks]}))
    return [
        flipbook_case(mote, effect, 6),
        flipbook_case(mote, effect, 15, "--layout=grid"),
        flipbook_case(mote, effect, 18, "--page=512", "--scale=2"),
        flipbook_case(mote, effect, 9, "--scale=0.75"),
        flipbook_case(mote, effect, 6, nudge=2).breaking(PLACE, LIGHT),
    ]
