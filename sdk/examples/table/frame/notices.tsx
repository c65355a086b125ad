import { notice } from '../data/notices';
import { stalled } from '../data/reading';
import { useStore } from '../data/store';
import { outdated } from '../install/installing';

export function Notices() {
  const [offline, told, old] = [useStore(stalled).length > 0, useStore(notice), useStore(outdated)];
  return (
    <div className="offline" role="status">
      {offline && <p>The connection is lost. Reconnecting…</p>}
      {old && (
        <p>
          The table has been updated.{' '}
          <button className="small" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      )}
      {told && (
        <p>
          {told}{' '}
          <button className="small" onClick={() => notice.set(null)}>
            OK
          </button>
        </p>
      )}
    </div>
  );
}
