import { addButton, byId, describe, offer } from './dom.js';
import type { Playback } from './playback.js';
import { FRAMES_A_SECOND } from './take.js';
import { WORDS } from './words.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];

/** The controls that move time: play, restart, scrub, speed and triggers, with their keys. */
export class Transport {
  /** Something was pressed since `show`. */
  hasChanged = true;

  private readonly play = byId('play', HTMLButtonElement);
  private readonly scrub = byId('scrub', HTMLInputElement);
  private readonly time = byId('time', HTMLElement);
  private readonly triggerButtons: readonly HTMLButtonElement[];

  constructor(
    private readonly playback: Playback,
    private readonly triggers: readonly string[],
  ) {
    this.play.addEventListener('click', () => {
      this.setPlaying(!playback.isPlaying);
    });
    const restart = byId('restart', HTMLButtonElement);
    describe(restart, WORDS.restart);
    restart.addEventListener('click', () => {
      this.restart();
    });
    describe(this.scrub, WORDS.time);
    // Or it would play on from under a finger that is held still.
    this.scrub.addEventListener('pointerdown', () => {
      this.setPlaying(false);
    });
    this.scrub.addEventListener('input', () => {
      this.goTo(this.scrub.valueAsNumber);
    });
    const speed = byId('speed', HTMLSelectElement);
    describe(speed, WORDS.speed);
    offer(speed, SPEEDS.map((value) => [`${String(value)}×`, value]), 1, (value) => (playback.speed = value));

    const group = byId('triggers', HTMLElement);
    group.hidden = triggers.length === 0;
    group.setAttribute('aria-label', WORDS.triggers);
    this.triggerButtons = triggers.map((trigger, i) => {
      const button = addButton(group, trigger, () => {
        this.fire(trigger);
      });
      button.title = i < 9 ? `${WORDS.fire} (${String(i + 1)})` : WORDS.fire;
      return button;
    });
    document.addEventListener('keydown', (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.takeKey(event)) event.preventDefault();
    });
    // A button keeps the focus, and with it the space bar, only for someone who came to it by the keyboard.
    document.addEventListener('click', ({ detail }) => {
      if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    });
    this.setPlaying(true);
  }

  show(): void {
    const { playback, scrub } = this;
    const time = `${(playback.frame / FRAMES_A_SECOND).toFixed(2)} ${WORDS.seconds}`;
    scrub.max = String(playback.length);
    scrub.valueAsNumber = playback.frame;
    this.time.textContent = time;
    // A screen reader would never stop talking.
    if (!playback.isPlaying) scrub.setAttribute('aria-valuetext', time);
    this.triggers.forEach((name, i) => this.triggerButtons[i]?.classList.toggle('fired', playback.hasFired(name)));
    this.hasChanged = false;
  }

  private setPlaying(isPlaying: boolean): void {
    this.playback.isPlaying = isPlaying;
    this.play.classList.toggle('playing', isPlaying);
    describe(this.play, isPlaying ? WORDS.pause : WORDS.play);
    this.hasChanged = true;
  }

  private restart(): void {
    this.playback.restart();
    this.setPlaying(true);
  }

  private goTo(frame: number): void {
    this.playback.seek(frame);
    this.setPlaying(false);
  }

  private fire(trigger: string): void {
    this.playback.fire(trigger);
    this.hasChanged = true;
  }

  /** False if the key is not one of these, or belongs to the control that has the focus. */
  private takeKey({ key, shiftKey, target }: KeyboardEvent): boolean {
    if (target instanceof HTMLSelectElement || (key === ' ' && target instanceof HTMLButtonElement)) return false;
    const trigger = /^[1-9]$/.test(key) ? this.triggers[Number(key) - 1] : undefined;
    const frames = shiftKey ? 10 : 1;
    if (trigger !== undefined) this.fire(trigger);
    else if (key === 'ArrowLeft') this.goTo(this.playback.frame - frames);
    else if (key === 'ArrowRight') this.goTo(this.playback.frame + frames);
    else if (key.toLowerCase() === 'r') this.restart();
    else if (key === ' ') this.setPlaying(!this.playback.isPlaying);
    else return false;
    return true;
  }
}
