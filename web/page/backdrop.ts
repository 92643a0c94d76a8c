import { BYTES_PER_QUAD, BYTES_PER_VERTEX } from '../src/core.js';
import type { FrameRenderer, Quads } from '../src/webgl.js';
import { type BackdropData, fromBase64 } from './data.js';
import type { Box } from './framing.js';

const LARGEST_SIDE = 4096; // that every phone takes as a texture
const ONE = 1;
const ONE_MINUS_SOURCE_ALPHA = 0x303;

/** The picture behind the effect. It is drawn into the same canvas, so that every blend works on it. */
export class Backdrop implements Quads {
  readonly isReleased = false;
  readonly bytes = new Uint8Array(BYTES_PER_QUAD).fill(255);
  readonly quadCount = 1;
  readonly batchCount = 1;
  isUploaded = false;
  private readonly only = {
    effect: this,
    firstQuad: 0,
    quadCount: 1,
    blendSource: ONE,
    blendDestination: ONE_MINUS_SOURCE_ALPHA,
    isNearest: false,
  };
  private uploadedWidth = 0;

  static async decode(data: BackdropData): Promise<Backdrop> {
    return new Backdrop(data, await createImageBitmap(new Blob([fromBase64(data.png)], { type: 'image/png' })));
  }

  private constructor(
    readonly box: Box,
    private readonly image: ImageBitmap,
  ) {
    const floats = new Float32Array(this.bytes.buffer);
    for (let corner = 0; corner < 4; corner++) {
      const [u, v] = [corner & 1, corner >> 1];
      const vertex = [box.x + (u - 0.5) * box.width, box.y + (0.5 - v) * box.height, u, v];
      floats.set(vertex, (corner * BYTES_PER_VERTEX) / 4);
    }
  }

  batch(): ReturnType<Quads['batch']> {
    return this.only;
  }

  /** Shrinks it to about the size at which it is shown, since linear filtering alone would make it ragged. */
  async upload(renderer: FrameRenderer, pixelsAPoint: number): Promise<void> {
    const { image } = this;
    const shown = 2 ** Math.ceil(Math.log2((this.box.width * pixelsAPoint) / image.width));
    const scale = Math.min(1, shown, LARGEST_SIDE / Math.max(image.width, image.height));
    const width = Math.max(1, Math.floor(image.width * scale));
    if (width === this.uploadedWidth) return;
    this.uploadedWidth = width;
    const sized = await createImageBitmap(image, {
      resizeWidth: width,
      resizeHeight: Math.max(1, Math.floor(image.height * scale)),
      resizeQuality: 'high',
      premultiplyAlpha: 'premultiply',
    });
    if (width !== this.uploadedWidth) return;
    renderer.setAtlas(this, sized);
    this.isUploaded = true;
  }
}
