// Mote in Phaser 4 and 3.90, with the WebGL renderer.
import Phaser from 'phaser';

import { decodeAtlas } from './atlas.js';
import type { Effect } from './effect.js';
import type { Copy, Pool } from './pool.js';
import type { Runtime } from './runtime.js';
import { FrameRenderer, View } from './webgl.js';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Phaser's types can be added to in no other way
  namespace Phaser.Loader {
    interface LoaderPlugin {
      /** Loads a .motefx into the cache `cache.custom.mote`. Removing it from there releases it. */
      mote(key: string, url?: string): this;
    }
  }
  // eslint-disable-next-line @typescript-eslint/no-namespace -- as above
  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      /** With room for that many particles. */
      mote(particles: number): MoteObject;
    }
  }
}

const KEY = 'mote';

/** For the game's configuration: `plugins: { global: [motePlugin(runtime)] }`. */
export function motePlugin(runtime: Runtime): Phaser.Types.Core.PluginObjectItem {
  return { key: KEY, plugin: MotePlugin, start: true, data: runtime };
}

/** Holds a game's effects and their textures. */
export class MotePlugin extends Phaser.Plugins.BasePlugin {
  runtime!: Runtime;
  /** @internal */
  cache!: Phaser.Cache.BaseCache;
  private readonly loaded = new Set<Effect>();
  private frameRenderer: FrameRenderer | null = null;

  static of(scene: Phaser.Scene): MotePlugin {
    const plugin = scene.sys.plugins.get(KEY);
    if (plugin instanceof MotePlugin) return plugin;
    throw new Error("Add motePlugin(runtime) to plugins.global in the game's configuration.");
  }

  override init(runtime: Runtime): void {
    this.runtime = runtime;
    this.cache = this.game.cache.addCustom(KEY);
    // Phaser 3 does not say what it has removed.
    const cached = new Map<string, Effect>();
    const { ADD, REMOVE } = Phaser.Cache.Events;
    this.cache.events.on(ADD, (_cache: unknown, key: string, effect: Effect) => cached.set(key, effect));
    this.cache.events.on(REMOVE, (_cache: unknown, key: string) => {
      const effect = cached.get(key);
      if (!effect) return;
      cached.delete(key);
      this.frameRenderer?.deleteAtlas(effect);
      this.loaded.delete(effect);
      effect.release();
    });
    this.pluginManager.registerFileType(KEY, loadFile);
    this.pluginManager.registerGameObject(KEY, addObject);
  }

  /** @internal Null with the canvas and headless renderers, where effects play unseen. */
  get renderer(): FrameRenderer | null {
    const { renderer } = this.game;
    if (renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) this.frameRenderer ??= new FrameRenderer(renderer.gl);
    return this.frameRenderer;
  }

  /** Makes an effect ready to draw in this game, from the bytes of a .motefx. The loader calls this. */
  async load(bytes: ArrayBuffer | Uint8Array, name?: string): Promise<Effect> {
    const effect = this.runtime.load(bytes, name);
    try {
      const image = await decodeAtlas(effect);
      this.renderer?.setAtlas(effect, image);
    } catch (error) {
      effect.release();
      throw error;
    }
    this.loaded.add(effect);
    return effect;
  }

  /** What the loader has put under that key. */
  effect(key: string): Effect {
    const effect = this.cache.get(key) as Effect | undefined;
    if (!effect) throw new Error(`No Mote effect is loaded as "${key}".`);
    return effect;
  }

  override destroy(): void {
    for (const effect of this.loaded) effect.release();
    this.frameRenderer?.destroy();
    super.destroy();
  }
}

class MoteFile extends Phaser.Loader.File {
  constructor(loader: Phaser.Loader.LoaderPlugin, key: string, url?: string) {
    const { cache } = MotePlugin.of(loader.scene);
    super(loader, { type: KEY, cache, key, url, extension: 'motefx', responseType: 'arraybuffer' });
  }

  override onProcess(): void {
    this.state = Phaser.Loader.FILE_PROCESSING;
    MotePlugin.of(this.loader.scene)
      .load(this.xhrLoader?.response as ArrayBuffer, this.key)
      .then(
        (effect) => {
          this.data = effect;
          this.onProcessComplete();
        },
        (error: unknown) => {
          console.error(error); // Phaser's own message does not say why
          this.onProcessError();
        },
      );
  }
}

function loadFile(this: Phaser.Loader.LoaderPlugin, key: string, url?: string): Phaser.Loader.LoaderPlugin {
  this.addFile(new MoteFile(this, key, url));
  return this;
}

function addObject(this: Phaser.GameObjects.GameObjectFactory, particles: number): MoteObject {
  return this.existing(new MoteObject(this.scene, particles));
}

/**
 * Plays any number of effects, at one depth, in its own coordinates. It steps with its scene while it is active, and
 * emits 'collision', 'arrival', 'marker' and 'finished' with an EffectEvent.
 */
export class MoteObject extends Phaser.GameObjects.Extern {
  /** Moves, tints, fires and stops the copies. */
  readonly pool: Pool;
  private readonly plugin: MotePlugin;
  private readonly view = new View();

  constructor(scene: Phaser.Scene, particles: number) {
    super(scene);
    this.type = 'Mote';
    this.plugin = MotePlugin.of(scene);
    this.pool = this.plugin.runtime.createPool({ particles, yIsDown: true });
    this.pool.onEvent = (event): void => {
      this.emit(event.kind, event);
    };
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      this.pool.destroy();
    });
  }

  /** `effect` may be a loader's key. See Pool.play. */
  play(effect: Effect | string, x: number, y: number, variant?: string): Copy {
    return this.pool.play(typeof effect === 'string' ? this.plugin.effect(effect) : effect, x, y, variant);
  }

  override preUpdate(_time: number, deltaMs: number): void {
    this.pool.step(deltaMs / 1000);
  }

  // Phaser 3 passes a camera where Phaser 4 passes a drawing context.
  override render(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    target: Phaser.Renderer.WebGL.DrawingContext | Phaser.Cameras.Scene2D.Camera,
    toPixels: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    const { view } = this;
    view.tint = this.tintTopLeft;
    view.alpha = this.alphaTopLeft; // a container multiplies the corners by its own
    if ('beginDraw' in target) {
      target.beginDraw();
      view.place(toPixels, target.width, target.height);
    } else {
      view.alpha *= target.alpha;
      view.place(toPixels, renderer.width, renderer.height);
    }
    this.plugin.renderer?.draw(this.pool.draw(), view);
  }
}
