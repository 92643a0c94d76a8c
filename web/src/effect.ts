import type { Module } from './module.js';

const FAULTS = ['not-an-effect', 'newer', 'damaged'] as const;

export type LoadFault = (typeof FAULTS)[number];

/** The bytes are no effect that this runtime can play. The message says why, and what to do. */
export class LoadError extends Error {
  override readonly name = 'LoadError';

  constructor(
    readonly fault: LoadFault,
    message: string,
  ) {
    super(message);
  }
}

function loadInto(module: Module, bytes: Uint8Array, name: string): number {
  const answer = module.store(new Uint8Array(4));
  const stored = module.store(bytes);
  const result = module.c.moteLoad(stored, bytes.length, answer);
  const address = module.word(answer);
  module.c.free(stored);
  module.c.free(answer);
  const fault = FAULTS[result - 1];
  if (fault) throw new LoadError(fault, `${name}: ${module.textAt(module.c.moteResultText(result))}`);
  return address;
}

/** A loaded .motefx. Any number of copies of it can play, in any pools of its runtime. */
export class Effect {
  /** A PNG with all its textures. Upload the pixels as they are, with no multiplying by alpha. */
  readonly atlas: Uint8Array;
  readonly atlasWidth: number;
  readonly atlasHeight: number;
  /** How much of a pool one copy takes. */
  readonly particles: number;
  /** Until its last particle dies, if no phase loops; 0 if that is never. */
  readonly seconds: number;
  /** The point of the editor's stage by which a game places it; y is up. */
  readonly anchorX: number;
  readonly anchorY: number;
  /** It plays until it is stopped, or its triggers are fired. */
  readonly isEndless: boolean;
  /** How many it has below the full effect. */
  readonly qualityLevels: number;

  readonly variants: readonly string[];
  readonly triggers: readonly string[];
  readonly parameters: readonly string[];
  readonly markers: readonly string[];
  readonly layers: readonly string[];

  /** @internal 0 once it is released. */
  address: number;

  /** @internal */
  constructor(
    private readonly module: Module,
    private readonly loaded: Map<number, Effect>,
    bytes: Uint8Array,
    name: string,
  ) {
    this.address = loadInto(module, bytes, name);
    const info = module.c.moteInfo(this.address) >>> 0;
    this.atlas = module.copyOf(module.word(info), module.word(info + 4));
    this.atlasWidth = module.word(info + 8);
    this.atlasHeight = module.word(info + 12);
    this.particles = module.word(info + 16);
    this.seconds = module.float(info + 20);
    this.anchorX = module.float(info + 24);
    this.anchorY = module.float(info + 28);
    this.isEndless = module.memory.getUint8(info + 32) !== 0;
    this.qualityLevels = module.word(info + 36);
    this.variants = this.names(0);
    this.triggers = this.names(1);
    this.parameters = this.names(2);
    this.markers = this.names(3);
    this.layers = this.names(4);
    loaded.set(this.address, this);
  }

  get isReleased(): boolean {
    return this.address === 0;
  }

  /** Frees its memory. Its copies end, in every pool. */
  release(): void {
    this.module.c.moteRelease(this.address);
    this.loaded.delete(this.address);
    this.address = 0;
  }

  private names(kind: number): string[] {
    const names: string[] = [];
    for (;;) {
      const address = this.module.c.moteName(this.address, kind, names.length) >>> 0;
      if (address === 0) return names;
      names.push(this.module.learnName(address));
    }
  }
}
