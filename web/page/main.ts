// The review page: one effect and its variants, over the backdrop.
import wasm from 'compiled/mote.wasm';

import { decodeAtlas } from '../src/atlas.js';
import { Runtime } from '../src/core.js';
import { Backdrop } from './backdrop.js';
import { fromBase64, type PartData, type ReviewData } from './data.js';
import { byId } from './dom.js';
import { survey } from './framing.js';
import { addGroundControls, addVariantControls, addZoomControl } from './look_controls.js';
import { Playback } from './playback.js';
import { Stage } from './stage.js';
import type { Part, Parts } from './take.js';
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
  const load = ({ effect, path }: PartData): Part => ({ effect: runtime.load(fromBase64(effect), data.name), path });
  const parts: Parts = [load(data.parts[0]), ...data.parts.slice(1).map(load)];
  const backdrop = data.backdrop && (await Backdrop.decode(data.backdrop));
  const playback = new Playback(runtime, parts, data.seconds);
  const atlases = await Promise.all(parts.map(async ({ effect }) => ({ effect, image: await decodeAtlas(effect) })));
  const stage = new Stage(playback.takes, survey(runtime, parts, data.seconds), backdrop, {
    alone: null,
    color: data.background,
    hasBackdrop: backdrop !== null,
    zoom: backdrop ? 'backdrop' : 'effect',
  });
  for (const { effect, image } of atlases) stage.renderer.setAtlas(effect, image);
  addVariantControls(stage, playback.takes);
  addGroundControls(stage);
  addZoomControl(stage);
  animate(playback, stage, new Transport(playback, parts[0].effect.triggers));
  message.hidden = true;
  byId('controls', HTMLElement).hidden = false;
}

document.documentElement.lang = WORDS.language;
message.textContent = '';
start().catch((error: unknown) => {
  message.textContent = `${WORDS.failed} ${error instanceof Error ? error.message : String(error)}`;
  throw error;
});
