// Mote in PixiJS 8, with the WebGL or the WebGPU renderer.
import {
  checkExtension,
  type ContainerOptions,
  type DestroyOptions,
  DOMAdapter,
  ExtensionType,
  type LoaderParser,
  multiplyColors,
  RenderContainer,
  type Renderer,
  Ticker,
  UPDATE_PRIORITY,
} from 'pixi.js';

import type { Effect } from './effect.js';
import { BYTES_PER_VERTEX } from './frame.js';
import { FrameMesh } from './pixi_mesh.js';
import { addAtlas, color, destroyReleasedAtlases, matrix } from './pixi_shader.js';
import type { Pool } from './pool.js';
import type { Runtime } from './runtime.js';
import { View } from './view.js';

/** Makes an effect ready to draw, from the bytes of a .motefx. Its texture goes at the first draw after its release. */
export async function loadEffect(runtime: Runtime, bytes: ArrayBuffer | Uint8Array, name?: string): Promise<Effect> {
  const effect = runtime.load(bytes, name);
  try {
    await addAtlas(effect);
  } catch (error) {
    effect.release();
    throw error;
  }
  return effect;
}

/** After `extensions.add(moteLoader(runtime))`, Assets loads and unloads .motefx files as Effects. */
export function moteLoader(runtime: Runtime): LoaderParser<Effect> {
  return {
    extension: ExtensionType.LoadParser,
    id: 'mote',
    name: 'mote', // eslint-disable-line @typescript-eslint/no-deprecated -- its type still asks for it
    test: (url) => checkExtension(url, '.motefx'),
    async load<T>(url: string): Promise<T | Effect> {
      const response = await DOMAdapter.get().fetch(url);
      if (!response.ok) throw new Error(`${url}: HTTP ${String(response.status)} ${response.statusText}`);
      return loadEffect(runtime, await response.arrayBuffer(), url);
    },
    unload(effect): void {
      effect.release();
      destroyReleasedAtlases();
    },
  };
}

export interface MoteViewOptions extends ContainerOptions {
  runtime: Runtime;
  /** How many it has room for. */
  particles: number;
  /** What steps it; by default, Ticker.shared. With null, call `update`. */
  ticker?: Ticker | null;
}

/** Plays any number of effects, at one place in the drawing order, in its own coordinates. */
export class MoteView extends RenderContainer {
  /** Plays, moves, fires and stops the copies, and reports their events. */
  readonly pool: Pool;
  private readonly ticker: Ticker | null;
  private readonly mesh = new FrameMesh();
  private readonly colors = new View();

  constructor({ runtime, particles, ticker = Ticker.shared, ...options }: MoteViewOptions) {
    super({ label: 'Mote', ...options });
    this.pool = runtime.createPool({ particles, yIsDown: true });
    this.ticker = ticker;
    // After the game's own listeners have moved the copies, and before the application renders.
    ticker?.add(this.onTick, undefined, UPDATE_PRIORITY.LOW + 1);
  }

  update(seconds: number): void {
    this.onViewUpdate(); // first, as a listener to the pool may destroy this
    this.pool.step(seconds);
  }

  override render(renderer: Renderer): void {
    destroyReleasedAtlases();
    const frame = this.pool.draw();
    if (frame.quadCount === 0) return;

    const world = renderer.globalUniforms.globalUniformData;
    matrix.appendFrom(this.groupTransform, world.worldTransformMatrix);
    matrix.translate(-world.offset.x, -world.offset.y).prepend(world.projectionMatrix);
    const bgr = multiplyColors(this.groupColorAlpha & 0xffffff, world.worldColor & 0xffffff);
    this.colors.tint = ((bgr & 255) << 16) | (bgr & 0xff00) | (bgr >> 16);
    this.colors.alpha = (this.groupAlpha * (world.worldColor >>> 24)) / 255;

    this.mesh.upload(frame);
    for (let i = 0; i < frame.batchCount; i++) {
      const batch = frame.batch(i);
      this.colors.writeColor(batch.blendSource, color);
      this.mesh.draw(renderer, batch);
    }
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.ticker?.remove(this.onTick);
    this.pool.destroy();
    this.mesh.destroy();
    super.destroy(options);
  }

  // Only filters, culling and the game ask for these.
  protected override updateBounds(): void {
    const { floats, quadCount } = this.pool.draw();
    const bounds = this._bounds.clear();
    for (let at = 0; at < quadCount * BYTES_PER_VERTEX; at += BYTES_PER_VERTEX / 4) {
      const x = floats[at] ?? 0;
      const y = floats[at + 1] ?? 0;
      bounds.minX = Math.min(bounds.minX, x);
      bounds.maxX = Math.max(bounds.maxX, x);
      bounds.minY = Math.min(bounds.minY, y);
      bounds.maxY = Math.max(bounds.maxY, y);
    }
    if (quadCount === 0) bounds.set(0, 0, 0, 0);
  }

  private readonly onTick = (ticker: Ticker): void => {
    this.update(ticker.deltaMS / 1000);
  };
}
