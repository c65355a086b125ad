import { ID, Int, InterfaceType } from 'type-graphql';
import type { AccountOutcome } from '../../pipeline/account-command';
import type { Outcome } from '../../pipeline/command';
import { entryAt, pageOfJournal, type SeenEntry } from '../../reading/journal/entries';
import { type SeenVersion, versionsWritten } from '../../reading/journal/written';
import { findCharacter } from '../../reading/records/characters';
import { findEncounter } from '../../reading/records/encounters';
import type { Detail, EventFamilies } from '../../rules/events';
import { Field, Maybe, Output } from '../declare/output';
import { oneOf } from '../declare/paging';
import { Campaign } from './campaign';
import { Character } from './character';
import { Encounter } from './encounter';
import { JournalEntry } from './entry';

const REPLAYED = 'True when the idempotency key had been used before, so that nothing happened again.';

@Output('A version of a campaign, a character, an encounter, a note, a post or a recruitment.')
class RecordVersion implements SeenVersion {
  @Field(ID, 'The record.') recordId!: string;
  @Field(Int, 'Its `version` just after the command.') version!: number;
  @Maybe(Int, 'Its `version` just before, which need not be one less; null if it had none.')
  previousVersion!: number | null;
}

@InterfaceType({
  description: 'What every command that changes a campaign returns.',
  autoRegisterImplementations: false,
})
abstract class CommandPayload<Result> {
  constructor(protected readonly outcome: Outcome<Result>) {}

  @Field(Boolean, REPLAYED) readonly replayed = this.outcome.replayed;

  @Field(JournalEntry, 'What happened; on a replay, what happened the first time.')
  async entry(): Promise<JournalEntry> {
    return new JournalEntry(await this.seenEntry());
  }

  @Field([RecordVersion], 'The records that it changed and the caller may know of; on a replay, the same.')
  async written(): Promise<RecordVersion[]> {
    const { view, sequence, written } = this.outcome;
    return sequence === null ? [] : versionsWritten(view, sequence, written);
  }

  /** The typed facts of the entry's first event of one kind, if the caller may see one. */
  protected async detail<Kind extends keyof EventFamilies>(kind: Kind): Promise<Detail<Kind> | undefined> {
    return (await this.details(kind))[0];
  }

  protected async details<Kind extends keyof EventFamilies>(kind: Kind): Promise<Detail<Kind>[]> {
    const events = await (await this.seenEntry()).events();
    const isWanted = (detail: { kind: string } | undefined): detail is Detail<Kind> => detail?.kind === kind;
    return events.map(({ detail }): { kind: string } | undefined => detail).filter(isWanted);
  }

  private async seenEntry(): Promise<SeenEntry> {
    const { view, sequence } = this.outcome;
    const entry = sequence === null ? (await pageOfJournal(view, { last: 1 })).nodes[0] : await entryAt(view, sequence);
    if (!entry) throw new Error(`The journal has no entry ${sequence ?? 'to show'}.`);
    return entry;
  }
}

@Output('Only the entry.', { implements: CommandPayload })
export class EntryPayload<Result = unknown> extends CommandPayload<Result> {}

@Output('With the campaign.')
export class CampaignPayload extends EntryPayload {
  @Field(Campaign, 'The campaign as it now is.') readonly campaign = new Campaign(this.outcome.view);
}

/** The record that a command made, by what its `run` returned. */
export function madeBy(result: unknown): string | undefined {
  const made = typeof result === 'object' && result !== null && 'made' in result ? result.made : undefined;
  return typeof made === 'string' ? made : undefined;
}

/** That record, or else the first that its load plan names. */
export const subjectOf = ({ result, targets }: Outcome): string => madeBy(result) ?? targets[0] ?? '';

/** The token or code that a command's `issue` made. */
export function secretOf({ secret }: { secret: string | null }): string {
  if (secret === null) throw new Error('The command issued no secret.');
  return secret;
}

@Output('With the character.')
export class CharacterPayload extends EntryPayload {
  @Maybe(Character, 'The character as it now is; null if the caller may no longer see it.')
  character(): Promise<Character | null> {
    return oneOf(Character, findCharacter(this.outcome.view, subjectOf(this.outcome)));
  }
}

@Output('With the characters.')
export class CharactersPayload<Result = unknown> extends EntryPayload<Result> {
  @Field([Character], 'The characters as they now are.')
  async characters(): Promise<Character[]> {
    const { view, targets } = this.outcome;
    const found = await Promise.all(targets.map((id) => findCharacter(view, id)));
    return found.flatMap((seen) => (seen ? new Character(seen) : []));
  }
}

@Output('With the encounter.')
export class EncounterPayload extends EntryPayload {
  @Maybe(Encounter, 'The encounter as it now is; null if the caller may no longer see it.')
  encounter(): Promise<Encounter | null> {
    return oneOf(Encounter, findEncounter(this.outcome.view, subjectOf(this.outcome)));
  }
}

@Output('Of a command outside any campaign’s journal.')
export class AccountPayload<Result> {
  constructor(protected readonly outcome: AccountOutcome<Result>) {}

  @Field(Boolean, REPLAYED) readonly replayed = this.outcome.replayed;
}
