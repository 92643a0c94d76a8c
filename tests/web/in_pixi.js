import { moteLoader, MoteView } from 'mote-runtime/pixi';
import { AlphaFilter, Application, Assets, Container, extensions, Sprite, Texture, Ticker } from 'pixi.js';

import { FRAME_MS, offer, SIDE, square } from './engines.js';

offer(async (runtime) => {
  const preference = location.hash.slice(1);
  extensions.add(moteLoader(runtime));
  const app = new Application();
  await app.init({ width: SIDE, height: SIDE, autoStart: false, preference });
  if (app.renderer.name !== preference) throw new Error(`PixiJS draws with ${app.renderer.name}`);
  const ticker = new Ticker();
  ticker.lastTime = 0;
  const addSprite = (color, x, y, width, height) =>
    app.stage.addChild(new Sprite({ texture: Texture.from(square(color)), x, y, width, height }));
  return {
    canvas: app.canvas,
    gl: () => app.renderer.gl,
    load: (files) => Promise.all(files.map((file) => Assets.load(file))),
    unload: (files) => Assets.unload(files),
    stage(shot) {
      app.renderer.background.color = `#${shot.background}`;
      if (shot.behind) addSprite(`#${shot.behind}`, 0, 0, SIDE, SIDE);
      const parent = app.stage.addChild(new Container({ x: SIDE / 2, y: SIDE / 2, angle: shot.turn }));
      Object.assign(parent, { alpha: shot.alpha, isRenderGroup: shot.alpha < 1 });
      if (shot.is_filtered) parent.filters = [new AlphaFilter()];
      const view = new MoteView({ runtime, particles: 1e7, ticker, scale: shot.camera.zoom, tint: shot.tint });
      parent.addChild(view);
      if (shot.in_front) addSprite(`#${shot.in_front}`, 0, 0, SIDE / 2, SIDE);
      return view.pool;
    },
    step: () => ticker.update(ticker.lastTime + FRAME_MS),
    render: () => app.render(),
    clear: () => app.stage.removeChildren().forEach((child) => child.destroy({ children: true })),
  };
});
