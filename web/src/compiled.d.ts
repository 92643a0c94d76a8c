// What the build makes of the C++ runtime.

declare module 'compiled/mote.js' {}

declare module 'compiled/*.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}
