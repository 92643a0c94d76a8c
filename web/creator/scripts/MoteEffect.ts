// The component that plays an effect.

import {
  _decorator,
  BufferAsset,
  type Color,
  Enum,
  EventHandler,
  Mat4,
  Node,
  Texture2D,
  UIOpacity,
  UIRenderer,
  type Vec2,
  Vec3,
  warn,
} from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';

import { type LoadedEffect, loadedEffectOf } from './mote-library';
import { type EffectEvent, type Frame, NO_COPY, type Pool } from './mote-runtime';
import { MoteRenderer } from './MoteRenderer';

const { ccclass, disallowMultiple, executeInEditMode, menu, playOnFocus, property } = _decorator;

export enum MoteSpace {
  /** Particles stay where they were emitted, so a moving node leaves a trail. */
  World,
  /** They move and turn with the node. */
  Local,
}

/** The names to give `node.on`. Each listener gets a MoteEvent. */
export enum MoteEventType {
  Arrival = 'mote-arrival',
  Marker = 'mote-marker',
  Collision = 'mote-collision',
  Finished = 'mote-finished',
}

/** It is reused for the next event, so copy what you keep. */
export interface MoteEvent {
  source: MoteEffect;
  /** Of the marker, or of the particle's layer. */
  name: string;
  readonly worldPosition: Vec3;
  /** Into the edge, in a collision. */
  speed: number;
}

// Scratch space. On native, a node's worldMatrix and the like make a new object each time.
const point = new Vec3();
const matrix = new Mat4();

// The engine works this out too, but the native one does not tell scripts.
function opacityOf(node: Node): number {
  let opacity = 1;
  for (let each: Node | null = node; each; each = each.parent) {
    const fader = each.getComponent(UIOpacity);
    if (fader?.enabled) opacity *= fader.opacity / 255;
    const renderer = each.getComponent(UIRenderer);
    if (renderer) opacity *= renderer.color.a / 255;
  }
  return opacity;
}

@ccclass('MoteEffect')
@menu('Effects/MoteEffect')
@disallowMultiple
@executeInEditMode
@playOnFocus
export class MoteEffect extends MoteRenderer {
  /** For all effects: 0 is the full one, and 1 and up are its cheaper quality levels. One with fewer plays its last. */
  static quality = 0;

  @property({ type: BufferAsset, tooltip: 'The file that Mote exported as NAME-effect.bin.' })
  effect: BufferAsset | null = null;

  @property({ type: Texture2D, tooltip: 'The texture of the image that Mote exported as NAME-atlas.png.' })
  atlas: Texture2D | null = null;

  @property({ tooltip: 'Plays from the start whenever it is enabled, also when its node comes out of a pool.' })
  playOnLoad = true;

  @property({ tooltip: 'Destroys the node when the effect is over. Leave it off for a node that goes into a pool.' })
  removeWhenFinished = false;

  @property({ tooltip: 'The name of one of the variants of the effect. Empty for the original.' })
  variant = '';

  @property({ range: [0, 16, 0.05], tooltip: '1 is as in Mote, 2 is twice as fast, and 0 stands still.' })
  speed = 1;

  @property({ tooltip: 'Each play has other random numbers.' })
  randomSeed = true;

  @property({
    step: 1,
    tooltip: 'Each play has these random numbers. 0 gives those that Mote shows.',
    visible(this: MoteEffect): boolean {
      return !this.randomSeed;
    },
  })
  seed = 0;

  @property({
    type: Enum(MoteSpace),
    tooltip: 'World: particles stay behind when the node moves. Local: they move and turn with it.',
  })
  space = MoteSpace.World;

  @property({ type: Node, tooltip: 'Layers with Fly to target fly to this node, and follow it as it moves.' })
  target: Node | null = null;

  @property({ tooltip: 'Plays in the scene editor while the node is selected.' })
  preview = true;

  @property({ type: [EventHandler], tooltip: 'Called for each particle that reaches the target.' })
  arrivalEvents: EventHandler[] = [];

  @property({ type: [EventHandler], tooltip: 'Called when the timeline passes a marker.' })
  markerEvents: EventHandler[] = [];

  @property({ type: [EventHandler], tooltip: 'Called for each particle that hits a floor or a wall.' })
  collisionEvents: EventHandler[] = [];

  @property({ type: [EventHandler], tooltip: 'Called when the last particle has died.' })
  finishedEvents: EventHandler[] = [];

  /** It stands still, and is drawn. */
  paused = false;

  // These three are set while it plays.
  private loaded: LoadedEffect | null = null;
  private pool: Pool | null = null;
  private copy = NO_COPY;

  // What the copy has been told.
  private isPlaced = false;
  private readonly placedBy = new Mat4();
  private playingVariant = '';
  private playingSpace = MoteSpace.World;
  private playingSeed: number | null = null;

