// All that needs nothing of a browser.
export { Effect, LoadError, type LoadFault } from './effect.js';
export { type Batch, BYTES_PER_QUAD, BYTES_PER_VERTEX, Frame, quadIndices } from './frame.js';
export { type Copy, type EffectEvent, NO_COPY, Pool } from './pool.js';
export { type PoolOptions, Runtime } from './runtime.js';
