// Plays each of `scenes` in Cocos2d-JS, and leaves the recordings in the page as JSON. browser.py defines both forms.
"use strict";

// Mulberry32, in place of Math.random.
function generator(seed) {
    return () => {
        seed = (seed + 0x6d2b79f5) | 0;
        let t = Math.imul(seed ^ (seed >>> 15), seed | 1);
        t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
        return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
    };
}

function load(files) {
    return new Promise((resolve, reject) => {
        window.onerror = reject;  // the plist parser throws inside a callback
        cc.loader.load(files, errors => (errors ? reject(`could not load ${files}`) : resolve()));
    });
}

function systemsUnder(node) {
    return node instanceof cc.ParticleSystem ? [node] : node.getChildren().flatMap(systemsUnder);
}

// Rows as `mote trace` has them, with the centres and colours of the vertices that are drawn.
function particlesOf(system, where) {
    return system._renderCmd._quads.slice(0, system.particleCount).map(({bl, tr}, i) => {
        const centre = system.convertToWorldSpace(cc.pMidpoint(bl.vertices, tr.vertices));
        const {size, rotation} = system._particles[i];
        const {r, g, b, a} = bl.colors;
        return [centre.x - where.x, centre.y - where.y, size, rotation, r, g, b, a].map(n => Math.round(n * 1e3) / 1e3);
    });
}

async function play(scene, recording) {
    cc.loader.resPath = scene.folder;
    await load(scene.files);

    // The engine sets a blend pair only when it differs from the last, so a node must be drawn before the effect.
    const stage = new cc.Scene();
    stage.addChild(new cc.LayerColor(cc.color(`#${scene.background}`)));
    cc.director.runScene(stage);
    cc.director.drawScene();

    Math.random = scene.seed === null ? () => 1 - 2 ** -32 : generator(scene.seed);
    const where = cc.p(cc._canvas.width / 2 - scene.center[0], cc._canvas.height / 2 - scene.center[1]);
    new Function("where", scene.code).call(stage, where);
    // A texture in a file of its own loads now. The browser's virtual clock waits for it.
    await new Promise(resolve => setTimeout(resolve, 100));

    const systems = systemsUnder(stage);
    recording.systems = systems.map(system => {
        const place = cc.pSub(system.convertToWorldSpace(cc.p(0, 0)), where);
        return {place: [place.x, place.y], position_type: system.getPositionType() ?? -1, counts: [], emitting: []};
    });
    for (let frame = 1; frame <= scene.frames; frame++) {
        cc.director.getScheduler().update(1 / scene.fps);
        systems.forEach((system, i) => {
            recording.systems[i].counts.push(system.particleCount);
            recording.systems[i].emitting.push(system.isActive());
        });
        if (scene.sampled.includes(frame)) recording.particles[frame] = systems.flatMap(s => particlesOf(s, where));
        if (scene.pictured.includes(frame)) {
            cc.director.drawScene();
            recording.pictures[frame] = cc._canvas.toDataURL().split(",")[1];
        }
    }
}

async function playAll() {
    // Only play() moves time on.
    cc.game.pause();
    cc.director.pause();
    const {glBlendFuncForParticle} = cc;
    const recordings = [];
    for (const scene of scenes) {
        const recording = {error: "", systems: [], particles: {}, pictures: {}};
        await play(scene, recording).catch(error => (recording.error = String(error)));
        recordings.push(recording);
        // The caches go by name, and the next scene may use the same names.
        cc.animationCache._clear();
        cc.spriteFrameCache._clear();
        cc.textureCache.removeAllTextures();
        cc.loader.releaseAll();
        cc.glBlendFuncForParticle = glBlendFuncForParticle;
    }
    const gl = cc._renderContext;
    const renderer = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
    document.getElementById("result").textContent = JSON.stringify({renderer, recordings});
}

// The engine leaves multisampling to the browser, and it would soften the edges of quads.
const {create3DContext} = cc;
cc.create3DContext = (canvas, attributes) => create3DContext(canvas, {...attributes, antialias: false});
cc.game.run({id: "canvas", renderMode: 2, debugMode: 1, frameRate: 60, showFPS: false}, playAll);
