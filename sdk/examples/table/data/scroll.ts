// A browser restores the scroll before a page has read its data, when there is nothing yet to scroll. So it is done here.

const PATIENCE_MS = 10_000;

/** The slot of the history's present entry. */
let slot = '';
/** Where the reader was, while the page is on its way back there. */
let returning: { top: number; until: number } | null = null;

function arrive(): void {
  if (typeof history.state !== 'number') history.replaceState(Math.random(), '');
  slot = `scroll ${String(history.state)}`;
  const saved = sessionStorage.getItem(slot);
  returning = saved === null ? null : { top: Number(saved), until: Date.now() + PATIENCE_MS };
  if (returning) requestAnimationFrame(goBack);
  else save();
}

function goBack(): void {
  if (returning && Date.now() < returning.until) scrollTo(0, returning.top);
}

function save(): void {
  if (!returning || Date.now() >= returning.until) sessionStorage.setItem(slot, String(scrollY));
}

/** For a page that has just opened. One that the reader has come back to stays where they were. */
export function showTop(): void {
  if (returning) goBack();
  else scrollTo(0, 0);
}

history.scrollRestoration = 'manual';
arrive();
addEventListener('popstate', arrive);
addEventListener('scroll', save, { passive: true });
new ResizeObserver(goBack).observe(document.body);
for (const type of ['wheel', 'pointerdown', 'keydown'])
  addEventListener(type, () => (returning = null), { passive: true });
