import type { Effect } from './effect.js';
import { Frame } from './frame.js';
import type { Module, RuntimeExports } from './module.js';

/** One playing of an effect. Once it is over, anything that takes it does nothing. */
export type Copy = number & { readonly isCopy: true };

/** What `play` gives when it cannot. */
export const NO_COPY = 0 as Copy;

const EVENT_KINDS = ['collision', 'arrival', 'marker', 'finished'] as const;
const BYTES_PER_EVENT = 24;

/** It is reused for the next event, so copy what you keep. */
export interface EffectEvent {
  copy: Copy;
  /** A particle has hit an edge or reached its target; the timeline has passed a marker; or the copy is over. */
  kind: (typeof EVENT_KINDS)[number];
  /** Of the marker, or of the particle's layer. */
  name: string;
  x: number;
  y: number;
  /** Into the edge, in a collision. */
  speed: number;
}

/**
 * Plays many copies of any effects, with room for a fixed number of particles between them. Lengths are points and
 * times are seconds. A call with a number that is not finite does nothing.
 */
export class Pool {
  /** Called during `step`, for each event. It may play, change and clear copies. */
  onEvent: ((event: Readonly<EffectEvent>) => void) | null = null;

  private readonly c: RuntimeExports;
  private held: number;
  private readonly frame = new Frame();
  private readonly event: EffectEvent = { copy: NO_COPY, kind: 'finished', name: '', x: 0, y: 0, speed: 0 };

  /** @internal */
  constructor(
    private readonly module: Module,
    private readonly effects: ReadonlyMap<number, Effect>,
    particles: number,
    yIsDown: boolean,
  ) {
    this.c = module.c;
    this.held = this.c.moteCreatePool(particles, Number(yIsDown));
  }

  private get address(): number {
    if (this.held === 0) throw new Error('This pool has been destroyed.');
    return this.held;
  }

  /** Frees its memory. */
  destroy(): void {
    this.c.moteDestroyPool(this.held);
    this.held = 0;
  }

  /**
   * Gives NO_COPY if there is no such variant, or the effect alone is too large for the pool. If need be, the oldest
   * copies make room, and endless ones last. It starts at the next step or draw, so what is set before then holds from
   * its first particle.
   */
  play(effect: Effect, x: number, y: number, variant = ''): Copy {
    return this.c.motePlay(this.address, effect.address, this.module.addressOf(variant), x, y) as Copy;
  }

  /** Sets aside the memory of that many copies, ahead of their first play. */
  reserve(effect: Effect, copies: number, variant = ''): void {
    this.c.moteReserve(this.address, effect.address, this.module.addressOf(variant), copies);
  }

  /** The copies of `effect` go on as `newer`, from the same moment and with what the game has set. */
  swap(effect: Effect, newer: Effect): void {
    this.c.moteSwap(this.address, effect.address, newer.address);
  }

  /** 0 plays the full effects, and 1 and up their cheaper quality levels. An effect with fewer plays its last. */
  setQuality(level: number): void {
    if (level >= 0) this.c.moteSetQuality(this.address, Math.min(level, 255));
  }

  isPlaying(copy: Copy): boolean {
    return this.c.moteIsPlaying(this.address, copy) !== 0;
  }

  /** Moves the emitters, which emit along the way. Floors and attractors stay where the copy was started. */
  move(copy: Copy, x: number, y: number): void {
    this.c.moteMove(this.address, copy, x, y);
  }

  /** The same, with nothing emitted along the way. */
  teleport(copy: Copy, x: number, y: number): void {
    this.c.moteTeleport(this.address, copy, x, y);
  }

  /** Moves all of it, with its living particles, floors and attractors. */
  carry(copy: Copy, x: number, y: number): void {
    this.c.moteCarry(this.address, copy, x, y);
  }

  /** Clockwise from upright. It turns the emitters and what they emit from now on; gravity and floors stay level. */
  turn(copy: Copy, degrees: number): void {
    this.c.moteTurn(this.address, copy, degrees);
  }

