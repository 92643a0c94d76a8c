// All that the example needs of Node.js. A project that has @types/node can do without this file.
declare module 'node:fs/promises' {
  export function readFile(path: URL | string): Promise<Uint8Array>;
}
