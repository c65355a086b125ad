import type { Wait } from '../data/awaited';
import { dotted } from '../wording';

/** Fixed to the foot of the screen, so that it shows however far the page is scrolled, and moves nothing as it comes. */
export function Waiting({ waits, campaignId }: { waits: readonly Wait[]; campaignId?: string }) {
  const first = waits.find(({ campaign }) => campaign.id === campaignId) ?? waits[0];
  return (
    <div aria-live="polite">
      {first && (
        <aside className="turn-strip" aria-label="Waiting for you">
          <p>
            <b>The table waits for you</b>{' '}
            <span>
              {dotted(
                first.what,
                first.campaign.id !== campaignId && first.campaign.name,
                waits.length > 1 && `and ${waits.length - 1} more`,
              )}
            </span>
          </p>
          <a href={first.href}>Go there</a>
        </aside>
      )}
    </div>
  );
}
