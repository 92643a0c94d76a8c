import { FrameRenderer, View } from '../src/webgl.js';
import type { Backdrop } from './backdrop.js';
import { addButton, byId } from './dom.js';
import { bestColumns, type Box, type Sight, zoomToFit } from './framing.js';
import type { Take } from './take.js';
import { WORDS } from './words.js';

/** What is fitted; or CSS pixels a point. */
export type Zoom = 'effect' | 'backdrop' | number;

export interface Look {
  /** The one variant that is shown, or null for all. */
  alone: Take | null;
  /** rrggbb */
  color: string;
  hasBackdrop: boolean;
  zoom: Zoom;
}

const MARGIN = 0.88; // the share of a tile that a fitted effect takes
const LARGEST_FIT = 3; // CSS pixels a point

interface Tile {
  readonly take: Take;
  readonly button: HTMLButtonElement;
  /** In the canvas's pixels, from its bottom left corner. */
  left: number;
  bottom: number;
}

export function nameOf(take: Take): string {
  return take.variant || WORDS.original;
}

/** The canvas, with a tile for each variant that is shown. */
export class Stage {
  readonly renderer: FrameRenderer;
  /** The picture is out of date for a reason other than time. */
  isStale = true;
  onTileClick: ((take: Take) => void) | null = null;

  private readonly area = byId('stage', HTMLElement);
  private readonly canvas = byId('canvas', HTMLCanvasElement);
  private readonly gl: WebGLRenderingContext;
  private readonly view = new View();
  private readonly tiles: readonly Tile[];
  private shown: readonly Tile[] = [];
  private tileWidth = 0;
  private tileHeight = 0;
  private pixelRatio = 0;
  private color = 0;

  constructor(
    takes: readonly Take[],
    private readonly sight: Sight,
    private readonly backdrop: Backdrop | null,
    private current: Readonly<Look>,
  ) {
    const gl = this.canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error(WORDS.noWebGl);
    this.gl = gl;
    this.renderer = new FrameRenderer(gl);
    this.tiles = takes.map((take) => {
      const button = addButton(byId('tiles', HTMLElement), '', () => this.onTileClick?.(take));
      button.appendChild(document.createElement('span')).textContent = nameOf(take);
      button.tabIndex = -1; // the keyboard has the row of variants
      return { take, button, left: 0, bottom: 0 };
    });
    byId('tiles', HTMLElement).hidden = takes.length === 1;
    this.canvas.addEventListener('webglcontextrestored', () => (this.isStale = true));
    new ResizeObserver(() => {
      this.layOut();
      this.draw(); // a new size has wiped the canvas
    }).observe(this.area);
  }

  get look(): Readonly<Look> {
    return this.current;
  }

  change(changes: Partial<Look>): void {
    this.current = { ...this.current, ...changes };
    this.layOut();
  }

  draw(): void {
    const { gl, backdrop, renderer, view, color } = this;
    if (this.pixelRatio !== devicePixelRatio) this.layOut(); // as on another screen
    gl.clearColor((color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (let i = 0, tile = this.shown[0]; tile; tile = this.shown[++i]) {
      gl.viewport(tile.left, tile.bottom, this.tileWidth, this.tileHeight);
      if (this.current.hasBackdrop && backdrop?.isUploaded) renderer.draw(backdrop, view);
      renderer.draw(tile.take.pool.draw(), view);
    }
    this.isStale = false;
  }

  private layOut(): void {
    const { canvas, current } = this;
    const ratio = (this.pixelRatio = devicePixelRatio);
    const size = this.area.getBoundingClientRect();
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    this.color = parseInt(current.color, 16);
    this.shown = this.tiles.filter((tile) => (current.alone ?? tile.take) === tile.take);

    const box = current.zoom === 'backdrop' && this.backdrop ? this.backdrop.box : this.sight.box;
    const columns = bestColumns(this.shown.length, box, width, height);
    const rows = Math.ceil(this.shown.length / columns);
    const zoom = this.zoomFor(box, width / columns, height / rows);
    // As in the editor, pixel art has one pixel a point. The browser enlarges them, a whole number of times.
    const isOnGrid = this.sight.isPixelArt && zoom >= 1;
    const grain = isOnGrid ? Math.floor(zoom) : 1;
    this.tileWidth = Math.max(1, Math.ceil(width / columns / grain));
    this.tileHeight = Math.max(1, Math.ceil(height / rows / grain));
    const pixels = { width: columns * this.tileWidth, height: rows * this.tileHeight };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);

    const inCss = (length: number): string => `${String((length * grain) / ratio)}px`;
    Object.assign(canvas.style, { width: inCss(pixels.width), height: inCss(pixels.height) });
    canvas.style.imageRendering = isOnGrid ? 'pixelated' : '';
    for (const tile of this.tiles) tile.button.hidden = !this.shown.includes(tile);
    this.shown.forEach((tile, i) => {
      const top = Math.floor(i / columns) * this.tileHeight;
      tile.left = (i % columns) * this.tileWidth;
      tile.bottom = pixels.height - top - this.tileHeight;
      Object.assign(tile.button.style, {
        left: inCss(tile.left),
        top: inCss(top),
        width: inCss(this.tileWidth),
        height: inCss(this.tileHeight),
      });
    });
    this.aimAt(box, isOnGrid ? 1 : zoom);
    this.isStale = true;
  }

  /** The screen's pixels a point, in a tile of that many. */
  private zoomFor(box: Box, width: number, height: number): number {
    const { zoom } = this.current;
    if (typeof zoom === 'number') return zoom * this.pixelRatio;
    const fit = zoomToFit(box, Math.max(width, 1), Math.max(height, 1));
    if (zoom === 'backdrop') return fit;
    return this.sight.isPixelArt ? fit : Math.min(fit * MARGIN, LARGEST_FIT * this.pixelRatio);
  }

  private aimAt(box: Box, zoom: number): void {
    const { tileWidth, tileHeight } = this;
    // The anchor is on a corner of a pixel.
    const [tx, ty] = [Math.round(tileWidth / 2 - box.x * zoom), Math.round(tileHeight / 2 + box.y * zoom)];
    this.view.place({ a: zoom, b: 0, c: 0, d: -zoom, tx, ty }, tileWidth, tileHeight);
    // With these, `mote render` draws the same picture.
    const camera = { x: (tileWidth / 2 - tx) / zoom, y: (ty - tileHeight / 2) / zoom, zoom };
    this.canvas.dataset.camera = JSON.stringify(camera);
    void this.backdrop?.upload(this.renderer, zoom).then(() => (this.isStale = true));
  }
}
