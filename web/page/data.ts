/** What `mote convert` writes into the page. */
export interface ReviewData {
  name: string;
  /** A .motefx, in base64. */
  effect: string;
  /** rrggbb */
  background: string;
  /** The length of the scrub bar at first. */
  seconds: number;
  backdrop: BackdropData | null;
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
