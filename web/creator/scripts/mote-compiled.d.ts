// What build.sh makes of the compiled runtime.

/** The WebAssembly, which needs SIMD, in base 64. */
export function simdText(): string;

/** Starts the same code as plain JavaScript. */
export function plainExports(): object;
