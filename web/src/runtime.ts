import { Effect } from './effect.js';
import { Module, type RuntimeExports } from './module.js';
import { Pool } from './pool.js';

export interface PoolOptions {
  /** For all copies together. A copy takes `effect.particles` of them, and memory only while it is needed. */
  particles: number;
  /** The axis of the game's coordinates. An effect is upright in either. */
  yIsDown?: boolean;
}

/** Mote's simulator. A game needs one. */
export class Runtime {
  private readonly module: Module;
  private readonly effects = new Map<number, Effect>();

  /** For a host that instantiates mote.wasm or mote-simd.wasm itself. They import nothing. */
  constructor(exports: object) {
    this.module = new Module(exports as RuntimeExports);
  }

  /** The bytes of a .motefx, which are not needed afterwards. Throws LoadError, with `name` in its message. */
  load(bytes: ArrayBuffer | Uint8Array, name = 'The effect'): Effect {
    return new Effect(this.module, this.effects, ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), name);
  }

  createPool({ particles, yIsDown = false }: PoolOptions): Pool {
    return new Pool(this.module, this.effects, particles, yIsDown);
  }
}
