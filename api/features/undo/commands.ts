import { Any } from 'typeorm';
import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { integer, sequence } from '../../kernel/graphql/declare/kinds';
import { EntryInput, InCampaignInput } from '../../kernel/graphql/types/inputs';
import { CampaignPayload, EntryPayload } from '../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { theCampaign, theEntry } from '../../kernel/pipeline/load-plan';
import type { GameRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { brokenInvariants } from '../../kernel/rules/stored/invariants';
import { listed } from '../../kernel/rules/text/wording';
import { timeHeldBy } from '../../kernel/rules/time/clock';
import { upgraded } from '../../kernel/store/records/upgraded';
import { EntryRow } from '../../kernel/store/tables/journal';
import { resetClock } from './clock';
import { findLaterWriters, findTouched, type Touched } from './look-ups';
import { isOriginal, type Plan, planRewind, type Standing, standingOf } from './plan';

const MOST_NAMED = 5;

export const undoEntry = command({
  name: 'undoEntry',
  description:
    'Reverses one entry with a new one; undoing an undo redoes. A blocked or repeated undo is RULE_VIOLATION, and names what is in the way.',
  input: EntryInput,
  payload: EntryPayload,
  alwaysLocks: true,
  allow: GAME_MASTERS,
  evenIfArchived: true,
  loads: theEntry,
  async run(context, { entryId }) {
    const { db, campaignId, scene } = context;
    const sequence = context.entrySequence(entryId);
    const [entry] = await standingOf(db, campaignId, [sequence]);
    if (sequence === 1)
      refuse('RULE_VIOLATION', 'entryId', 'Entry 1 made the campaign, and cannot be undone; archive or delete it.');
    if (!entry || entry.permanent) {
      refuse(
        'RULE_VIOLATION',
        'entryId',
        `Entry ${sequence} (${entry?.command ?? ''}) cannot be undone: membership, invites, tokens and seeds never are.`,
      );
    }
    if (entry.undoneBy !== null)
      refuse('RULE_VIOLATION', 'entryId', `Entry ${sequence} was undone by entry ${entry.undoneBy}.`);

    const records = await findTouched(db, campaignId, sequence, sequence);
    const originals = (await standingOf(db, campaignId, [...entry.undoes, ...entry.redoes])).filter(isOriginal);
    await context.load(records.map(({ id }) => id));
    await requireNothingInTheWay(context, entry, records, originals);
    const redoes = originals.map((original) => original.sequence).filter((each) => entry.undoes.includes(each));
    await carryOut(
      context,
      { undoes: [sequence, ...entry.redoes], redoes, records },
      `Undo of entry ${sequence}`,
      'entryId',
    );

    // Whoever may know of the command at the root of it all may know of this.
    const root = originals.length === 1 ? originals[0]?.sequence : undefined;
    const secrets = originals.length > 1 ? [] : [{ kind: 'entry', sequence: root ?? sequence } as const];
    scene.emit({
      type: 'ENTRY_UNDONE',
      sequence,
      restores: root !== undefined && redoes.includes(root) ? root : null,
      secrets,
    });
  },
});

@Input('How far to go back.')
class RewindInput extends InCampaignInput {
  @Required(sequence, 'The last entry that is to stand.') toSequence!: number;
  @Optional(integer, 'Refuse with VERSION_CONFLICT unless the journal still ends here, as it did in the preview.')
  expectedSequence?: number | null;
}

export const rewindCampaign = command({
  name: 'rewindCampaign',
  description:
    'Undoes everything after one entry, as a single entry that can itself be undone. Membership, invites, tokens and seeds stay as they are.',
  input: RewindInput,
  payload: CampaignPayload,
  alwaysLocks: true,
  allow: GAME_MASTERS,
  evenIfArchived: true,
  loads: theCampaign,
  async run(context, { toSequence, expectedSequence }) {
    const latest = context.sequence - 1;
    if (expectedSequence != null && expectedSequence !== latest) {
      refuse(
        'VERSION_CONFLICT',
        'expectedSequence',
        `The journal ends at entry ${latest}, not ${expectedSequence}. Preview the rewind again.`,
      );
    }
    const plan = await planRewind(context.db, context.campaignId, toSequence, latest);
    if (plan.undoes.length + plan.redoes.length === 0)
      refuse('RULE_VIOLATION', 'toSequence', `Nothing after entry ${toSequence} can be undone.`);
    await context.load(plan.records.map(({ id }) => id));
    await carryOut(context, plan, `Rewind to entry ${toSequence}`, 'toSequence');
    context.scene.emit({ type: 'CAMPAIGN_REWOUND', sequence: toSequence });
  },
});

/** Each record must be as the entry left it, and so must each entry that it struck out or brought back. */
async function requireNothingInTheWay(
  { db, campaignId, stored }: CommandContext,
  entry: Standing,
  records: readonly Touched[],
  originals: readonly Standing[],
): Promise<void> {
  const changed = records.filter(({ id, lineage }) => stored.get(id)?.lineage !== lineage).map(({ id }) => id);
  if (changed.length > 0) {
    const writers = await findLaterWriters(db, campaignId, changed, entry.sequence, MOST_NAMED);
    const named = listed(writers.map(({ sequence }) => `entry ${sequence}`));
    refuse(
      'RULE_VIOLATION',
      'entryId',
      `What entry ${entry.sequence} changed has been changed since, by ${named}. Undo that first, or rewind to entry ${entry.sequence - 1}.`,
    );
  }
  for (const { sequence, undoneBy } of originals) {
    if (entry.undoes.includes(sequence) === (undoneBy !== null)) continue;
    refuse(
      'RULE_VIOLATION',
      'entryId',
      `Entry ${sequence} has since been ${undoneBy === null ? 'brought back' : `undone by entry ${undoneBy}`}.`,
    );
  }
}

async function carryOut(
  context: CommandContext,
  { undoes, redoes, records }: Plan,
  reason: string,
  field: string,
): Promise<void> {
  const { scene, system, campaignId, db } = context;
  const [wasArchived, passedTo] = [scene.campaign.archived, timeHeldBy(scene.worldRecord)];
  for (const { id, before } of records) {
    const now = scene.lookUp(id);
    if (!now) throw new Error(`The record ${id} has revisions but does not exist.`);
    const restored: GameRecord = before ? upgraded(system, before) : { ...now, removed: true };
    const broken = brokenInvariants(system, restored);
    if (broken.length > 0)
      refuse(
        'RULE_VIOLATION',
        field,
        `This would bring back a ${restored.kind} that the rules no longer allow: ${listed(broken)}.`,
      );
    if (now.kind === 'character' && restored.kind === 'character') {
      for (const currency of Object.keys({ ...now.balances, ...restored.balances })) {
        const amount = (restored.balances[currency] ?? 0) - (now.balances[currency] ?? 0);
        if (amount !== 0) scene.post(now, currency, amount, reason);
      }
    }
    context.restore(restored, before?.lineage ?? 0);
  }
  if (wasArchived && scene.campaign.archived)
    refuse('RULE_VIOLATION', null, 'The campaign is archived; restore it first.');
  await resetClock(
    context,
    records.map(({ id }) => id),
    passedTo,
    field,
  );

  context.reversal = { undoes, redoes };
  if (context.isTrial) return;
  await db.manager.update(EntryRow, { campaignId, sequence: Any(undoes) }, { undoneBy: context.sequence });
  await db.manager.update(EntryRow, { campaignId, sequence: Any(redoes) }, { undoneBy: null });
}
