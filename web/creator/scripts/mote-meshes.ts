// The vertex buffers that all effects share. They are filled anew each frame, in the order of drawing, so that the
// engine can merge neighbours into one draw call.

/* eslint-disable @typescript-eslint/no-deprecated -- Creator has no public way for a script to draw its own quads. */
import { director, type Mat4, type MeshBuffer, RenderData, UIVertexFormat } from 'cc';

import { BYTES_PER_VERTEX, type Frame } from './mote-runtime';

type Accessor = ReturnType<typeof RenderData.createStaticVBAccessor>;

const QUADS = 16383; // indices have 16 bits
const CORNERS = [0, 1, 2, 2, 1, 3];
const WORDS_IN = BYTES_PER_VERTEX / 4;
const WORDS_OUT = 6; // x, y, z, u, v and the colour
// The engine's own keys are the sizes of vertices, and a number for each of Spine and DragonBones.
const ACCESSOR_KEY = 0x4d6f7465;

/** Its count of indices says how full it is. The engine puts that back to 0 after each frame. */
export class Mesh {
  private readonly words: Uint32Array;
  private style: object | null = null;

  constructor(
    readonly accessorId: number,
    readonly bufferId: number,
    readonly buffer: MeshBuffer,
  ) {
    this.words = new Uint32Array(buffer.vData.buffer);
    for (let i = 0; i < 6 * QUADS; i++) buffer.iData[i] = 4 * Math.floor(i / 6) + CORNERS[i % 6];
  }

  /** In quads. */
  get room(): number {
    return QUADS - this.buffer.indexOffset / 6;
  }

  /** The engine merges neighbours without comparing samplers or uniforms, so a gap keeps two styles apart. */
  useStyle(style: object): void {
    if (style !== this.style && this.buffer.indexOffset > 0) this.buffer.indexOffset += 6;
    this.style = style;
  }

  /** Returns the place of their first index. */
  add(frame: Frame, firstQuad: number, quadCount: number, toWorld: Readonly<Mat4>): number {
    const { buffer, words } = this;
    const { floats: floatsIn, words: wordsIn } = frame;
    const { m00, m01, m02, m04, m05, m06, m12, m13, m14 } = toWorld;
    const floats = buffer.vData;
    const firstIndex = buffer.indexOffset;
    const end = (firstQuad + quadCount) * 4 * WORDS_IN;
    let to = (firstIndex / 6) * 4 * WORDS_OUT;
    for (let from = firstQuad * 4 * WORDS_IN; from < end; from += WORDS_IN, to += WORDS_OUT) {
      const x = floatsIn[from];
      const y = floatsIn[from + 1];
      floats[to] = m00 * x + m04 * y + m12;
      floats[to + 1] = m01 * x + m05 * y + m13;
      floats[to + 2] = m02 * x + m06 * y + m14;
      words[to + 3] = wordsIn[from + 2];
      words[to + 4] = wordsIn[from + 3];
      words[to + 5] = wordsIn[from + 4];
    }
    buffer.indexOffset = firstIndex + 6 * quadCount;
    buffer.byteOffset = 4 * to;
    buffer.setDirty();
    return firstIndex;
  }
}

const meshes: Mesh[] = [];
let accessor: Accessor | null = null;

function addMesh(): Mesh {
  if (!accessor) {
    accessor = RenderData.createStaticVBAccessor(UIVertexFormat.vfmtPosUvColor4B, 4 * QUADS, 6 * QUADS);
    director.root?.batcher2D.registerBufferAccessor(ACCESSOR_KEY, accessor);
  }
  const chunk = accessor.allocateChunk(4 * QUADS, 0);
  if (!chunk) throw new Error('The engine has given Mote no vertex buffer.');
  const mesh = new Mesh(accessor.id, chunk.bufferId, chunk.meshBuffer);
  meshes.push(mesh);
  return mesh;
}

/** One with room for a quad or more, to be drawn in that style. */
export function meshFor(style: object): Mesh {
  let index = 0;
  while (index < meshes.length && meshes[index].room < 2) index++;
  const mesh = index < meshes.length ? meshes[index] : addMesh();
  mesh.useStyle(style);
  return mesh;
}

/** For the native engine, which empties only its own side of them. */
export function emptyMeshes(): void {
  accessor?.reset();
}
