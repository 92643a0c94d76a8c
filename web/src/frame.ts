import type { Effect } from './effect.js';
import type { Module } from './module.js';

/** A vertex is x, y, u and v as floats, then red, green, blue and alpha as bytes. v is 0 at the atlas's top. */
export const BYTES_PER_VERTEX = 20;
export const BYTES_PER_QUAD = 4 * BYTES_PER_VERTEX;

const BYTES_PER_BATCH = 24;

/** One draw call: texel times vertex colour, with no culling. */
export interface Batch {
  /** Whose atlas it takes. */
  effect: Effect;
  firstQuad: number;
  quadCount: number;
  /** OpenGL's numbers. Normal and Additive layers alike are ONE, ONE_MINUS_SRC_ALPHA. */
  blendSource: number;
  blendDestination: number;
  /** Sample the nearest texel; otherwise filter linearly. */
  isNearest: boolean;
}

/** The triangles of that many quads. */
export function quadIndices(quads: number): Uint32Array {
  const corners = [0, 1, 2, 2, 1, 3];
  return new Uint32Array(6 * quads).map((_, i) => 4 * Math.floor(i / 6) + (corners[i % 6] ?? 0));
}

/** What a pool shows. It is reused, and looks into the runtime's memory: use it before the next call to that. */
export class Frame {
  quadCount = 0;
  /** Three views of the same vertices, four a quad. They may run on past the last quad. */
  bytes = new Uint8Array(0);
  floats = new Float32Array(0);
  words = new Uint32Array(0);
  batchCount = 0;
  private readonly batches: Batch[] = [];

  /** From 0 to batchCount - 1, back to front. */
  batch(index: number): Readonly<Batch> {
    const batch = this.batches[index];
    if (!batch || index >= this.batchCount) throw new RangeError(`There is no batch ${String(index)}.`);
    return batch;
  }

  /** @internal */
  read(module: Module, address: number, effects: ReadonlyMap<number, Effect>): void {
    const { memory } = module;
    this.quadCount = memory.getUint32(address + 4, true);
    this.viewVertices(memory.buffer, memory.getUint32(address, true));
    this.batchCount = memory.getUint32(address + 12, true);
    for (let i = 0, at = memory.getUint32(address + 8, true); i < this.batchCount; i++, at += BYTES_PER_BATCH) {
      const effect = effects.get(memory.getUint32(at, true));
      if (!effect) throw new Error('A pool has drawn an effect of another runtime.');
      const batch = (this.batches[i] ??= {
        effect,
        firstQuad: 0,
        quadCount: 0,
        blendSource: 0,
        blendDestination: 0,
        isNearest: false,
      });
      batch.effect = effect;
      batch.firstQuad = memory.getUint32(at + 4, true);
      batch.quadCount = memory.getUint32(at + 8, true);
      batch.blendSource = memory.getUint32(at + 12, true);
      batch.blendDestination = memory.getUint32(at + 16, true);
      batch.isNearest = memory.getUint8(at + 20) !== 0;
    }
  }

  private viewVertices(buffer: ArrayBufferLike, address: number): void {
    const needed = this.quadCount * BYTES_PER_QUAD;
    if (this.bytes.buffer === buffer && this.bytes.byteOffset === address && this.bytes.length >= needed) return;
    // With room to grow, so that views are seldom made.
    const length = Math.min(2 * needed, buffer.byteLength - address);
    this.bytes = new Uint8Array(buffer, address, length);
    this.floats = new Float32Array(buffer, address, length / 4);
    this.words = new Uint32Array(buffer, address, length / 4);
  }
}
