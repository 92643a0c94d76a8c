// Coins fly from a tile to the counter, which goes up as each arrives.
import { type Effect, loadRuntime } from 'mote-runtime';
import { moteLoader, MoteView } from 'mote-runtime/pixi';
import { Application, Assets, extensions, Graphics, Text } from 'pixi.js';

async function start(): Promise<void> {
  const runtime = await loadRuntime();
  extensions.add(moteLoader(runtime));
  const coins = await Assets.load<Effect>('coin-collect.motefx');

  const app = new Application();
  await app.init({ width: 480, height: 480, background: 0x1b2233 });
  document.body.append(app.canvas);

  const counter = new Text({ text: '0', x: 420, y: 40, anchor: 0.5, style: { fill: 0xffd35c, fontSize: 32 } });
  const effects = new MoteView({ runtime, particles: 5000, eventMode: 'none' });
  const collect = (x: number, y: number): void => {
    effects.pool.setTarget(effects.pool.play(coins, x, y), counter.x, counter.y);
  };
  let total = 0;
  effects.pool.onEvent = (event): void => {
    if (event.kind !== 'arrival') return;
    counter.text = ++total;
    document.querySelector('#coins')?.replaceChildren(counter.text);
  };

  for (let i = 0; i < 12; i++) {
    const tile = new Graphics({ x: 90 + 100 * (i % 4), y: 200 + 100 * Math.floor(i / 4), eventMode: 'static' });
    tile.roundRect(-44, -44, 88, 88, 12).fill(0x34405e);
    tile.on('pointerdown', () => {
      collect(tile.x, tile.y);
    });
    app.stage.addChild(tile);
  }
  app.stage.addChild(effects, counter);
  collect(90, 400);
}

void start();
