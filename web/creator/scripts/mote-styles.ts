// The materials and samplers that all effects share.

import { builtinResMgr, director, gfx, type Material, renderer } from 'cc';

import type { Batch } from './mote-runtime';

/** Equal styles are the same object. */
export interface Style {
  readonly material: Material;
  readonly sampler: gfx.Sampler;
}

const { BlendFactor } = gfx;

// By OpenGL's numbers.
const FACTORS: Readonly<Record<number, gfx.BlendFactor>> = {
  0: BlendFactor.ZERO,
  1: BlendFactor.ONE,
  768: BlendFactor.SRC_COLOR,
  769: BlendFactor.ONE_MINUS_SRC_COLOR,
  770: BlendFactor.SRC_ALPHA,
  771: BlendFactor.ONE_MINUS_SRC_ALPHA,
  772: BlendFactor.DST_ALPHA,
  773: BlendFactor.ONE_MINUS_DST_ALPHA,
  774: BlendFactor.DST_COLOR,
  775: BlendFactor.ONE_MINUS_DST_COLOR,
  776: BlendFactor.SRC_ALPHA_SATURATE,
};

const materialOfBlend = new Map<number, Material>();
// Linear, then nearest.
const stylesOfMaterial = new WeakMap<Material, readonly [Style, Style]>();

function spriteMaterialFor(batch: Readonly<Batch>): Material {
  const key = batch.blendSource * 1024 + batch.blendDestination;
  let material = materialOfBlend.get(key);
  if (!material) {
    const target = { blend: true, blendSrc: FACTORS[batch.blendSource], blendDst: FACTORS[batch.blendDestination] };
    material = new renderer.MaterialInstance({ parent: builtinResMgr.get<Material>('ui-sprite-material') });
    material.overridePipelineStates({ blendState: { targets: [target] } });
    materialOfBlend.set(key, material);
  }
  return material;
}

function styleWith(material: Material, filter: gfx.Filter): Style {
  if (!director.root) throw new Error('The engine has not started.');
  const info = new gfx.SamplerInfo(filter, filter, gfx.Filter.NONE, gfx.Address.CLAMP, gfx.Address.CLAMP);
  return { material, sampler: director.root.device.getSampler(info) };
}

/** A custom material is used as it is, with its own blend. */
export function styleOf(batch: Readonly<Batch>, custom: Material | null): Style {
  const material = custom ?? spriteMaterialFor(batch);
  let styles = stylesOfMaterial.get(material);
  if (!styles) {
    styles = [styleWith(material, gfx.Filter.LINEAR), styleWith(material, gfx.Filter.POINT)];
    stylesOfMaterial.set(material, styles);
  }
  return styles[batch.isNearest ? 1 : 0];
}
