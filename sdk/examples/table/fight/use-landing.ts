import { type FocusEvent, useEffect, useRef } from 'react';

/**
 * The button that was pressed is gone once the fight has moved on. The focus then lands on a heading, and not on the next
 * button, so that a second press of a key does nothing.
 */
export function useLanding() {
  const landing = useRef<HTMLHeadingElement>(null);
  const focused = useRef<Element | null>(null);
  useEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) landing.current?.focus();
  });
  return { landing, onFocus: ({ target }: FocusEvent) => void (focused.current = target) };
}
