import type { SeenRoll } from '../../reading/journal/seen-rolls';
import { LIMITS } from '../../rules/limits';
import type * as records from '../../rules/records';
import { Input, Optional, Required } from '../declare/input';
import { flag, id, integer, listOf, name, nested, plain } from '../declare/kinds';
import type { Taking } from '../declare/values';
import { Visibility } from './character';
import { RollPurpose } from './rolls';

// The fields that commands have in common.

@Input('Physical dice. Rolls of one purpose are used in order, and the server rolls whatever is not given.')
export class EnteredRollInput {
  @Required(plain(RollPurpose), 'What the roll is for.') purpose!: SeenRoll['purpose'];
  @Required(listOf(integer, { most: LIMITS.dicePerRoll }), 'Every die of one roll; a percentile 00 is 100.')
  faces!: number[];
  @Optional(id, 'Whose roll it is, where several combatants may roll.') combatantId?: string | null;
}

export const EnteredRolls = (description = 'Dice thrown at the table, to use in place of the server’s.') =>
  Optional(listOf(nested(EnteredRollInput)), description);

export const InSecret = () =>
  Optional(
    flag,
    'Keeps the roll and its result from all but game masters, a player who sends it too, until `revealEntry`.',
  );

@Input('One change of the record, or several in a row, as a payload’s `written` tells of them.')
class OwnChangeInput {
  @Required(integer, 'The record’s version before.') previousVersion!: number;
  @Required(integer, 'Its version after.') version!: number;
}

@Input('Lets an edit of an older version through, unless the part that it changes has been changed since.')
class MergeInput {
  @Optional(listOf(nested(OwnChangeInput)), 'The sender’s own changes since `expectedVersion`, which are no conflict.')
  ownChanges?: OwnChangeInput[] | null;
}

/** It also declares `merge`, which only the pipeline reads. */
export const ExpectedVersion =
  (noun: string): Taking<number | null | undefined> =>
  (target, key) => {
    Optional(integer, `Refuse with VERSION_CONFLICT unless the ${noun} is still at this version.`)(target, key);
    const merging: { merge?: MergeInput | null } = target;
    Optional(
      nested(MergeInput),
      'With `expectedVersion`: refuse only if the same part has changed. A fight is one part.',
    )(merging, 'merge');
  };

@Input('Any mutation.')
export class KeyedInput {
  @Optional(name, 'Any text of your choosing. Sent again with the same input, the mutation happens only once.')
  idempotencyKey?: string | null;
}

@Input('A command on a campaign.')
export class InCampaignInput extends KeyedInput {
  @Required(id, 'The campaign.') campaignId!: string;
}

@Input('A command that changes the campaign’s own record.')
export class CampaignInput extends InCampaignInput {
  @ExpectedVersion('campaign') expectedVersion?: number | null;
}

@Input('A command on one character.')
export class CharacterInput extends KeyedInput {
  @Required(id, 'The character.') characterId!: string;
  @ExpectedVersion('character') expectedVersion?: number | null;
}

@Input('A command on one character that may roll dice.')
export class CharacterRollInput extends CharacterInput {
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

@Input('A command on one encounter.')
export class EncounterInput extends KeyedInput {
  @Required(id, 'The encounter.') encounterId!: string;
  @ExpectedVersion('encounter') expectedVersion?: number | null;
}

@Input('A command on one journal entry.')
export class EntryInput extends KeyedInput {
  @Required(id, 'The entry.') entryId!: string;
}

@Input('A new character of any rule system.')
export class NewCharacterInput extends InCampaignInput {
  @Required(name, 'What it is called.') name!: string;
  @Optional(id, 'The user who plays it. Defaults to the caller for a player, and to nobody for a game master.')
  playerId?: string | null;
  @Optional(plain(Visibility), 'Who knows that it exists. Defaults to TABLE.')
  visibility?: records.Visibility | null;
  @Optional(name, 'What everyone but its player and the game masters knows it as.') alias?: string | null;
  @Optional(flag, 'Makes a game master’s character a draft. A player’s always is one.') draft?: boolean | null;
}
