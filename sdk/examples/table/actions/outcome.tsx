import { token } from '../data/accounts';
import { Store, useStore } from '../data/store';
import type { ToldEntry } from '../generated/documents';
import { Events } from '../journal/entry';

/** What came of the viewer's last act. */
export const outcome = new Store<ToldEntry | null>(null);

addEventListener('hashchange', () => outcome.set(null));
token.subscribe(() => outcome.set(null));

/** At the foot of the window, since the journal may be out of sight. */
export function OutcomeSlip() {
  const entry = useStore(outcome);
  return (
    <div role="status" aria-label="What happened">
      {entry && entry.events.length > 0 && (
        <div className="slip" key={entry.id}>
          <div tabIndex={0}>
            <Events entry={entry} />
          </div>
          <button
            type="button"
            className="quiet"
            aria-label="Put this away"
            onClick={() => {
              outcome.set(null);
              document.querySelector('main')?.focus({ preventScroll: true });
            }}
          >
            ×
          </button>
        </div>
      )}
    </div>
  );
}
