import type { Runtime } from '../src/core.js';
import { FRAMES_A_SECOND, type Parts, Take } from './take.js';

const REST_SECONDS = 0.4; // before a one-shot repeats
const LAST_FRAME = 120 * FRAMES_A_SECOND; // of an endless effect, since a seek replays all before it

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
  private hasPlayed = false; // since it was last rewound
  private rested = 0; // s
  private firings: Firing[] = []; // in order of time
  private fired = 0; // how many of them the copies have had

  constructor(
    runtime: Runtime,
    private readonly parts: Parts,
    seconds: number,
  ) {
    this.takes = ['', ...parts[0].effect.variants].map((variant) => new Take(runtime, parts, variant));
    this.firstLength = Math.min(Math.max(Math.ceil(seconds * FRAMES_A_SECOND), 1), LAST_FRAME);
    this.length = this.firstLength;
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
    // Play keeps the screen's time, and so may be off the editor's steps.
    if (frame < this.position || this.hasPlayed) this.rewind();
    for (let next = this.firings[this.fired]; next && next.frame <= frame; next = this.firings[++this.fired]) {
      this.skipTo(next.frame);
      for (const take of this.takes) take.fire(next.trigger);
    }
    this.skipTo(frame);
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
    if (position > this.length && this.parts.some((part) => part.effect.isEndless)) this.length += this.firstLength;
    this.length = Math.max(this.length, Math.round(position));
    if ((this.firings[this.fired]?.frame ?? Infinity) <= position) {
      this.seek(Math.round(position));
    } else {
      for (const take of this.takes) take.play(this.position, position);
      this.hasPlayed = true;
      this.position = position;
    }
  }

  private isOver(): boolean {
    return this.position >= LAST_FRAME || !this.takes.some((take) => take.isPlaying);
  }

  private rewind(): void {
    for (const take of this.takes) take.rewind();
    this.position = this.rested = this.fired = 0;
    this.hasPlayed = false;
  }

  private skipTo(frame: number): void {
    for (const take of this.takes) take.skip(this.position, frame);
    this.position = frame;
  }
}
