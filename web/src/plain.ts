import * as compiled from 'compiled/mote.js';

import { Runtime } from './runtime.js';

/** The runtime as plain JavaScript, for a host with no WebAssembly. It gives the same results, more slowly. */
export const plainRuntime = new Runtime(compiled);
