import type { BamfClient } from './client.ts';
import { Arithmetic } from './dice/arithmetic.ts';
import { ALGORITHM, facesFromSeed, isSeedOf } from './dice/seeds.ts';
import type { DiceSeed, JournalEntry, Roll } from './generated/types.ts';

export interface VerifyOptions {
  campaignId: string;
  /** Commitments that you saved earlier. Without them, a server could swap a seed and its hash together. */
  savedCommitments?: readonly string[] | undefined;
}

/** How many of the rolls that the caller can see were of each kind. */
export interface RollTally {
  /** Worked out afresh from a revealed seed, with the same faces. */
  verified: number;
  /** From a seed that the caller has not been shown, or withheld because they may not read the roller's sheet. */
  sealed: number;
  /** Thrown at the table, so there is nothing to check. */
  entered: number;
}

/** A commitment as you saw it while its seed was live. */
export interface Sighting {
  commitment: string;
  /** `Campaign.sequence` when you first saw it. Only the rolls of later entries can be proved. */
  sequence: number;
  /** The most that you have seen its `DiceSeed.rolls` be. */
  rolls?: number | null | undefined;
}

export interface AuditOptions {
  campaignId: string;
  sightings?: readonly Sighting[] | undefined;
}

export interface RollAudit extends RollTally {
  /** Those of `verified` that were rolled after you saw their commitment. */
  proved: number;
  /** What does not add up. The counts mean nothing unless this is empty. */
  problems: string[];
  /** Sightings whose seed is gone, or has fewer rolls than you saw. A restored backup does that, and so could a cheat. */
  lost: Sighting[];
}

/** The dice are not what the seeds give, or what was made of them does not add up. */
export class RollVerificationError extends Error {
  override readonly name = 'RollVerificationError';

  constructor(readonly problems: readonly string[]) {
    super(problems.slice(0, 5).join(' '));
  }
}

/** One seed, and the index that its next roll must have. */
interface Stream extends DiceSeed {
  name: string;
  next: number;
}

/** Checks every roll that the caller can see against the campaign's seeds, and its arithmetic, and reports what it finds. */
export async function auditRolls(client: BamfClient, { campaignId, sightings = [] }: AuditOptions): Promise<RollAudit> {
  const problems: string[] = [];
  const tally = { verified: 0, proved: 0, sealed: 0, entered: 0 };
  const streams = new Map<string, Stream>();
  const seenAt = new Map(sightings.map(({ commitment, sequence }) => [commitment, sequence]));

  /** Seeds that are known keep the count that they had, so play may go on meanwhile. */
  async function readSeeds(): Promise<void> {
    for await (const { number, part, openDice, secretDice } of client.playSessions({ campaignId, first: 100 })) {
      for (const [kind, dice] of Object.entries({ open: openDice, secret: secretDice })) {
        if (streams.has(dice.commitment)) continue;
        const name = `the ${kind} seed of play session ${number}${part > 1 ? `, part ${part}` : ''}`;
        const honest = dice.seed === null || isSeedOf(dice.commitment, dice.seed);
        if (!honest) problems.push(`The hash of ${name} is not the one that was published.`);
        streams.set(dice.commitment, { ...dice, seed: honest ? dice.seed : null, name, next: 0 });
      }
    }
  }

  async function check({ sequence }: JournalEntry, { proof, faces, sides, entered }: Roll): Promise<keyof RollTally> {
    if (entered) return 'entered';
    if (proof && !streams.has(proof.commitment)) await readSeeds();
    const stream = proof && streams.get(proof.commitment);
    if (!stream || proof.algorithm !== ALGORITHM) {
      problems.push(
        `Entry ${sequence} has a roll from no published seed, or by an algorithm that this package does not know.`,
      );
      return 'sealed';
    }
    // Whoever is told a seed's count sees all of its rolls; others see only those that were revealed.
    if (stream.rolls === null ? proof.index < stream.next : proof.index !== stream.next) {
      problems.push(`Entry ${sequence} has roll ${proof.index} of ${stream.name}, where roll ${stream.next} was due.`);
    }
    stream.next = proof.index + 1;
    if (stream.seed === null || faces.length === 0) return 'sealed';
    const due = facesFromSeed(stream.seed, proof.index, faces.length, sides);
    if (due.join() !== faces.join())
      problems.push(`Entry ${sequence} shows [${faces.join(', ')}], but ${stream.name} gives [${due.join(', ')}].`);
    if (sequence > (seenAt.get(proof.commitment) ?? Infinity)) tally.proved++;
    return 'verified';
  }

  await readSeeds();
  const arithmetic = new Arithmetic();
  for await (const entry of client.journal({ campaignId, first: 100 })) {
    for (const roll of entry.rolls) tally[await check(entry, roll)]++;
    problems.push(...arithmetic.problemsOf(entry));
  }
  for (const { name, next, rolls } of streams.values())
    if (rolls !== null && next < rolls) problems.push(`The journal lacks roll ${next} of ${name}.`);
  const lost = sightings.filter(({ commitment, rolls }) => {
    const stream = streams.get(commitment);
    return !stream || (stream.rolls ?? Infinity) < (rolls ?? 0);
  });
  return { ...tally, problems, lost };
}

/** Likewise, but throws `RollVerificationError` if anything fails. */
export async function verifyRolls(
  client: BamfClient,
  { campaignId, savedCommitments = [] }: VerifyOptions,
): Promise<RollTally> {
  const sightings = savedCommitments.map((commitment) => ({ commitment, sequence: Infinity }));
  const { verified, sealed, entered, problems, lost } = await auditRolls(client, { campaignId, sightings });
  problems.push(...lost.map(({ commitment }) => `The commitment ${commitment} is no longer published.`));
  if (problems.length > 0) throw new RollVerificationError(problems);
  return { verified, sealed, entered };
}
