// Coins fly from a tile to the counter, which goes up as each arrives.
import { loadRuntime } from 'mote-runtime';
import { motePlugin } from 'mote-runtime/phaser';
import Phaser from 'phaser';

class Board extends Phaser.Scene {
  preload(): void {
    this.load.mote('coins', 'coin-collect.motefx');
  }

  create(): void {
    const counter = this.add.text(420, 40, '0', { color: '#ffd35c', fontSize: 32 }).setOrigin(0.5).setDepth(2);
    const effects = this.add.mote(5000).setDepth(1);
    const collect = (x: number, y: number): void => {
      effects.pool.setTarget(effects.play('coins', x, y), counter.x, counter.y);
    };
    let total = 0;
    effects.on('arrival', () => {
      counter.setText(String(++total));
      document.querySelector('#coins')?.replaceChildren(counter.text);
    });

    for (let i = 0; i < 12; i++) {
      const tile = this.add.rectangle(90 + 100 * (i % 4), 200 + 100 * Math.floor(i / 4), 88, 88, 0x34405e);
      tile.setInteractive().on('pointerdown', () => {
        collect(tile.x, tile.y);
      });
    }
    collect(90, 400);
  }
}

async function start(): Promise<Phaser.Game> {
  return new Phaser.Game({
    type: Phaser.WEBGL,
    width: 480,
    height: 480,
    backgroundColor: 0x1b2233,
    plugins: { global: [motePlugin(await loadRuntime())] },
    scene: Board,
  });
}

void start();
