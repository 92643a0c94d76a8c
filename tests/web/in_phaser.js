import { motePlugin, MotePlugin } from 'mote-runtime/phaser';
import Phaser from 'phaser';

import { FRAME_MS, offer, SIDE, square } from './engines.js';

offer(async (runtime) => {
  const scene = await new Promise((created) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width: SIDE,
      height: SIDE,
      banner: false,
      audio: { noAudio: true },
      render: { antialiasGL: false },
      plugins: { global: [motePlugin(runtime)] },
      scene: { create() { setTimeout(() => created(this)); } },
    });
  });
  const { game } = scene;
  game.loop.stop();
  const addSprite = (color, x, y, width, height) => {
    if (!scene.textures.exists(color)) scene.textures.addCanvas(color, square(color));
    scene.add.image(x, y, color).setOrigin(0).setDisplaySize(width, height);
  };
  let time = 0;
  return {
    canvas: game.canvas,
    gl: () => game.renderer.gl,
    async load(files) {
      for (const file of files) scene.load.mote(file, file);
      await new Promise((done) => scene.load.once('complete', done).start());
      return files.map((file) => MotePlugin.of(scene).effect(file));
    },
    unload: (files) => files.forEach((file) => scene.cache.custom.mote.remove(file)),
    stage(shot) {
      const { red, green, blue } = Phaser.Display.Color.HexStringToColor(shot.background);
      game.config.backgroundColor.setTo(red, green, blue);
      game.renderer.baseDrawingContext?.setClearColor(...game.config.backgroundColor.gl);
      if (shot.behind) addSprite(`#${shot.behind}`, 0, 0, SIDE, SIDE);
      const object = scene.add.mote(1e7).setScale(shot.camera.zoom).setTint(shot.tint);
      // The camera's scroll is to be undone by the parent's place.
      scene.cameras.main.setScroll(shot.turn, 0);
      const parent = scene.add.container(SIDE / 2 + shot.turn, SIDE / 2, object);
      parent.setAngle(shot.turn).setAlpha(shot.alpha);
      if (shot.is_filtered && parent.enableFilters) parent.enableFilters().filters.external.addBarrel(1);
      else if (shot.is_filtered) parent.postFX.addBarrel(1);
      if (shot.in_front) addSprite(`#${shot.in_front}`, 0, 0, SIDE / 2, SIDE);
      return object.pool;
    },
    step: () => game.headlessStep((time += FRAME_MS), FRAME_MS),
    render: () => game.step(time, 0),
    clear: () => scene.children.getAll().forEach((child) => child.destroy()),
  };
});
