// The controls that choose what the stage shows.
import { addButton, byId, describe, markChosen, offer } from './dom.js';
import { nameOf, type Stage, type Zoom } from './stage.js';
import type { Take } from './take.js';
import { WORDS } from './words.js';

export function addVariantControls(stage: Stage, takes: readonly Take[]): void {
  const group = byId('variants', HTMLElement);
  const choices = [null, ...takes];
  const choose = (alone: Take | null): void => {
    markChosen(group, choices.indexOf(alone));
    stage.change({ alone });
  };
  group.hidden = takes.length === 1;
  group.setAttribute('aria-label', WORDS.variants);
  for (const take of choices) {
    addButton(group, take ? nameOf(take) : WORDS.all, () => {
      choose(take);
    });
  }
  stage.onTileClick = (take): void => {
    choose(stage.look.alone ? null : take);
  };
  markChosen(group, 0);
}

export function addGroundControls(stage: Stage): void {
  const group = byId('grounds', HTMLElement);
  const { color: own, hasBackdrop } = stage.look;
  const grounds = [
    ...(hasBackdrop ? [{ name: WORDS.backdrop, color: own, hasBackdrop }] : []),
    { name: WORDS.own, color: own, hasBackdrop: false },
    { name: WORDS.dark, color: '000000', hasBackdrop: false },
    { name: WORDS.light, color: 'e8e8e8', hasBackdrop: false },
  ];
  group.setAttribute('aria-label', WORDS.ground);
  grounds.forEach(({ name, ...look }, i) => {
    const button = addButton(group, '', () => {
      markChosen(group, i);
      stage.change(look);
    });
    describe(button, name);
    const swatch = button.appendChild(document.createElement('i'));
    if (look.hasBackdrop) swatch.className = 'backdrop';
    else swatch.style.background = `#${look.color}`;
  });
  markChosen(group, 0);
}

export function addZoomControl(stage: Stage): void {
  const select = byId('zoom', HTMLSelectElement);
  const zooms: [string, Zoom][] = [[WORDS.fitEffect, 'effect'], ['50%', 0.5], ['100%', 1], ['200%', 2]];
  if (stage.look.hasBackdrop) zooms.unshift([WORDS.fitBackdrop, 'backdrop']);
  describe(select, WORDS.zoom);
  offer(select, zooms, stage.look.zoom, (zoom) => {
    stage.change({ zoom });
  });
}
