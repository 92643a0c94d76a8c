// Names come from the effect's author, so they reach the page only as text and as attribute values, never as markup.

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no #${id}.`);
}

/** For a tooltip, and for screen readers. */
export function describe(element: HTMLElement, words: string): void {
  element.title = words;
  element.setAttribute('aria-label', words);
}

export function addButton(parent: HTMLElement, text: string, onClick: () => void): HTMLButtonElement {
  const button = parent.appendChild(document.createElement('button'));
  button.textContent = text;
  button.addEventListener('click', onClick);
  return button;
}

export function markChosen(group: HTMLElement, index: number): void {
  Array.from(group.children).forEach((button, i) => {
    button.setAttribute('aria-pressed', String(i === index));
  });
}

export function offer<T>(select: HTMLSelectElement, options: [string, T][], first: T, choose: (one: T) => void): void {
  for (const [text, value] of options) select.add(new Option(text, String(value), false, value === first));
  select.addEventListener('change', () => {
    choose(options[select.selectedIndex]?.[1] ?? first);
  });
}
