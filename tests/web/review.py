"""Checks the page that `mote convert` writes. review.js is the other half."""

import base64
import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from browser import Picture, picture_of
from devtools import Tab
from judge import Judge, inked_pixels
from PIL import Image
from subjects import SIDE, Camera, Subject

SCRIPT = Path(__file__).with_suffix(".js").read_text()
HOSTILE = [
    '</script><img src=x onerror="window.ran=1">',
    "<!--<script>",
    "火球 \u2028 &amp; $& \\u003c MOTE_REVIEW_DATA",
    "<b>'\"</b>",
]


@dataclass(frozen=True)
class Page:
    tab: Tab
    judge: Judge

    def open(self, subject: Subject, side: int = SIDE) -> float:
        """Gives the effect's length in seconds. With a side, it is paused and has a square stage."""
        path = subject.export("html")
        self.tab.requests.clear()
        self.tab.open(path)
        seconds: float = self.tab.run(f"side => {{ {SCRIPT}; return review.ready(side); }}", side)
        self.judge.check(f"page: {subject.name}: requests", self.tab.requests, [path.as_uri()])
        return seconds

    def ask(self, expression: str) -> Any:
        """After the page has had a frame to answer in."""
        return self.tab.run(f"async () => {{ await review.nextFrame(); return {expression}; }}")

    def until(self, condition: str) -> None:
        self.tab.run(f"what => review.until(() => {condition}, what)", condition)

    def picture(self, frame: int) -> tuple[Picture, Camera]:
        found = self.tab.run("review.picture", frame)
        return picture_of(base64.b64decode(found["png"])), Camera(**found["camera"])

    def click(self, selector: str) -> None:
        """With the mouse, so it must be in sight and uncovered."""
        box = self.ask(f"review.element({selector!r}).getBoundingClientRect().toJSON()")
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.tab.call("Input.dispatchMouseEvent", type=kind, **place, button="left", clickCount=1)

    def press(self, key: str) -> None:
        for kind in ("keyDown", "keyUp"):
            self.tab.call("Input.dispatchKeyEvent", type=kind, key=key)

    def draw_preset(self, subject: Subject) -> tuple[Picture, Camera, int]:
        """The original, at a moment when there is something to see."""
        last = 60 * self.open(subject)
        self.tab.run("() => review.element('#variants > :nth-child(2)').click()")
        if subject.has_pixel_art:  # the editor holds it to a grid of points, and a game to its own pixels
            self.tab.run("review.set", "#zoom", 1)
        tried = []
        for frame in (min(75, round(0.3 * last)), round(0.05 * last), round(0.6 * last)):
            picture, camera = self.picture(frame)
            tried.append((inked_pixels(picture, subject.background), picture, camera, frame))
            if tried[-1][0] > 200:
                break
        return max(tried, key=lambda each: each[0])[1:]

    def expect(self, what: str, subject: Subject, frame: int, *options: str, background: str = "") -> None:
        drawn, camera = self.picture(frame)
        wanted = subject.render(camera, frame, *options, background=background)
        self.judge.alike(f"page: {what}", drawn, wanted, background or subject.background)

    def check_choices(self, fireball: Subject) -> None:
        self.open(fireball, 3 * SIDE)
        self.tab.run("side => review.element('#stage').style.width = `${side}px`", SIDE)
        self.until(f"review.element('#canvas').width === {SIDE}")
        drawn, camera = self.picture(70)
        for tile, variant in zip(np.vsplit(drawn, 3), ("", "Green", "Blue"), strict=True):
            wanted = fireball.render(camera, 70, *(["--variant", variant] if variant else []))
            self.judge.alike(f"page: side by side, {variant or 'the original'}", tile, wanted, fireball.background)
        self.judge.unlike("page: another variant", drawn[:SIDE], wanted, fireball.background)

        self.click("#tiles > :nth-child(2)")
        self.tab.run("side => review.element('#stage').style.height = `${side}px`", SIDE)
        self.until(f"review.element('#canvas').height === {SIDE}")
        self.expect("one variant alone", fireball, 70, "--variant", "Green")
        self.click("#variants > :nth-child(2)")
        self.click("#grounds > :last-child")
        self.expect("a light ground", fireball, 70, background="e8e8e8")
        self.click("#grounds > :first-child")

        self.click("#triggers button")
        fired = ("--trigger", f"hit@{70 / 60}")
        self.expect("a trigger", fireball, 82, *fired)
        self.expect("before the trigger", fireball, 40)
        self.expect("over the trigger again", fireball, 82, *fired)
        drawn, camera = self.picture(82)
        self.judge.unlike("page: no trigger", drawn, fireball.render(camera, 82), fireball.background)
        self.click("#restart")
        self.expect("a restart forgets the trigger", fireball, 82)

        self.tab.run("""async () => {
            const canvas = review.element('#canvas');
            const extension = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
            canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext()));
            extension.loseContext();
            await new Promise((done) => canvas.addEventListener('webglcontextrestored', done));
        }""")
        self.tab.complaints[:] = [each for each in self.tab.complaints if "CONTEXT_LOST_WEBGL" not in each]
        self.expect("a lost context", fireball, 82)

    def check_time(self, one_shot: Subject) -> None:
        last = round(60 * self.open(one_shot))
        self.picture(10)
        self.press("ArrowRight")
        self.judge.check("page: an arrow key goes a frame on", self.ask("review.frame()"), 11)
        self.judge.check("page: it stays paused", self.ask("review.texts('#time')"), ["0.18 s"])
        self.press(" ")
        self.until("review.frame() > 11")
        self.click("#play")
        self.judge.check("page: the button pauses", self.ask("review.frame()"), self.ask("review.frame()"))
        self.picture(last)
        self.press(" ")
        self.until(f"review.frame() < {last}")  # it repeats

        # By the page's own clock, however slow the machine is.
        self.tab.run("review.set", "#speed", 0.25)
        self.press("r")
        share = self.tab.run("""async () => {
            let last = await review.nextFrame(), passed = 0;
            const first = review.frame();
            for (let now; passed < 500; last = now) passed += Math.min((now = await review.nextFrame()) - last, 100);
            return (review.frame() - first) / (passed * 0.06);
        }""")
        self.judge.check(f"page: a quarter of the speed ({share:.2f})", abs(share - 0.25) < 0.05)

    def check_backdrop(self, subject: Subject) -> None:
        image = np.zeros((SIDE, SIDE, 3), np.uint8) + np.array([96, 112, 128], np.uint8)
        image[:8, :16] = (200, 0, 0)  # in a corner that the effect does not reach
        png = io.BytesIO()
        Image.fromarray(image).save(png, "png")
        backdrop = {"x": 32, "y": -20, "scale": 4, "data": base64.b64encode(png.getvalue()).decode()}
        staged = subject.changed("backdrop", scene={"backdrop": backdrop})
        self.open(staged)
        self.tab.run("async () => { for (let i = 0; i < 10; i++) await review.nextFrame(); }")
        drawn, camera = self.picture(20)
        self.judge.check("page: the backdrop is framed", camera, Camera(32, -20, 0.25))
        wanted = subject.render(camera, 20, background="607080")
        self.judge.check("page: the backdrop is upright", drawn[:8, :16].tolist(), image[:8, :16].tolist())
        self.judge.alike("page: over the backdrop", drawn[8:], wanted[8:], "607080")

    def check_names(self, fireball: Subject) -> None:
        """On a Chinese phone."""
        name, trigger, *variants = HOSTILE
        hostile = fireball.changed(
            "hostile",
            name=name,
            variants=[{"name": each, "hue": 90} for each in variants],
            phases=[phase | {"trigger": trigger} for phase in fireball.keys["phases"]],
        )
        self.tab.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage="zh-CN")
        self.tab.resize(320, 480, 2)
        self.open(hostile, 0)
        self.press(" ")
        shown = self.ask("review.texts('title, h1, #variants button, #tiles span, #triggers button')")
        takes = ["原版", *variants]
        self.judge.check("page: names", shown, [name, name, "全部", *takes, *takes, trigger])
        made = self.ask("[document.querySelectorAll('img, b, script').length, 'ran' in window]")
        self.judge.check("page: no name made an element or ran", made, [2, False])
        self.judge.check("page: two pixels a point", self.ask("review.element('#canvas').width"), 640)
        beyond = "Array.from(document.querySelectorAll('header > *, footer > * > *'))"
        beyond += ".filter((each) => each.getBoundingClientRect().right > 320).length"
        self.judge.check("page: controls beyond a phone's edge", self.ask(beyond), 0)

        # A self-check too: the policy is in force, and what breaks it is noticed.
        first = len(self.tab.complaints)
        self.judge.check("page: a fetch fails", self.tab.run("() => fetch('data:,').then(() => 1, () => 0)"), 0)
        self.ask("0")
        self.judge.check("page: by its policy", "Content Security Policy" in " ".join(self.tab.complaints[first:]))
        del self.tab.complaints[first:]
