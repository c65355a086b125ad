import { useEffect, useRef } from 'react';

/** When a row goes with the button that removed it, the focus passes to its card, or else to the page. */
export function useFocusRescue() {
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = page.current;
    if (!root) return;
    let last: { control: Element; card: HTMLElement | null } | undefined;
    function note({ target }: FocusEvent) {
      if (target instanceof Element) last = { control: target, card: target.closest('section') };
    }
    const observer = new MutationObserver(() => {
      if (!last || last.control.isConnected || document.activeElement !== document.body) return;
      const heir = last.card?.isConnected ? last.card : root;
      heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
    });
    root.addEventListener('focusin', note);
    observer.observe(root, { childList: true, subtree: true });
    return () => {
      root.removeEventListener('focusin', note);
      observer.disconnect();
    };
  }, []);
  return page;
}
