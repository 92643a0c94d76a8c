// Draws shots in an engine, through its loader, its loop and its renderer. adapters.py defines their form.
import { loadRuntime } from 'mote-runtime';

export const SIDE = 160;
export const FRAME_MS = 1000 / 60;

const calls = { draws: 0, textures: 0 };

function count(name, change) {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      change(...values);
      return original.apply(this, values);
    };
  }
}
count('drawElements', () => calls.draws++);
count('drawArrays', () => calls.draws++);
count('createTexture', () => calls.textures++);
count('deleteTexture', (texture) => (calls.textures -= texture ? 1 : 0));

/** An opaque image, for a sprite. */
export function square(color) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
  const context = Object.assign(canvas.getContext('2d'), { fillStyle: color });
  context.fillRect(0, 0, 8, 8);
  return canvas;
}

async function loseContext(engine) {
  const extension = engine.gl().getExtension('WEBGL_lose_context');
  const after = (name) =>
    new Promise((done) => engine.canvas.addEventListener(name, () => setTimeout(done), { once: true }));
  extension.loseContext();
  await after('webglcontextlost');
  extension.restoreContext();
  await after('webglcontextrestored');
}

async function take(engine, shot) {
  const files = [...new Set(shot.plays.map((play) => play.file))];
  const effects = await engine.load(files);
  const pool = engine.stage(shot);
  const inPool = (x, y) => [x - shot.camera.x, shot.camera.y - y];
  let copy;
  for (const { file, x, y } of shot.plays) {
    copy = pool.play(effects[files.indexOf(file)], ...inPool(x, y));
    pool.setSeed(copy, 0);
    pool.tint(copy, ...shot.copy_tint);
    pool.fade(copy, shot.copy_alpha);
  }
  if (shot.route.length > 0) pool.teleport(copy, ...inPool(...shot.route[0]));
  pool.draw(); // which starts it there
  for (let frame = 1; frame <= shot.frame; frame++) {
    if (shot.route.length > 0) pool.move(copy, ...inPool(...shot.route[frame]));
    engine.step();
  }
  if (shot.loses_context) {
    engine.render();
    await loseContext(engine);
  }
  const before = calls.draws;
  engine.render();
  const png = engine.canvas.toDataURL().split(',')[1];
  const draws = calls.draws - before;
  const { quadCount, batchCount } = pool.draw();
  const textures = calls.textures;
  await engine.unload(files);
  const freed = textures - calls.textures;
  const released = effects.every((effect) => effect.isReleased);
  engine.clear();
  return { png, draws, quads: quadCount, batches: batchCount, freed, released };
}

/** `start` is given the runtime, and gives what `take` calls. */
export function offer(start) {
  const started = loadRuntime().then(start);
  window.take = async (shot) => take(await started, shot);
  window.loadFault = async (file) => (await started).load([file]).then(() => '', String);
}
