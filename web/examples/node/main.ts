// Plays the coins with no screen, as a server or a test would, and prints each arrival.
import { readFile } from 'node:fs/promises';

import { loadRuntime } from 'mote-runtime';

async function start(): Promise<void> {
  const runtime = await loadRuntime(readFile);
  const coins = runtime.load(await readFile('coin-collect.motefx'), 'coin-collect.motefx');
  const pool = runtime.createPool({ particles: 5000, yIsDown: true });

  const copy = pool.play(coins, 90, 400);
  pool.setTarget(copy, 420, 40);
  let total = 0;
  pool.onEvent = ({ kind, x, y }): void => {
    if (kind === 'arrival') console.log(`Coin ${String(++total)} arrives at ${x.toFixed(0)}, ${y.toFixed(0)}.`);
  };

  let mostQuads = 0;
  while (pool.isPlaying(copy)) {
    pool.step(1 / 60);
    mostQuads = Math.max(mostQuads, pool.draw().quadCount);
  }
  console.log(`${String(total)} coins, in at most ${String(mostQuads)} quads.`);
}

void start();
