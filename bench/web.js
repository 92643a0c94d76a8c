// The players that web.py times. Each gives a frame's work on the CPU: a step, and the vertices in memory.
import { fetchBytes, Runtime } from 'mote-runtime';
import { motePlugin, MotePlugin } from 'mote-runtime/phaser';
import { loadEffect, MoteView } from 'mote-runtime/pixi';
import { plainRuntime } from 'mote-runtime/plain';
import Phaser from 'phaser';
import { Application, RenderContainer } from 'pixi.js';

const STEP = 1 / 60;
const idle = () => {};

async function runtimeOf(file) {
  return new Runtime((await WebAssembly.instantiate(await fetchBytes(file))).instance.exports);
}

function startPhaser(plugins) {
  return new Promise((created) => {
    const scene = { create() { setTimeout(() => { this.game.loop.stop(); created(this); }); } };
    const quiet = { banner: false, audio: { noAudio: true } };
    new Phaser.Game({ type: Phaser.WEBGL, width: 64, height: 64, ...quiet, plugins, scene });
  });
}

async function mote(runtime, count) {
  const pool = runtime.createPool({ particles: count });
  pool.play(runtime.load(await fetchBytes(`${count}.motefx`)), 0, 0);
  return { frame() { pool.step(STEP); pool.draw(); }, count: () => pool.draw().quadCount };
}

let cocosStarted;

async function cocos(count) {
  await (cocosStarted ??= new Promise((done) => cc.game.run({ id: 'canvas', renderMode: 2, debugMode: 0 }, done)));
  cc.game.pause();
  await new Promise((done) => cc.loader.load(`${count}.plist`, done));
  const system = new cc.ParticleSystem(`${count}.plist`);
  system.postStep = idle; // the upload
  return { frame: () => system.update(STEP), count: () => system.particleCount };
}

// Its emitter has no radial or tangential acceleration, and no colour for each particle, so it does less.
async function phaser(count) {
  const scene = await startPhaser();
  const { renderer } = scene.game;
  for (const name of ['bufferData', 'bufferSubData', 'drawElements', 'drawArrays']) renderer.gl[name] = idle;
  const emitter = scene.add.particles(0, 0, '__WHITE', {
    frequency: 0,
    quantity: Math.ceil(count / 120),
    maxAliveParticles: count,
    lifespan: { min: 1500, max: 2500 },
    x: { min: -20, max: 20 },
    y: { min: -10, max: 10 },
    speed: { min: 80, max: 160 },
    gravityX: 10,
    gravityY: 90,
    scale: { start: 8, end: 2 },
    rotate: { start: 45, end: 360 },
    alpha: { start: 0.8, end: 0.2 },
  });
  const context = renderer.baseDrawingContext.getClone();
  context.setCamera(scene.cameras.main);
  return {
    frame() {
      emitter.preUpdate(0, 1000 * STEP);
      emitter.renderWebGL(renderer, emitter, context);
      renderer.renderNodes.finishBatch();
      scene.cameras.main.renderList.length = 0;
    },
    count: () => emitter.getAliveParticleCount(),
  };
}

// Whole frames of an engine, with Mote or with an object of the same kind that draws nothing.
async function inPixi(count, withMote) {
  const app = new Application();
  await app.init({ width: 8, height: 8, autoStart: false });
  const runtime = await runtimeOf('mote-simd.wasm');
  const view = new MoteView({ runtime, particles: count, ticker: null });
  view.pool.play(await loadEffect(runtime, await fetchBytes(`${count}.motefx`)), 0, 0);
  app.stage.addChild(withMote ? view : new RenderContainer(idle));
  return { frame() { if (withMote) view.update(STEP); app.render(); }, count: () => view.pool.liveParticles };
}

async function inPhaser(count, withMote) {
  const scene = await startPhaser({ global: [motePlugin(await runtimeOf('mote-simd.wasm'))] });
  const object = withMote ? scene.add.mote(count) : scene.add.extern();
  object.play?.(await MotePlugin.of(scene).load(await fetchBytes(`${count}.motefx`)), 1e4, 0);
  return { frame: () => scene.game.step(0, 1000 * STEP), count: () => object.pool?.liveParticles ?? 0 };
}

const MAKERS = {
  'Mote, SIMD': async (count) => mote(await runtimeOf('mote-simd.wasm'), count),
  'Mote, no SIMD': async (count) => mote(await runtimeOf('mote.wasm'), count),
  'Mote, plain JS': (count) => mote(plainRuntime, count),
  'Cocos2d-JS': cocos,
  Phaser: phaser,
  'PixiJS with Mote': (count) => inPixi(count, true),
  'PixiJS without': (count) => inPixi(count, false),
  'Phaser with Mote': (count) => inPhaser(count, true),
  'Phaser without': (count) => inPhaser(count, false),
};
const players = new Map();

window.make = async (name, count) => void players.set(name, await MAKERS[name](count));

window.play = (name, frames) => {
  const { frame, count } = players.get(name);
  const start = performance.now();
  for (let i = 0; i < frames; i++) frame();
  return { ms: performance.now() - start, particles: count() };
};
