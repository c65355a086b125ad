import { hrefOf } from '../data/address';
import { useSeat } from '../data/seat';
import type { RosterTile } from '../generated/documents';
import { Gauges, Statuses } from '../parts/summary';
import { dotted } from '../wording';

export function Tile({ character }: { character: RosterTile }) {
  const { campaignId, memberId } = useSeat();
  const { id, name, alias, visibility, player, draft, encounter, summary } = character;
  return (
    <a className="card tile" href={hrefOf({ campaign: campaignId, character: id })}>
      <header>
        <h2>{name}</h2>
        {draft && <span className="tag">{draft.ready ? 'Ready for approval' : 'Draft'}</span>}
      </header>
      <p className="muted">
        {dotted(
          !player ? 'The game master’s' : player.id === memberId ? 'Yours' : `Played by ${player.name}`,
          visibility === 'GAME_MASTER' && 'Hidden',
          alias && `Known as ${alias}`,
          encounter && 'In a fight',
        )}
      </p>
      <Statuses statuses={summary.statuses.filter(({ key }) => key !== 'draft')} />
      <Gauges gauges={summary.gauges} />
    </a>
  );
}
