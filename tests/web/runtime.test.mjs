// The installed package, in Node.js. The presets are in ./effects, and PINNED is what the native runtime gives.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { BYTES_PER_QUAD, LoadError, loadRuntime, NO_COPY, Runtime } from 'mote-runtime';
import { plainRuntime } from 'mote-runtime/plain';

const md5 = (bytes) => createHash('md5').update(bytes).digest('hex');
const wasm = (name) => readFileSync(`node_modules/mote-runtime/${name}`);
const motefx = (name) => readFileSync(`effects/${name}.motefx`);
const instantiated = (name) => new Runtime(new WebAssembly.Instance(new WebAssembly.Module(wasm(name))).exports);
const runtimes = { simd: instantiated('mote-simd.wasm'), scalar: instantiated('mote.wasm'), plain: plainRuntime };

function run(pool, frames, fps = 60) {
  for (let frame = 0; frame < frames; frame++) pool.step(1 / fps);
}

function vertices(pool) {
  const frame = pool.draw();
  return Buffer.from(frame.bytes.subarray(0, frame.quadCount * BYTES_PER_QUAD));
}

for (const [build, runtime] of Object.entries(runtimes)) {
  test(`every preset gives the pinned vertices in the ${build} build`, () => {
    const names = readdirSync('effects').sort().map((file) => file.replace('.motefx', ''));
    const lines = names.map((name) => {
      const effect = runtime.load(motefx(name));
      const pool = runtime.createPool({ particles: effect.particles });
      const copy = pool.play(effect, 0, 0);
      pool.setSeed(copy, 0);
      const bits = [2, 13, 25, 50].map((frames) => {
        pool.move(copy, 4 * frames, 0);
        pool.turn(copy, frames - 2);
        run(pool, frames, frames === 50 ? 110 : 60);
        return vertices(pool);
      });
      pool.destroy();
      effect.release();
      return `${name} ${md5(Buffer.concat(bits))}\n`;
    });
    assert.equal(md5(lines.join('')), process.env.PINNED, lines.join(''));
  });

  test(`events keep their names and places while a listener makes the ${build} build's memory grow`, () => {
    const coins = runtime.load(motefx('coin-collect'));
    const pool = runtime.createPool({ particles: 10_000_000, yIsDown: true });
    const copy = pool.play(coins, 500, 700);
    pool.setTarget(copy, 40, 60);
    const seen = [];
    pool.onEvent = ({ kind, name, x, y }) => {
      if (name === 'Coins' || kind === 'finished') seen.push([kind, x, y]);
      if (name === 'Coins') pool.reserve(coins, 20 * seen.length);
    };
    run(pool, 300);
    assert.deepEqual(seen, [...Array(10).fill(['arrival', 40, 60]), ['finished', 500, 700]]);
    pool.destroy();
  });
}

test('each WebAssembly imports nothing, and is at most 96 KiB gzipped', () => {
  for (const name of ['mote.wasm', 'mote-simd.wasm']) {
    assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(wasm(name))), []);
    assert.ok(gzipSync(wasm(name), { level: 9 }).length <= 96 * 1024, name);
  }
});

test('the host may read the WebAssembly, and is asked for the one with SIMD', async () => {
  const asked = [];
  const runtime = await loadRuntime((url) => (asked.push(url.pathname), readFile(url)));
  assert.match(asked.join(), /mote-runtime\/mote-simd.wasm$/);
  assert.deepEqual(runtime.load(motefx('fireball')).variants, ['Green', 'Blue']);
});

test('bad bytes throw an error with the name and the cause', () => {
  const good = motefx('fire');
  const newer = Buffer.from(good).fill(99, 4, 5);
  const cases = [[Buffer.from('<html>'), 'not-an-effect'], [newer, 'newer'], [good.subarray(0, 900), 'damaged']];
  for (const [bytes, fault] of cases) {
    const isRight = (error) => error instanceof LoadError && error.fault === fault && /^a.motefx: It is/.test(error.message);
    assert.throws(() => runtimes.simd.load(bytes, 'a.motefx'), isRight);
  }
});

test('names in Chinese cross both ways, and unknown ones change nothing', () => {
  const effect = runtimes.simd.load(readFileSync('named.motefx'));
  assert.deepEqual([effect.variants, effect.triggers], [['Green', '蓝色 100%'], ['命中']]);
  const pool = runtimes.simd.createPool({ particles: effect.particles });
  assert.equal(pool.play(effect, 0, 0, 'Pink'), NO_COPY);
  const copy = pool.play(effect, 0, 0, '蓝色 100%');
  assert.deepEqual([pool.fire(copy, 'hit'), pool.fire(copy, '命中')], [false, true]);
});

test('a pool plays the quality level that it is set to', () => {
  const effect = runtimes.simd.load(readFileSync('levels.motefx'));
  assert.equal(effect.qualityLevels, 1);
  const [full, low] = [0, 1].map((level) => {
    const pool = runtimes.simd.createPool({ particles: effect.particles });
    pool.setQuality(level);
    pool.seek(pool.play(effect, 0, 0), 3);
    return pool.liveParticles;
  });
  assert.ok(full > 110 && low > 10 && low <= 65, `${full} and ${low}`);
});

test('a released effect ends its copies, and a destroyed pool refuses calls', () => {
  const effect = runtimes.simd.load(motefx('fire'));
  const pool = runtimes.simd.createPool({ particles: effect.particles });
  const copy = pool.play(effect, 0, 0);
  run(pool, 10);
  assert.equal(pool.draw().batch(0).effect, effect);
  effect.release();
  assert.deepEqual([pool.isPlaying(copy), pool.draw().quadCount, pool.play(effect, 0, 0)], [false, 0, NO_COPY]);
  pool.destroy();
  assert.throws(() => pool.step(1), /destroyed/);
});

test('a colour whose bytes spell a signalling NaN stays the same in plain JavaScript', () => {
  const [inWasm, inPlain] = [runtimes.scalar, runtimes.plain].map((runtime) => {
    const pool = runtime.createPool({ particles: 1000 });
    pool.setSeed(pool.play(runtime.load(readFileSync('nan-colors.motefx')), 0, 0), 0);
    run(pool, 101, 110);
    return vertices(pool);
  });
  assert.ok(inWasm.includes(Buffer.from([255, 127, 170, 0])));
  assert.equal(md5(inPlain), md5(inWasm));
});
