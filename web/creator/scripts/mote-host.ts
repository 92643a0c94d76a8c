// Chooses between the two forms of the simulator. They give the same particles, so a game may use both.

import { MINIGAME, RUNTIME_BASED } from 'cc/env';

import { plainExports, simdText } from './mote-compiled';
import { hasSimd, Runtime } from './mote-runtime';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

let fast: Runtime | null = null;
let plain: Runtime | null = null;

// Not every host has atob. The text has no padding.
function fromBase64(text: string): Uint8Array {
  const values = new Uint8Array(128);
  for (let i = 0; i < DIGITS.length; i++) values[DIGITS.charCodeAt(i)] = i;
  const bytes = new Uint8Array((text.length * 3) >> 2);
  for (let i = 0, bits = 0, at = 0; i < text.length; i++) {
    bits = (bits << 6) | values[text.charCodeAt(i)];
    if (i % 4 !== 0) bytes[at++] = bits >> (6 - 2 * (i % 4));
  }
  return bytes;
}

async function startWebAssembly(): Promise<void> {
  if (!hasSimd()) return;
  const bytes = fromBase64(simdText());
  try {
    fast = new Runtime(new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports);
  } catch {
    // Chrome before 115 compiles no more than 4 KB at once on its main thread.
    fast = new Runtime((await WebAssembly.instantiate(bytes)).instance.exports);
  }
}

// Mini games take WebAssembly only from a file of their package.
if (!MINIGAME && !RUNTIME_BASED) {
  startWebAssembly().catch(() => {
    // Such as under a content security policy. Plain JavaScript plays instead.
  });
}

/** For a mini game, which must instantiate mote.wasm itself. Effects that have played already stay as they are. */
export function useWebAssembly(exports: object): void {
  fast = new Runtime(exports);
}

/** The fastest that is ready. */
export function runtime(): Runtime {
  return fast ?? (plain ??= new Runtime(plainExports()));
}