  private isAwake = false;
  private playsOnWaking = false;
  private isSelected = false;
  private targetPoint: Vec3 | null = null;
  private readonly parameters = new Map<string, Vec3>();
  private readonly event: MoteEvent = { source: this, name: '', worldPosition: new Vec3(), speed: 0 };

  /** From `play` until its last particle dies, also while it is paused. */
  get isPlaying(): boolean {
    return this.pool !== null || this.playsOnWaking;
  }

  /** Seconds since it started. */
  get time(): number {
    return this.pool?.time(this.copy) ?? 0;
  }

  get particleCount(): number {
    return this.placedPool()?.liveParticles ?? 0;
  }

  /** From the start. If the component is not enabled, it plays once it is. */
  play(): void {
    this.paused = false;
    this.begin();
  }

  /** It emits no more, and finishes when its last particle dies. */
  stop(): void {
    this.playsOnWaking = false;
    this.placedPool()?.stop(this.copy);
  }

  /** It ends at once, with no event. */
  clear(): void {
    if (this.pool) this.loaded?.takeBack(this.pool);
    this.loaded = null;
    this.pool = null;
    this.copy = NO_COPY;
    this.playsOnWaking = false;
  }

  pause(): void {
    this.paused = true;
  }

  resume(): void {
    this.paused = false;
  }

  /** Goes to that time since its start, with no events. */
  seek(seconds: number): void {
    this.placedPool()?.seek(this.copy, seconds);
  }

  /** Ends the phase that loops until this trigger. */
  fire(trigger: string): void {
    if (this.loaded && this.has('trigger', trigger, this.loaded.effect.triggers)) {
      this.placedPool()?.fire(this.copy, trigger);
    }
  }

  /** A number, a point of Mote's stage, or a colour. It holds for later plays too. */
  setParameter(name: string, value: number | Readonly<Vec2> | Readonly<Color>): void {
    const numbers = this.parameters.get(name) ?? new Vec3();
    if (typeof value === 'number') numbers.set(value, 0, 0);
    else if ('r' in value) numbers.set(value.r / 255, value.g / 255, value.b / 255);
    else numbers.set(value.x, value.y, 0);
    this.parameters.set(name, numbers);
    this.sendParameter(numbers, name);
  }

  /** Where particles fly to: a node, or a position in the world. Null gives later plays the effect's own target. */
  setTarget(target: Node | Readonly<Vec3> | null): void {
    this.target = target instanceof Node ? target : null;
    this.targetPoint = target && !(target instanceof Node) ? (this.targetPoint ?? new Vec3()).set(target) : null;
  }

  /** Call it after making the node jump, and nothing is emitted along the way. */
  teleport(): void {
    if (!this.isPlaced || this.playingSpace === MoteSpace.Local) return;
    const { x, y } = this.node.getWorldPosition(point);
    this.pool?.teleport(this.copy, x, y);
  }

  override onEnable(): void {
    super.onEnable();
    this.isAwake = true;
    if (!EDITOR_NOT_IN_PREVIEW && (this.playOnLoad || this.playsOnWaking)) this.play();
  }

  override onDisable(): void {
    super.onDisable();
    this.isAwake = false;
    this.clear();
  }

  override onFocusInEditor(): void {
    this.isSelected = true;
  }

  override onLostFocusInEditor(): void {
    this.isSelected = false;
    this.clear();
  }

  // Late, so that scripts, tweens and animations have moved the node.
  protected override lateUpdate(seconds: number): void {
    if (EDITOR_NOT_IN_PREVIEW) {
      if (!this.preview || !this.isSelected) this.clear();
      else if (!this.pool && this.atlas) this.play();
    }
    this.followFields();
    const pool = this.placedPool();
    if (!pool || this.paused) return;
    pool.setQuality(MoteEffect.quality);
    pool.setSpeed(this.copy, this.speed);
    pool.step(seconds);
  }

  protected override get texture(): Texture2D | null {
    return this.atlas;
  }

  protected override drawFrame(): Frame | null {
    const pool = this.placedPool();
    if (!pool) return null;
    const { color } = this;
    pool.tint(this.copy, color.r / 255, color.g / 255, color.b / 255);
    pool.fade(this.copy, opacityOf(this.node));
    return pool.draw();
  }

  private get fixedSeed(): number | null {
    return this.randomSeed ? null : this.seed;
  }

