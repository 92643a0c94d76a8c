import { type Copy, type Effect, NO_COPY, type Pool, type Runtime } from '../src/core.js';

export const FRAMES_A_SECOND = 60;

// A pool takes memory only for what plays, so this is no more than a limit.
export const ANY_NUMBER_OF_PARTICLES = 100_000_000;
const REST_SECONDS = 0.4; // before a one-shot repeats
const LAST_FRAME = 120 * FRAMES_A_SECOND; // of an endless effect, since a seek replays all before it

/** One variant, playing by itself. */
export interface Take {
  /** '' for the original. */
  readonly variant: string;
  readonly pool: Pool;
  copy: Copy;
}

interface Firing {
  readonly trigger: string;
  readonly frame: number;
}

/** Plays all of an effect's variants in step. Triggers are remembered, so that one can scrub to and fro over them. */
export class Playback {
  readonly takes: readonly Take[];
  isPlaying = true;
  speed = 1;
  /** In frames. It grows when the effect plays on past it. */
  length: number;

  private readonly firstLength: number;
  private position = 0; // frames
  private rested = 0; // s
  private firings: Firing[] = []; // in order of time
  private fired = 0; // how many of them the copies have had

  constructor(
    runtime: Runtime,
    private readonly effect: Effect,
    seconds: number,
  ) {
    this.takes = ['', ...effect.variants].map((variant) => ({
      variant,
      pool: runtime.createPool({ particles: ANY_NUMBER_OF_PARTICLES }),
      copy: NO_COPY,
    }));
    this.firstLength = Math.min(Math.max(Math.ceil(seconds * FRAMES_A_SECOND), 1), LAST_FRAME);
    this.length = this.firstLength;
    this.rewind();
  }

  get frame(): number {
    return Math.round(this.position);
  }

  hasFired(trigger: string): boolean {
    for (let i = 0; i < this.fired; i++) if (this.firings[i]?.trigger === trigger) return true;
    return false;
  }

  /** Forgets the triggers too. */
  restart(): void {
    this.firings = [];
    this.length = this.firstLength;
    this.rewind();
  }

  seek(wanted: number): void {
    const frame = Math.min(Math.max(wanted, 0), this.length);
    if (frame < this.frame) this.rewind();
    for (let next = this.firings[this.fired]; next && next.frame <= frame; next = this.firings[++this.fired]) {
      this.seekCopies(next.frame);
      for (const { pool, copy } of this.takes) pool.fire(copy, next.trigger);
    }
    this.seekCopies(frame);
  }

  /** Now, in place of any that were fired later. */
  fire(trigger: string): void {
    this.firings.splice(this.fired, Infinity, { trigger, frame: this.frame });
    this.seek(this.frame);
  }

  advance(seconds: number): void {
    if (!this.isPlaying) return;
    if (this.isOver()) {
      this.rested += seconds;
      if (this.rested > REST_SECONDS) this.restart();
      return;
    }
    const position = this.position + seconds * this.speed * FRAMES_A_SECOND;
    if (this.effect.isEndless && position > this.length) this.length += this.firstLength;
    this.length = Math.max(this.length, Math.round(position));
    if ((this.firings[this.fired]?.frame ?? Infinity) <= position) {
      this.seek(Math.round(position));
    } else {
      for (let i = 0; i < this.takes.length; i++) this.takes[i]?.pool.step(seconds * this.speed);
      this.position = position;
    }
  }

  private isOver(): boolean {
    return this.position >= LAST_FRAME || !this.takes.some(isAlive);
  }

  private rewind(): void {
    for (const take of this.takes) {
      take.pool.clearAll();
      take.copy = take.pool.play(this.effect, 0, 0, take.variant);
      take.pool.setSeed(take.copy, 0);
    }
    this.position = this.rested = this.fired = 0;
  }

  private seekCopies(frame: number): void {
    for (const { pool, copy } of this.takes) pool.seek(copy, frame / FRAMES_A_SECOND);
    this.position = frame;
  }
}

function isAlive(take: Take): boolean {
  return take.pool.isPlaying(take.copy);
}
