import { rewindCampaign, undoEntry } from '../../commands/undo/undo';
import { EntryInput, InCampaignInput } from '../commands/inputs';
import { CampaignPayload, EntryPayload } from '../commands/payloads';
import { Input, Optional, Required } from '../declare/input';
import { integer, sequence } from '../declare/kinds';
import { mutation } from '../declare/mutation';

@Input('How far to go back.')
class RewindInput extends InCampaignInput {
  @Required(sequence, 'The last entry that is to stand.') toSequence!: number;
  @Optional(integer, 'Refuse with VERSION_CONFLICT unless the journal still ends here, as it did in the preview.')
  expectedSequence?: number | null;
}

export const JOURNAL_MUTATIONS = [
  mutation(undoEntry, {
    description:
      'Reverses one entry with a new one; undoing an undo redoes. A blocked or repeated undo is RULE_VIOLATION, and names what is in the way.',
    input: EntryInput,
    payload: EntryPayload,
  }),
  mutation(rewindCampaign, {
    description:
      'Undoes everything after one entry, as a single entry that can itself be undone. Membership, invites, tokens and seeds stay as they are.',
    input: RewindInput,
    payload: CampaignPayload,
  }),
];
