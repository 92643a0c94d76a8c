import type { Effect } from './effect.js';

/** An effect's atlas in a browser, with its pixels as they are. */
export function decodeAtlas(effect: Effect): Promise<ImageBitmap> {
  const png = new Blob([effect.atlas], { type: 'image/png' });
  return createImageBitmap(png, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
}
