import { useEffect } from 'react';

/** The key `/` leads to this box from anywhere but another. */
export function useSlashFor(input: { current: HTMLElement | null }): void {
  useEffect(() => {
    function listen(event: KeyboardEvent) {
      const typing = event.target instanceof Element && event.target.closest('input, textarea, select, dialog');
      if (event.key !== '/' || event.ctrlKey || event.metaKey || typing) return;
      event.preventDefault();
      input.current?.focus();
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [input]);
}
