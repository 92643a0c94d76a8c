import {
  type BLEND_MODES,
  Buffer,
  BufferUsage,
  Geometry,
  GpuBlendModesToPixi,
  type Renderer,
  type Shader,
  State,
} from 'pixi.js';

import { type Batch, BYTES_PER_QUAD, BYTES_PER_VERTEX, type Frame, quadIndices } from './frame.js';
import { shaderOf, uniforms } from './pixi_shader.js';

// By OpenGL's numbers.
const GPU_FACTORS: Readonly<Record<number, GPUBlendFactor>> = {
  0: 'zero',
  1: 'one',
  0x300: 'src',
  0x301: 'one-minus-src',
  0x302: 'src-alpha',
  0x303: 'one-minus-src-alpha',
  0x304: 'dst-alpha',
  0x305: 'one-minus-dst-alpha',
  0x306: 'dst',
  0x307: 'one-minus-dst',
  0x308: 'src-alpha-saturated',
};

const NORMAL = State.for2d();
const gpuStates = new Map<number, State>();

// PixiJS knows blends by name, so each pair is given one.
function gpuStateOf({ blendSource, blendDestination }: Readonly<Batch>): State {
  const key = (blendSource << 12) | blendDestination;
  let state = gpuStates.get(key);
  if (!state) {
    const name = `mote-${String(key)}` as BLEND_MODES;
    const factors = { srcFactor: GPU_FACTORS[blendSource], dstFactor: GPU_FACTORS[blendDestination] };
    GpuBlendModesToPixi[name] = { color: factors, alpha: factors };
    // PixiJS 8.23 tells a shader's pipelines apart by this number, which is 0 for every name but its own.
    state = Object.assign(State.for2d(), { blendMode: name }, { _blendModeId: gpuStates.size });
    gpuStates.set(key, state);
  }
  return state;
}

/** A frame's vertices, as PixiJS's WebGL and WebGPU renderers take them. */
export class FrameMesh {
  private readonly vertices = new Buffer({
    data: new Uint32Array(BYTES_PER_QUAD / 4),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly indices = new Buffer({ data: quadIndices(1), usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  private readonly geometry = new Geometry({
    attributes: {
      aPosition: { buffer: this.vertices, format: 'float32x2', stride: BYTES_PER_VERTEX, offset: 0 },
      aUV: { buffer: this.vertices, format: 'float32x2', stride: BYTES_PER_VERTEX, offset: 8 },
      aColor: { buffer: this.vertices, format: 'unorm8x4', stride: BYTES_PER_VERTEX, offset: 16 },
    },
    indexBuffer: this.indices,
  });
  private call: { geometry: Geometry; shader: Shader; state: State; start: number; size: number } | null = null;

  /** PixiJS reads straight from the runtime's memory, so draw before any other call to the runtime. */
  upload(frame: Frame): void {
    if (6 * frame.quadCount > this.indices.data.length) this.indices.data = quadIndices(2 * frame.quadCount);
    // It is uploaded when it is bound. To ask for that now would make garbage.
    this.vertices.setDataWithSize(frame.words, (frame.quadCount * BYTES_PER_QUAD) / 4, false);
  }

  draw(renderer: Renderer, batch: Readonly<Batch>): void {
    const shader = shaderOf(batch.effect, batch.isNearest);
    const call = (this.call ??= { geometry: this.geometry, shader, state: NORMAL, start: 0, size: 0 });
    call.shader = shader;
    call.start = 6 * batch.firstQuad;
    call.size = 6 * batch.quadCount;
    uniforms.update();
    if ('gl' in renderer) {
      // The pair is set behind PixiJS's back, and then put back to the one that it believes in.
      const { gl } = renderer;
      renderer.state.set((call.state = NORMAL));
      gl.blendFunc(batch.blendSource, batch.blendDestination);
      renderer.encoder.draw(call);
      gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    } else if ('gpu' in renderer) {
      call.state = gpuStateOf(batch);
      shader.groups[0] = renderer.renderPipes.uniformBatch.getUniformBindGroup(uniforms, true);
      renderer.encoder.draw(call);
    }
  }

  destroy(): void {
    this.geometry.destroy(true);
  }
}
