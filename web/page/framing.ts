import { BYTES_PER_VERTEX, type Frame, type Runtime } from '../src/core.js';
import { FRAMES_A_SECOND, type Parts, Take } from './take.js';

/** By its centre, in points from the effect's anchor, with y up. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What playing an effect through shows about it. */
export interface Sight {
  /** Holds nearly all of it, in any variant. */
  readonly box: Box;
  /** All its layers are. */
  readonly isPixelArt: boolean;
}

const MOMENTS = 24; // that are looked at, of each variant
const LONGEST = 30; // s
const QUADS_A_MOMENT = 200; // at most
const MOST_PARTICLE_STEPS = 30_000_000; // so that a huge effect opens in a second or so
const STRAYS = 0.01; // the share of what is seen that may be cut off at each side
const FAINTEST = 12; // of 255
const SMALLEST = 64; // points

interface Corner {
  x: number;
  y: number;
  weight: number;
}

/** Plays it for that long, and as long again after each trigger. */
export function survey(runtime: Runtime, parts: Parts, seconds: number): Sight {
  const { variants, triggers } = parts[0].effect;
  const corners: Corner[] = [];
  const rounds = 1 + triggers.length;
  let work = 0;
  let isPixelArt = true;
  for (const variant of ['', ...variants]) {
    const take = new Take(runtime, parts, variant);
    const { pool } = take;
    let at = 0;
    for (let moment = 0; moment < MOMENTS * rounds && work < MOST_PARTICLE_STEPS; moment++) {
      if (moment % MOMENTS === 0) take.fire(triggers[moment / MOMENTS - 1] ?? '');
      const next = Math.round(((moment + 0.5) * Math.min(seconds, LONGEST) * FRAMES_A_SECOND) / MOMENTS);
      take.skip(at, next);
      const frame = pool.draw();
      addCorners(frame, corners);
      for (let i = 0; i < frame.batchCount; i++) isPixelArt &&= frame.batch(i).isNearest;
      work += pool.liveParticles * (next - at);
      at = next;
    }
    pool.destroy();
  }
  const [left, right] = span(corners, 'x');
  const [bottom, top] = span(corners, 'y');
  const box = {
    x: (left + right) / 2,
    y: (bottom + top) / 2,
    width: Math.max(right - left, SMALLEST),
    height: Math.max(top - bottom, SMALLEST),
  };
  return { box, isPixelArt: isPixelArt && corners.length > 0 };
}

function addCorners({ bytes, floats, quadCount }: Frame, corners: Corner[]): void {
  const stride = Math.ceil(quadCount / QUADS_A_MOMENT);
  for (let quad = 0; quad < quadCount; quad += stride) {
    for (let vertex = 4 * quad; vertex < 4 * quad + 4; vertex++) {
      const at = vertex * BYTES_PER_VERTEX;
      const brightness = Math.max(...bytes.subarray(at + 16, at + 20));
      const corner = { x: floats[at / 4] ?? 0, y: floats[at / 4 + 1] ?? 0, weight: brightness * stride };
      if (brightness >= FAINTEST && Number.isFinite(corner.x + corner.y)) corners.push(corner);
    }
  }
}

function span(corners: Corner[], axis: 'x' | 'y'): [number, number] {
  const spare = STRAYS * corners.reduce((sum, corner) => sum + corner.weight, 0);
  const edge = (): number => {
    let passed = 0;
    return corners.find((corner) => (passed += corner.weight) > spare)?.[axis] ?? 0;
  };
  corners.sort((a, b) => a[axis] - b[axis]);
  const low = edge();
  corners.reverse();
  return [low, edge()];
}

/** Pixels a point. */
export function zoomToFit(box: Box, width: number, height: number): number {
  return Math.min(width / box.width, height / box.height);
}

/** The number of columns in which that many views of the box come out largest. */
export function bestColumns(count: number, box: Box, width: number, height: number): number {
  const zoomOf = (columns: number): number => zoomToFit(box, width / columns, height / Math.ceil(count / columns));
  // A grid with a hole in it must be clearly better.
  const merit = (columns: number): number => zoomOf(columns) * (count % columns === 0 ? 1.3 : 1);
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (merit(columns) > merit(best)) best = columns;
  return best;
}
