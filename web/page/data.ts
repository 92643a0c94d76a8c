/** What `mote convert` writes into the page. */
export interface ReviewData {
  name: string;
  /** Back to front. There are several only if layers have different preview paths. */
  parts: [PartData, ...PartData[]];
  /** rrggbb */
  background: string;
  /** The length of the scrub bar at first. */
  seconds: number;
  backdrop: BackdropData | null;
}

export interface PartData {
  /** A .motefx, in base64. */
  effect: string;
  path: PreviewPath | null;
}

/** How the editor moves a layer, in place of the game. */
export interface PreviewPath {
  shape: 'circle' | 'line';
  /** Half the length of a line. */
  radius: number;
  /** A line's direction; where a circle starts. */
  angleDeg: number;
  /** Seconds for a round trip; negative goes the other way. */
  period: number;
  /** The layers' steps a second. */
  stepRate: number;
}

/** Its centre is in points from the effect's anchor, with y up. */
export interface BackdropData {
  png: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export function fromBase64(text: string): Uint8Array {
  const characters = atob(text);
  return new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
}
