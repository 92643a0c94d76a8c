import { Runtime } from './runtime.js';
import { hasSimd } from './simd.js';

export { decodeAtlas } from './atlas.js';
export * from './core.js';

/** Throws an Error that names the address, if the server does not give the file. */
export async function fetchBytes(url: URL | string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.toString()}: HTTP ${String(response.status)} ${response.statusText}`);
  return response.arrayBuffer();
}

/** Loads the fastest WebAssembly that the host runs. `read` is given its place beside this module. */
export async function loadRuntime(read: (url: URL) => Promise<BufferSource> = fetchBytes): Promise<Runtime> {
  // Spelt out, so that bundlers find the files.
  const url = hasSimd() ? new URL('./mote-simd.wasm', import.meta.url) : new URL('./mote.wasm', import.meta.url);
  const { instance } = await WebAssembly.instantiate(await read(url));
  return new Runtime(instance.exports);
}
