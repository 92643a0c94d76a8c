// Loads each effect's asset once, for all the components that play it.

import { BufferAsset, error } from 'cc';

import { runtime } from './mote-host';
import { type Effect, LoadError, type Pool, type Runtime } from './mote-runtime';

// A pool here plays one copy at a time, and takes only that copy's memory.
const ROOM = 1 << 26;
const MOST_IDLE_POOLS = 32;

/** Lends pools, and keeps those that come back, so that a busy game plays an effect again with no new memory. */
export class LoadedEffect {
  private readonly idle: Pool[] = [];

  constructor(
    readonly asset: BufferAsset,
    readonly effect: Effect,
    private readonly owner: Runtime,
  ) {}

  lendPool(): Pool {
    return this.idle.pop() ?? this.owner.createPool({ particles: ROOM });
  }

  takeBack(pool: Pool): void {
    pool.onEvent = null;
    pool.clearAll();
    if (this.effect.isReleased || this.idle.length >= MOST_IDLE_POOLS) pool.destroy();
    else this.idle.push(pool);
  }

  release(): void {
    for (const pool of this.idle.splice(0)) pool.destroy();
    this.effect.release();
  }
}

// Null for an asset that is no effect, so that it is reported once.
const library = new Map<BufferAsset, LoadedEffect | null>();

// The runtime's memory never shrinks, so nothing is gained by freeing an effect before another needs the room.
function forgetReleasedAssets(): void {
  library.forEach((loaded, asset) => {
    if (asset.isValid) return;
    loaded?.release();
    library.delete(asset);
  });
}

function load(asset: BufferAsset, user: string): LoadedEffect | null {
  const name = `"${asset.name || asset.uuid}" on the node "${user}"`;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- buffer() would throw, and not say which asset.
  if (!asset.validate()) {
    error(`Mote cannot play ${name}: It has no bytes.`);
    return null;
  }
  const owner = runtime();
  try {
    return new LoadedEffect(asset, owner.load(asset.buffer(), name), owner);
  } catch (thrown) {
    if (!(thrown instanceof LoadError)) throw thrown;
    error(`Mote cannot play ${thrown.message}`);
    return null;
  }
}

/** Null, with an error in the log, if the asset is no effect. `user` is the name of the node that asks. */
export function loadedEffectOf(asset: BufferAsset, user: string): LoadedEffect | null {
  let loaded = library.get(asset);
  if (loaded === undefined) {
    forgetReleasedAssets();
    loaded = load(asset, user);
    library.set(asset, loaded);
  }
  return loaded;
}
