// Draws frames with WebGL 1 or 2, and no engine.
import type { Effect } from './effect.js';
import { type Batch, BYTES_PER_QUAD, BYTES_PER_VERTEX, quadIndices } from './frame.js';
import type { View } from './view.js';
import { type Context, linkProgram } from './webgl_program.js';

export { type Transform, View } from './view.js';

/** An effect, or whatever else has a texture to draw. */
export type AtlasOwner = Pick<Effect, 'isReleased'>;

/** A Frame, or other quads in the same layout. */
export interface Quads {
  readonly bytes: Uint8Array;
  readonly quadCount: number;
  readonly batchCount: number;
  batch(index: number): Readonly<Omit<Batch, 'effect'> & { effect: AtlasOwner }>;
}

interface Atlas {
  readonly owner: AtlasOwner;
  /** Kept, to be uploaded again if the context is lost. */
  readonly image: TexImageSource;
  texture: WebGLTexture | null;
}

interface Resources {
  readonly program: WebGLProgram;
  readonly matrix: WebGLUniformLocation | null;
  readonly color: WebGLUniformLocation | null;
  readonly vertices: WebGLBuffer | null;
  readonly indices: WebGLBuffer | null;
  indexedQuads: number;
}

const BYTES_PER_INDEXED_QUAD = 6 * 4;

export class FrameRenderer {
  private resources: Resources | null = null;
  private readonly atlases: Atlas[] = [];
  private readonly color = new Float32Array(4);
  private readonly prefixes = new WeakMap<Uint8Array, Uint8Array[]>();

  constructor(private readonly gl: Context) {
    // A mini game's canvas has no events.
    (gl.canvas as Partial<EventTarget>).addEventListener?.('webglcontextlost', this.onContextLost);
  }

  /** Needed before an effect is drawn; see `decodeAtlas`. The texture goes at the first draw after its release. */
  setAtlas(owner: AtlasOwner, image: TexImageSource): void {
    this.deleteAtlas(owner);
    this.atlases.push({ owner, image, texture: null });
  }

  deleteAtlas(owner: AtlasOwner): void {
    const index = this.indexOf(owner);
    if (index >= 0) this.gl.deleteTexture(this.atlases.splice(index, 1)[0]?.texture ?? null);
  }

  /**
   * Into the bound framebuffer and viewport, with one draw call a batch; while the context is lost, nothing. It changes
   * the program, buffers, attributes 0 to 2, texture unit 0, unpacking, blending and culling: unbind any vertex array.
   */
  draw(frame: Quads, view: View): void {
    const { gl } = this;
    this.deleteReleased();
    if (frame.quadCount === 0 || gl.isContextLost()) return;
    const resources = (this.resources ??= this.createResources());
    if (!resources) return;

    gl.useProgram(resources.program);
    gl.uniformMatrix3fv(resources.matrix, false, view.matrix);
    this.upload(frame, resources);
    gl.disable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    gl.activeTexture(gl.TEXTURE0);
    for (let i = 0; i < frame.batchCount; i++) {
      const batch = frame.batch(i);
      this.bindAtlas(batch.effect, batch.isNearest ? gl.NEAREST : gl.LINEAR);
      view.writeColor(batch.blendSource, this.color);
      gl.uniform4fv(resources.color, this.color);
      gl.blendFunc(batch.blendSource, batch.blendDestination);
      gl.drawElements(gl.TRIANGLES, 6 * batch.quadCount, gl.UNSIGNED_INT, batch.firstQuad * BYTES_PER_INDEXED_QUAD);
    }
    for (let i = 0; i < 3; i++) gl.disableVertexAttribArray(i);
  }

  destroy(): void {
    const { gl, resources } = this;
    (gl.canvas as Partial<EventTarget>).removeEventListener?.('webglcontextlost', this.onContextLost);
    for (const atlas of this.atlases.splice(0)) gl.deleteTexture(atlas.texture);
    if (!resources) return;
    gl.deleteProgram(resources.program);
    gl.deleteBuffer(resources.vertices);
    gl.deleteBuffer(resources.indices);
    this.resources = null;
  }

  private readonly onContextLost = (event: Event): void => {
    event.preventDefault(); // or the browser never restores it
    this.resources = null;
    for (const atlas of this.atlases) atlas.texture = null;
  };

  private indexOf(owner: AtlasOwner): number {
    let index = this.atlases.length - 1;
    while (index >= 0 && this.atlases[index]?.owner !== owner) index--;
    return index;
  }

  private deleteReleased(): void {
    for (let i = this.atlases.length - 1; i >= 0; i--) {
      const owner = this.atlases[i]?.owner;
      if (owner?.isReleased) this.deleteAtlas(owner);
    }
  }

  private createResources(): Resources | null {
    const { gl } = this;
    gl.getExtension('OES_element_index_uint'); // WebGL 2 has it anyway
    const program = linkProgram(gl);
    if (!program) return null;
    return {
      program,
      matrix: gl.getUniformLocation(program, 'uMatrix'),
      color: gl.getUniformLocation(program, 'uColor'),
      vertices: gl.createBuffer(),
      indices: gl.createBuffer(),
      indexedQuads: 0,
    };
  }

  private upload(frame: Quads, resources: Resources): void {
    const { gl } = this;
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, resources.indices);
    if (frame.quadCount > resources.indexedQuads) {
      resources.indexedQuads = 2 * frame.quadCount;
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quadIndices(resources.indexedQuads), gl.STATIC_DRAW);
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, resources.vertices);
    gl.bufferData(gl.ARRAY_BUFFER, this.prefixOf(frame), gl.STREAM_DRAW);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, BYTES_PER_VERTEX, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, BYTES_PER_VERTEX, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, BYTES_PER_VERTEX, 16);
    for (let i = 0; i < 3; i++) gl.enableVertexAttribArray(i);
  }

  // WebGL 1 uploads only whole views, and a new view is garbage. So one is kept for each power of two.
  private prefixOf({ bytes, quadCount }: Quads): Uint8Array {
    let prefixes = this.prefixes.get(bytes);
    if (!prefixes) this.prefixes.set(bytes, (prefixes = []));
    const power = 32 - Math.clz32(quadCount - 1);
    return (prefixes[power] ??= bytes.subarray(0, BYTES_PER_QUAD << power));
  }

  private bindAtlas(owner: AtlasOwner, filter: number): void {
    const { gl } = this;
    const atlas = this.atlases[this.indexOf(owner)];
    if (!atlas) throw new Error('An effect is drawn before the renderer has its atlas.');
    const isNew = !atlas.texture;
    gl.bindTexture(gl.TEXTURE_2D, (atlas.texture ??= gl.createTexture()));
    if (isNew) {
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas.image);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    }
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  }
}
