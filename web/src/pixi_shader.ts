import { GlProgram, GpuProgram, ImageSource, Matrix, Shader, UniformGroup } from 'pixi.js';

import { decodeAtlas } from './atlas.js';
import type { Effect } from './effect.js';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './webgl_program.js';

const WGSL = `
struct Uniforms {
  uMatrix: mat3x3<f32>,
  uColor: vec4<f32>,
};
@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(1) @binding(0) var uTexture: texture_2d<f32>;
@group(1) @binding(1) var uSampler: sampler;

struct Corner {
  @builtin(position) position: vec4<f32>,
  @location(0) uv: vec2<f32>,
  @location(1) color: vec4<f32>,
};

@vertex
fn mainVertex(
  @location(0) aPosition: vec2<f32>,
  @location(1) aUV: vec2<f32>,
  @location(2) aColor: vec4<f32>,
) -> Corner {
  return Corner(vec4((uniforms.uMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0), aUV, aColor * uniforms.uColor);
}

@fragment
fn mainFragment(corner: Corner) -> @location(0) vec4<f32> {
  return textureSample(uTexture, uSampler, corner.uv) * corner.color;
}`;

/** What every shader reads. They are set before each draw call. */
export const matrix = new Matrix();
export const color = new Float32Array(4);
export const uniforms = new UniformGroup({
  uMatrix: { value: matrix, type: 'mat3x3<f32>' },
  uColor: { value: color, type: 'vec4<f32>' },
});

/** An effect's atlas. PixiJS filters by texture, so there is one for each filter that is used. */
class Atlas {
  private readonly shaders: Partial<Record<'linear' | 'nearest', Shader>> = {};
  private readonly sources: ImageSource[] = [];

  constructor(
    readonly effect: Effect,
    private readonly image: ImageBitmap,
  ) {}

  shader(scaleMode: 'linear' | 'nearest'): Shader {
    return (this.shaders[scaleMode] ??= this.createShader(scaleMode));
  }

  destroy(): void {
    for (const shader of Object.values(this.shaders)) shader.destroy();
    for (const source of this.sources) source.destroy();
    this.image.close();
  }

  private createShader(scaleMode: 'linear' | 'nearest'): Shader {
    const source = new ImageSource({ resource: this.image, alphaMode: 'premultiplied-alpha', scaleMode });
    this.sources.push(source);
    return new Shader({
      glProgram: GlProgram.from({ name: 'mote', vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER }),
      gpuProgram: GpuProgram.from({
        vertex: { source: WGSL, entryPoint: 'mainVertex' },
        fragment: { source: WGSL, entryPoint: 'mainFragment' },
      }),
      resources: { uniforms, uTexture: source, uSampler: source.style },
    });
  }
}

const atlases: Atlas[] = [];

export async function addAtlas(effect: Effect): Promise<void> {
  atlases.push(new Atlas(effect, await decodeAtlas(effect)));
}

export function shaderOf(effect: Effect, isNearest: boolean): Shader {
  for (let i = atlases.length - 1; i >= 0; i--) {
    const atlas = atlases[i];
    if (atlas?.effect === effect) return atlas.shader(isNearest ? 'nearest' : 'linear');
  }
  throw new Error("An effect is drawn that neither Assets nor loadEffect from 'mote-runtime/pixi' has loaded.");
}

export function destroyReleasedAtlases(): void {
  for (let i = atlases.length - 1; i >= 0; i--) {
    if (atlases[i]?.effect.isReleased) atlases.splice(i, 1)[0]?.destroy();
  }
}
