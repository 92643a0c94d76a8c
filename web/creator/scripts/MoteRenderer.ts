// Hands quads to the engine's 2D renderer, by the route that its Spine and DragonBones components take.

/* eslint-disable @typescript-eslint/no-deprecated -- Creator has no public way for a script to draw its own quads. */
import { _decorator, BaseRenderData, Director, director, type gfx, Mat4, type Texture2D, UIRenderer } from 'cc';
import { NATIVE } from 'cc/env';

import { emptyMeshes, type Mesh, meshFor } from './mote-meshes';
import type { Frame } from './mote-runtime';
import { type Style, styleOf } from './mote-styles';

const { ccclass } = _decorator;

// The engine exports neither these classes nor their enums.
type Entity = UIRenderer['renderEntity'];
type DrawInfo = BaseRenderData['renderDrawInfo'];
const DYNAMIC_ENTITY = 1;
// eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment
const MIDDLEWARE_DRAW: BaseRenderData['drawInfoType'] = 2;

/** Stands for a texture with another sampler than its own, since one atlas may need both filters. */
class SampledTexture {
  texture!: Texture2D;
  sampler!: gfx.Sampler;

  getGFXTexture(): gfx.Texture | null {
    return this.texture.getGFXTexture();
  }

  getGFXSampler(): gfx.Sampler {
    return this.sampler;
  }

  getHash(): number {
    return this.texture.getHash();
  }
}

const sampled = new SampledTexture();

/** The base of MoteEffect. It is of no use on a node by itself. */
@ccclass('MoteRenderer')
export abstract class MoteRenderer extends UIRenderer {
  // The native engine walks the scene without calling scripts, so these list their draws just before it does.
  private static readonly enabledOnNative: MoteRenderer[] = [];

  /** From the coordinates of the quads. */
  protected readonly toWorld = new Mat4();

  private readonly drawInfos: DrawInfo[] = [];
  private drawCount = 0;

  private static readonly listNativeDraws = (): void => {
    emptyMeshes();
    const all = MoteRenderer.enabledOnNative;
    for (let i = 0; i < all.length; i++) all[i].listDraws();
  };

  /** Called once for each frame that is drawn, also while the game is paused. Null if there is nothing to show. */
  protected abstract drawFrame(): Frame | null;
  protected abstract get texture(): Texture2D | null;

  override onEnable(): void {
    super.onEnable();
    if (NATIVE && MoteRenderer.enabledOnNative.push(this) === 1) {
      director.on(Director.EVENT_BEFORE_DRAW, MoteRenderer.listNativeDraws);
    }
  }

  override onDisable(): void {
    super.onDisable();
    const all = MoteRenderer.enabledOnNative;
    const index = all.indexOf(this);
    if (index < 0) return;
    all.splice(index, 1);
    if (all.length === 0) director.off(Director.EVENT_BEFORE_DRAW, MoteRenderer.listNativeDraws);
  }

  protected override createRenderEntity(): Entity {
    const entity = super.createRenderEntity();
    return NATIVE ? new (entity.constructor as new (type: number) => Entity)(DYNAMIC_ENTITY) : entity;
  }

  // The base class also asks the colour's alpha, and with no assembler it would not ask again when that changes.
  protected override _canRender(): boolean {
    return this.enabled;
  }

  protected override _render(): void {
    const { texture } = this;
    const frame = texture?.isValid ? this.drawFrame() : null;
    if (!texture || !frame) return;
    const custom = this.customMaterial && this.getRenderMaterial(0);
    for (let i = 0; i < frame.batchCount; i++) {
      const batch = frame.batch(i);
      const style = styleOf(batch, custom);
      for (let done = 0; done < batch.quadCount; ) {
        const mesh = meshFor(style);
        const quads = Math.min(batch.quadCount - done, mesh.room);
        const firstIndex = mesh.add(frame, batch.firstQuad + done, quads, this.toWorld);
        if (NATIVE) this.listDraw(mesh, firstIndex, 6 * quads, texture, style);
        else this.commitDraw(mesh, firstIndex, 6 * quads, texture, style);
        done += quads;
      }
    }
  }

  private commitDraw(mesh: Mesh, firstIndex: number, indexCount: number, texture: Texture2D, style: Style): void {
    sampled.texture = texture;
    sampled.sampler = style.sampler;
    const asTexture = sampled as unknown as Texture2D;
    this.batcher.commitMiddleware(this, mesh.buffer, firstIndex, indexCount, asTexture, style.material, true);
  }

  private listDraws(): void {
    const before = this.drawCount;
    this.drawCount = 0;
    this._render();
    // A draw of no indices would still be a draw call.
    for (let i = this.drawCount; i < before; i++) this.renderEntity.removeDynamicRenderDrawInfo();
  }

  private listDraw(mesh: Mesh, firstIndex: number, indexCount: number, texture: Texture2D, style: Style): void {
    const index = this.drawCount++;
    if (index === this.drawInfos.length) {
      const data = new BaseRenderData();
      data.initRenderDrawInfo(this, MIDDLEWARE_DRAW); // which also gives it to the entity
      this.drawInfos.push(data.renderDrawInfo);
    }
    const info = this.drawInfos[index];
    if (index === this.renderEntity.renderDrawInfoArr.length) this.renderEntity.addDynamicRenderDrawInfo(info);
    info.setAccAndBuffer(mesh.accessorId, mesh.bufferId);
    info.setIndexOffset(firstIndex);
    info.setIBCount(indexCount);
    info.setTexture(texture.getGFXTexture());
    info.setSampler(style.sampler);
    info.setMaterial(style.material);
  }
}
