import { errorMessage } from '../../kernel/host/start-failure';
import { ALGORITHM, facesOf } from '../../kernel/pipeline/seeded-dice';
import type { Roll } from '../../kernel/rules/dice/rolls';
import type { GameEvent } from '../../kernel/rules/events';
import { upgradesSince } from '../../kernel/rules/stored/upgrades';
import type { RuleSystem } from '../../kernel/rules/system';
import { counted } from '../../kernel/rules/text/wording';
import { commitmentTo } from '../../kernel/store/commands/seeds';
import type { Db } from '../../kernel/store/connection/database';
import { pagesOfEntries } from '../../kernel/store/queries/entries';
import { type CurrentEntry, upgradedEntry } from '../../kernel/store/records/upgraded';
import { PlaySessionRow } from '../../kernel/store/tables/campaigns';
import { findAbsent, type Mention } from './mentions';

/** One seed, and how far the journal has followed it. No fault quotes the seed, which may be live. */
interface Stream {
  name: string;
  seed: string | null;
  rolls: number;
  next: number;
}

/** The faults that show only once an entry's events and rolls are read. */
export async function* entryFaults(db: Db, campaignId: string, system: RuleSystem): AsyncGenerator<string> {
  const playSessions = await db.manager.find(PlaySessionRow, {
    where: { campaignId },
    order: { number: 'ASC', part: 'ASC' },
  });
  const streams = new Map(playSessions.flatMap(streamsOf));
  yield* playSessionFaults(playSessions, streams);

  for await (const entries of pagesOfEntries(db, campaignId)) {
    const mentions: Mention[] = [];
    for (const row of entries) {
      const { sequence, format } = row;
      if (!upgradesSince(format, system)) {
        yield `Entry ${sequence} is in format ${format}, which is newer than this server's.`;
        continue;
      }
      try {
        const entry = upgradedEntry(system, row);
        for (const roll of entry.rolls) for (const fault of follow(roll, streams)) yield `Entry ${sequence} ${fault}.`;
        for (const mention of mentionsIn(entry)) mentions.push(mention);
      } catch (error) {
        yield `Entry ${sequence} cannot be read: ${errorMessage(error)}.`;
      }
    }
    for (const { sequence, kind, id } of await findAbsent(db, campaignId, mentions))
      yield `Entry ${sequence} names the ${kind} ${id}, which does not exist.`;
  }

  for (const { name, rolls, next } of streams.values())
    if (rolls !== next) yield `The journal has ${counted(next, 'roll')} of ${name}, which counts ${rolls}.`;
}

const streamsOf = (row: PlaySessionRow): [commitment: string, Stream][] =>
  (['open', 'secret'] as const).map((kind) => [
    row[`${kind}Commitment`],
    {
      name: `the ${kind} seed of play session ${row.number}${row.part > 1 ? `, part ${row.part}` : ''}`,
      seed: row[`${kind}Seed`],
      rolls: row[`${kind}Rolls`],
      next: 0,
    },
  ]);

function* playSessionFaults(rows: readonly PlaySessionRow[], streams: ReadonlyMap<string, Stream>): Generator<string> {
  const gap = [...new Set(rows.map(({ number }) => number))].findIndex((number, index) => number !== index + 1);
  if (gap >= 0) yield `Play session ${gap + 1} is missing.`;
  const live = rows.at(-1);
  if (!live?.openSeed || !live.secretSeed || live.closedAt) yield 'The campaign has no live play session to roll from.';
  for (const [commitment, { name, seed }] of streams)
    if (seed !== null && commitmentTo(seed) !== commitment)
      yield `The hash of ${name} is not the one that was published.`;
}

function* follow({ entered, proof, faces, sides }: Roll, streams: ReadonlyMap<string, Stream>): Generator<string> {
  if (entered) return;
  const stream = proof && streams.get(proof.commitment);
  if (!stream || proof.algorithm !== ALGORITHM) {
    yield 'has a roll from no seed of this campaign';
    return;
  }
  if (proof.index !== stream.next) yield `has roll ${proof.index} of ${stream.name}, where roll ${stream.next} was due`;
  stream.next = proof.index + 1;
  // No word is fair to a die of no sides or of too many, so its faces would be sought for ever.
  if (!(sides >= 1 && sides <= 2 ** 31)) yield `has a die of ${sides} sides`;
  else if (stream.seed !== null && facesOf(stream.seed, proof.index, faces.length, sides).join() !== faces.join())
    yield `shows other faces than roll ${proof.index} of ${stream.name} gives`;
}

function* mentionsIn({ sequence, events, rolls }: CurrentEntry): Generator<Mention> {
  for (const event of events) {
    for (const id of recordsOf(event)) if (id !== undefined) yield { sequence, kind: 'record', id };
    if (event.member !== undefined) yield { sequence, kind: 'seat', id: event.member };
  }
  for (const secret of [...events, ...rolls].flatMap(({ secrets = [] }) => secrets))
    if ('id' in secret) yield { sequence, kind: 'record', id: secret.id };
}

const recordsOf = (event: GameEvent) => [
  event.actor,
  event.target,
  event.type === 'NOTE_CHANGED' && 'note' in event ? event.note : undefined,
  event.type.startsWith('ENCOUNTER_') && 'encounter' in event ? event.encounter : undefined,
];