  /** All of it, about where it is. A negative scale mirrors what it emits; down stays down. */
  scale(copy: Copy, x: number, y = x): void {
    this.c.moteScale(this.address, copy, x, y);
  }

  /** Multiplies its colours, by 0 to 1. */
  tint(copy: Copy, red: number, green: number, blue: number): void {
    this.c.moteTint(this.address, copy, red, green, blue);
  }

  /** From 0 to 1. */
  fade(copy: Copy, opacity: number): void {
    this.c.moteFade(this.address, copy, opacity);
  }

  pause(copy: Copy, isPaused = true): void {
    this.c.motePause(this.address, copy, isPaused ? 1 : 0);
  }

  /** From 0 to 16; 1 is as in the editor. */
  setSpeed(copy: Copy, speed: number): void {
    this.c.moteSetSpeed(this.address, copy, speed);
  }

  /** Goes to that time since its start, up to 600, with no events. Going back undoes later triggers and stops. */
  seek(copy: Copy, seconds: number): void {
    this.c.moteSeek(this.address, copy, seconds);
  }

  /** Since its start. */
  time(copy: Copy): number {
    return this.c.moteTime(this.address, copy);
  }

  /** It starts again, with these random numbers; 0 gives the editor's. Without it, each copy has others. */
  setSeed(copy: Copy, seed: number): void {
    this.c.moteSetSeed(this.address, copy, seed);
  }

  /** A number; x and y on the editor's stage; or red, green and blue, from 0 to 1. False if there is no such name. */
  setParameter(copy: Copy, name: string, first: number, second = 0, third = 0): boolean {
    return this.c.moteSetParameter(this.address, copy, this.module.addressOf(name), first, second, third) !== 0;
  }

  /** '' is the original. False if there is no such name. */
  setVariant(copy: Copy, variant: string): boolean {
    return this.c.moteSetVariant(this.address, copy, this.module.addressOf(variant)) !== 0;
  }

  /** Ends the phase that loops until this trigger. False if there is no such name. */
  fire(copy: Copy, trigger: string): boolean {
    return this.c.moteFire(this.address, copy, this.module.addressOf(trigger)) !== 0;
  }

  /** Where particles fly to, in the game's coordinates, in place of the effect's own target. */
  setTarget(copy: Copy, x: number, y: number): void {
    this.c.moteSetTarget(this.address, copy, x, y);
  }

  /** It emits no more, and is over when its last particle dies. */
  stop(copy: Copy): void {
    this.c.moteStop(this.address, copy);
  }

  /** At once, with no event. */
  clear(copy: Copy): void {
    this.c.moteClear(this.address, copy);
  }

  clearAll(): void {
    this.c.moteClearAll(this.address);
  }

  get liveParticles(): number {
    return this.c.moteLiveParticles(this.address);
  }

  /** Lets that much time pass, and at most a quarter of a second. */
  step(seconds: number): void {
    const count = this.c.moteStep(this.address, seconds);
    const first = this.c.moteEvents(this.address) >>> 0;
    const { event, module } = this;
    for (let i = 0; i < count && this.onEvent && this.held !== 0; i++) {
      const at = first + i * BYTES_PER_EVENT;
      const { memory } = module;
      event.copy = memory.getInt32(at, true) as Copy;
      event.kind = EVENT_KINDS[memory.getUint32(at + 4, true)] ?? 'finished';
      event.name = module.nameAt(memory.getUint32(at + 8, true));
      event.x = memory.getFloat32(at + 12, true);
      event.y = memory.getFloat32(at + 16, true);
      event.speed = memory.getFloat32(at + 20, true);
      this.onEvent(event);
    }
  }

  draw(): Frame {
    this.frame.read(this.module, this.c.moteDraw(this.address) >>> 0, this.effects);
    return this.frame;
  }
}
