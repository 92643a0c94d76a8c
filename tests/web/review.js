// Works the review page's controls, for review.py.
window.review = {
  element: (selector) => document.querySelector(selector),
  texts: (selector) => Array.from(document.querySelectorAll(selector), (element) => element.textContent),
  frame: () => review.element('#scrub').valueAsNumber,
  nextFrame: () => new Promise(requestAnimationFrame),

  async until(test, what) {
    for (const end = performance.now() + 30_000; !test(); await review.nextFrame()) {
      if (performance.now() > end) throw new Error(`It never came about that ${what}.`);
    }
  },

  /** Pauses it, and makes the stage a square of that side unless it is 0. Gives the scrub bar's first length. */
  async ready(side) {
    const message = review.element('#message');
    if (side) Object.assign(review.element('#stage').style, { flex: 'none', width: `${side}px`, height: `${side}px` });
    await review.until(() => message.hidden || message.textContent, 'the page started');
    if (!message.hidden) throw new Error(message.textContent);
    if (side) review.element('#play').click();
    await review.until(() => review.element('#canvas').dataset.camera, 'the stage was laid out');
    return JSON.parse(review.element('#data').text).seconds;
  },

  set(selector, value) {
    const element = Object.assign(review.element(selector), { value });
    for (const name of ['input', 'change']) element.dispatchEvent(new Event(name));
  },

  /** The canvas can be read only in the frame in which it is drawn, so this scrubs first. */
  async picture(frame) {
    review.set('#scrub', frame);
    await review.nextFrame();
    const canvas = review.element('#canvas');
    return { png: canvas.toDataURL().split(',')[1], camera: JSON.parse(canvas.dataset.camera) };
  },
};
