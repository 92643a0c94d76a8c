/** Where a pool's coordinates land on the target, and what its colours are multiplied by. */
export class View {
  /** To clip space, by columns. */
  readonly matrix = Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1);
  /** 0xRRGGBB */
  tint = 0xffffff;
  alpha = 1;

  /** `toPixels` leads to a viewport of that size, with y down: x' = a x + c y + tx, and y' = b x + d y + ty. */
  place(toPixels: Readonly<Transform>, width: number, height: number): this {
    const { matrix } = this;
    matrix[0] = (2 * toPixels.a) / width;
    matrix[1] = (-2 * toPixels.b) / height;
    matrix[3] = (2 * toPixels.c) / width;
    matrix[4] = (-2 * toPixels.d) / height;
    matrix[6] = (2 * toPixels.tx) / width - 1;
    matrix[7] = 1 - (2 * toPixels.ty) / height;
    return this;
  }

  /** @internal What a batch's vertex colours are multiplied by. */
  writeColor(blendSource: number, color: Float32Array): void {
    // A blend that does not multiply by alpha needs the colour faded too.
    const scale = (blendSource === SOURCE_ALPHA ? 1 : this.alpha) / 255;
    color[0] = ((this.tint >> 16) & 255) * scale;
    color[1] = ((this.tint >> 8) & 255) * scale;
    color[2] = (this.tint & 255) * scale;
    color[3] = this.alpha;
  }
}

export interface Transform {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

const SOURCE_ALPHA = 0x302;
