// Coins fly from a tile to this node, which counts them as they arrive. Export the effect first:
//   mote convert coin-collect assets/fx/coins.mote.prefab

import { _decorator, Component, instantiate, Label, Node, Prefab } from 'cc';

import { MoteEffect, MoteEventType } from '../scripts/MoteEffect'; // in a project, that folder is assets/mote

const { ccclass, property } = _decorator;

@ccclass('CoinCounter')
export class CoinCounter extends Component {
  @property({ type: Prefab, tooltip: 'The prefab that Mote exported.' })
  coins: Prefab | null = null;

  @property({ type: Node, tooltip: 'A touch on any of its children collects coins from there.' })
  board: Node | null = null;

  @property({ type: Label, tooltip: 'Shows the count.' })
  label: Label | null = null;

  count = 0;

  protected override start(): void {
    for (const tile of this.board?.children ?? []) {
      tile.on(Node.EventType.TOUCH_END, () => {
        this.collectFrom(tile);
      });
    }
  }

  collectFrom(tile: Node): void {
    if (!this.coins) return;
    const node = instantiate(this.coins);
    node.parent = this.node.parent;
    node.worldPosition = tile.worldPosition;
    node.on(MoteEventType.Arrival, () => {
      this.addOne();
    });
    const effect = node.getComponent(MoteEffect);
    if (!effect) return;
    effect.target = this.node;
    effect.removeWhenFinished = true;
  }

  private addOne(): void {
    this.count++;
    if (this.label) this.label.string = String(this.count);
  }
}