  private begin(): void {
    this.clear();
    this.playsOnWaking = !this.isAwake;
    const loaded = this.isAwake && this.effect?.isValid ? loadedEffectOf(this.effect, this.node.name) : null;
    if (!loaded) return;
    if (!this.atlas) warn(`Mote: the node "${this.node.name}" has no Atlas, so its effect cannot be seen.`);

    const pool = loaded.lendPool();
    const hasVariant = this.variant === '' || this.has('variant', this.variant, loaded.effect.variants);
    this.loaded = loaded;
    this.pool = pool;
    pool.setQuality(MoteEffect.quality);
    this.copy = pool.play(loaded.effect, 0, 0, hasVariant ? this.variant : '');
    this.playingVariant = this.variant;
    this.playingSpace = this.space;
    this.playingSeed = this.fixedSeed;
    this.isPlaced = false;
    pool.onEvent = this.onPoolEvent;
    pool.setSeed(this.copy, this.playingSeed ?? Math.floor(Math.random() * 1e9));
    this.parameters.forEach(this.sendParameter);
  }

  private followFields(): void {
    const { loaded } = this;
    if (!loaded) return;
    const hasAsset = loaded.asset === this.effect && loaded.asset.isValid;
    if (!hasAsset || this.playingSpace !== this.space || this.playingSeed !== this.fixedSeed) {
      this.begin();
    } else if (this.playingVariant !== this.variant) {
      this.playingVariant = this.variant;
      if (this.variant === '' || this.has('variant', this.variant, loaded.effect.variants)) {
        this.placedPool()?.setVariant(this.copy, this.variant);
      }
    }
  }

  /** Null unless it plays. The copy is placed only when it is needed, as a node is often moved after it is enabled. */
  private placedPool(): Pool | null {
    const { pool } = this;
    if (!pool) return null;
    const world = this.node.getWorldMatrix(matrix);
    if (!this.isPlaced || !this.placedBy.strictEquals(world)) {
      this.placedBy.set(world);
      if (this.playingSpace === MoteSpace.Local) this.toWorld.set(world);
      else this.placeInWorld(pool, world);
      this.isPlaced = true;
    }
    this.aim(pool);
    return pool;
  }

  // From the matrix, since the node's world scale and rotation lose a mirror that is above a turn.
  private placeInWorld(pool: Pool, world: Readonly<Mat4>): void {
    const { m00, m01, m04, m05, m12, m13, m14 } = world;
    const turnRad = Math.atan2(m01, m00);
    const cos = Math.cos(turnRad);
    const sin = Math.sin(turnRad);
    pool.turn(this.copy, (-turnRad * 180) / Math.PI);
    pool.scale(this.copy, m00 * cos + m01 * sin, m05 * cos - m04 * sin);
    if (this.isPlaced) pool.move(this.copy, m12, m13);
    else pool.carry(this.copy, m12, m13);
    this.toWorld.identity().m14 = m14;
  }

  private aim(pool: Pool): void {
    let target = this.target?.isValid ? this.target.getWorldPosition(point) : this.targetPoint;
    if (!target) return;
    if (this.playingSpace === MoteSpace.Local) {
      target = Vec3.transformMat4(point, target, Mat4.invert(matrix, this.toWorld));
    }
    pool.setTarget(this.copy, target.x, target.y);
  }

  private has(kind: string, name: string, names: readonly string[]): boolean {
    if (names.indexOf(name) >= 0) return true;
    const known = names.length > 0 ? names.join(', ') : 'none';
    warn(`Mote: the effect on the node "${this.node.name}" has no ${kind} "${name}". It has: ${known}.`);
    return false;
  }

  private readonly sendParameter = (numbers: Readonly<Vec3>, name: string): void => {
    if (this.loaded && this.has('parameter', name, this.loaded.effect.parameters)) {
      this.pool?.setParameter(this.copy, name, numbers.x, numbers.y, numbers.z);
    }
  };

  private readonly onPoolEvent = (happened: Readonly<EffectEvent>): void => {
    // A listener may have ended the copy, and its pool may have been lent again.
    if (happened.copy !== this.copy) return;
    const { kind } = happened;
    if (kind === 'finished') this.clear();
    if (EDITOR_NOT_IN_PREVIEW) return;

    const { event } = this;
    event.name = happened.name;
    event.speed = happened.speed;
    event.worldPosition.set(happened.x, happened.y, 0).transformMat4(this.toWorld);
    if (kind === 'arrival') this.announce(MoteEventType.Arrival, this.arrivalEvents);
    else if (kind === 'marker') this.announce(MoteEventType.Marker, this.markerEvents);
    else if (kind === 'collision') this.announce(MoteEventType.Collision, this.collisionEvents);
    else this.announce(MoteEventType.Finished, this.finishedEvents);
    if (kind === 'finished' && this.removeWhenFinished && !this.isPlaying) this.node.destroy();
  };

  private announce(type: MoteEventType, handlers: EventHandler[]): void {
    if (handlers.length > 0) EventHandler.emitEvents(handlers, this.event);
    this.node.emit(type, this.event);
  }
}
