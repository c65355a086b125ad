// One press is one act. The second tap of a double tap lands on whatever has come under the finger by then, so no button
// acts while another does, nor for a moment after the page has changed.
import { Store } from './store';

export const DOUBLE_TAP_MS = 400;

/** How many reasons there are to ignore a press. */
export const holds = new Store(0);

/** Ignores presses until `work` has ended, and for the time of a double tap after. */
export function holdPresses(work?: Promise<unknown>): void {
  holds.set(holds.value + 1);
  document.body.dataset['held'] = '';
  const release = () =>
    setTimeout(() => {
      holds.set(holds.value - 1);
      if (holds.value === 0) delete document.body.dataset['held'];
    }, DOUBLE_TAP_MS);
  Promise.resolve(work).then(release, release);
}

addEventListener('hashchange', () => holdPresses());
// A key that is held down is one press too.
addEventListener('keydown', (event) => {
  const presses = event.target instanceof HTMLButtonElement || event.target instanceof HTMLInputElement;
  if (event.repeat && event.key === 'Enter' && presses) event.preventDefault();
});
