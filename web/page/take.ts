import type { Copy, Effect, Pool, Runtime } from '../src/core.js';
import type { PreviewPath } from './data.js';

export const FRAMES_A_SECOND = 60;

// A pool takes memory only for what plays, so this is no more than a limit.
const ANY_NUMBER_OF_PARTICLES = 100_000_000;

/** Some of the effect's layers, which the page moves together. All parts have the same variants and triggers. */
export interface Part {
  readonly effect: Effect;
  readonly path: PreviewPath | null;
}

export type Parts = readonly [Part, ...Part[]];

/** One variant, played with the editor's random numbers and along its preview paths. */
export class Take {
  readonly pool: Pool;
  private readonly hasPaths: boolean;
  private copies: Copy[] = []; // one a part

  constructor(
    runtime: Runtime,
    private readonly parts: Parts,
    /** '' for the original. */
    readonly variant: string,
  ) {
    this.pool = runtime.createPool({ particles: ANY_NUMBER_OF_PARTICLES });
    this.hasPaths = parts.some((part) => part.path);
    this.rewind();
  }

  get isPlaying(): boolean {
    return this.copies.some((copy) => this.pool.isPlaying(copy));
  }

  rewind(): void {
    const { pool } = this;
    pool.clearAll();
    this.copies = this.parts.map(({ effect, path }) => {
      const copy = pool.play(effect, 0, 0, this.variant);
      pool.setSeed(copy, 0);
      if (path) pool.teleport(copy, ...placeOn(path, 0));
      return copy;
    });
    pool.step(0); // which starts them there
  }

  fire(trigger: string): void {
    for (const copy of this.copies) this.pool.fire(copy, trigger);
  }

  /** From the frame that it is at to a later one. Either may be between two. */
  play(from: number, to: number): void {
    this.copies.forEach((copy, i) => {
      const path = this.parts[i]?.path;
      if (path) this.pool.move(copy, ...placeOn(path, to));
    });
    this.pool.step((to - from) / FRAMES_A_SECOND);
  }

  /** The same between whole frames, however far apart. */
  skip(from: number, to: number): void {
    if (this.hasPaths) for (let frame = from; frame < to; frame++) this.play(frame, frame + 1);
    else for (const copy of this.copies) this.pool.seek(copy, to / FRAMES_A_SECOND);
  }
}

function placeOn({ shape, radius, angleDeg, period, stepRate }: PreviewPath, frame: number): [number, number] {
  // A layer takes each of its steps as it begins, with the place at its end.
  const seconds = Math.ceil((frame * stepRate) / FRAMES_A_SECOND - 0.25) / stepRate;
  const phase = Math.abs(period) < 1e-6 ? 0 : (2 * Math.PI * seconds) / period;
  const angle = (angleDeg * Math.PI) / 180 + (shape === 'circle' ? phase : 0);
  const reach = shape === 'circle' ? radius : radius * Math.sin(phase);
  return [reach * Math.cos(angle), reach * Math.sin(angle)];
}
