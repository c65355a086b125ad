import type { CampaignView } from '../../kernel/reading/campaign-view';
import { countedAsOf } from '../../kernel/reading/records/past-time';
import { characterDifferences } from '../../kernel/reading/records/history';
import type { GameRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { type Difference, differences } from '../../kernel/rules/stored/differences';
import { upgraded } from '../../kernel/store/records/upgraded';
import { planRewind } from './plan';

export interface RewoundRecord {
  id: string;
  name: string;
  removed: boolean;
  changes: Difference[];
}

export interface RewindPreview {
  latestSequence: number;
  undoes: number[];
  redoes: number[];
  records: RewoundRecord[];
}

/** What a rewind would do, without doing it. */
export async function previewRewind(view: CampaignView, to: number): Promise<RewindPreview> {
  if (!view.sight.gameMaster) refuse('FORBIDDEN', null, 'Only a game master may preview a rewind.');
  const { undoes, redoes, records } = await planRewind(view.reader.db, view.id, to, view.sequence);
  await view.load(records.map(({ id }) => id));
  const rewound = records.map(async ({ id, before }) => {
    const now = view.loadedRecord(id);
    if (now.kind === 'veil') return [];
    const stored = before && upgraded(view.system, before);
    const then = stored?.kind === 'character' ? await countedAsOf(view, stored, to) : stored;
    const removed = !then || then.removed === true;
    return {
      id: now.kind === 'campaign' || now.kind === 'world' ? view.globalId('campaign') : view.globalId(now.kind, id),
      name: now.kind === 'post' ? `Post ${now.sequence}` : (now.kind === 'world' ? view.campaign : now).name,
      removed,
      changes: removed ? [] : await changesOf(view, now, then),
    };
  });
  const byName = (await Promise.all(rewound)).flat().sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return { latestSequence: view.sequence, undoes, redoes, records: byName };
}

function changesOf(view: CampaignView, now: GameRecord, then: GameRecord): Difference[] | Promise<Difference[]> {
  if (now.kind === 'character' && then.kind === 'character') return characterDifferences(view, now, then);
  // The rest of a fight is keyed by stored ids, which would tell a client nothing.
  return differences(now, then).filter(
    ({ path }) => now.kind !== 'encounter' || (path.length <= 2 && path[0] !== 'combatants' && path[0] !== 'decisions'),
  );
}
