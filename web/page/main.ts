// The review page: one effect and its variants, over the backdrop.
import wasm from 'compiled/mote.wasm';

import { decodeAtlas } from '../src/atlas.js';
import { Runtime } from '../src/core.js';
import { Backdrop } from './backdrop.js';
import { fromBase64, type ReviewData } from './data.js';
import { byId } from './dom.js';
import { survey } from './framing.js';
import { addGroundControls, addVariantControls, addZoomControl } from './look_controls.js';
import { Playback } from './playback.js';
import { Stage } from './stage.js';
import { Transport } from './transport.js';
import { WORDS } from './words.js';

const LONGEST_FRAME = 0.1; // s; a slower screen plays in slow motion

const message = byId('message', HTMLElement);

function animate(playback: Playback, stage: Stage, transport: Transport): void {
  let last = Infinity;
  const onFrame = (now: number): void => {
    playback.advance(Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME));
    last = now;
    if (playback.isPlaying || transport.hasChanged || stage.isStale) {
      transport.show();
      stage.draw();
    }
    requestAnimationFrame(onFrame);
  };
  transport.show();
  requestAnimationFrame(onFrame);
}

async function start(): Promise<void> {
  const data = JSON.parse(byId('data', HTMLScriptElement).text) as ReviewData;
  document.title = byId('name', HTMLElement).textContent = data.name;
  byId('canvas', HTMLCanvasElement).setAttribute('aria-label', data.name);

  const runtime = new Runtime((await WebAssembly.instantiate(wasm)).instance.exports);
  const effect = runtime.load(fromBase64(data.effect), data.name);
  const [atlas, backdrop] = await Promise.all([decodeAtlas(effect), data.backdrop && Backdrop.decode(data.backdrop)]);
  const playback = new Playback(runtime, effect, data.seconds);
  const stage = new Stage(playback.takes, survey(runtime, effect, data.seconds), backdrop, {
    alone: null,
    color: data.background,
    hasBackdrop: backdrop !== null,
    zoom: backdrop ? 'backdrop' : 'effect',
  });
  stage.renderer.setAtlas(effect, atlas);
  addVariantControls(stage, playback.takes);
  addGroundControls(stage);
  addZoomControl(stage);
  animate(playback, stage, new Transport(playback, effect.triggers));
  message.hidden = true;
  byId('controls', HTMLElement).hidden = false;
}

document.documentElement.lang = WORDS.language;
message.textContent = '';
start().catch((error: unknown) => {
  message.textContent = `${WORDS.failed} ${error instanceof Error ? error.message : String(error)}`;
  throw error;
});
