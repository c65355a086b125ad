import { Any, In, IsNull, LessThan, MoreThan } from 'typeorm';
import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, id, line, listOf } from '../../../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../../../kernel/graphql/declare/output';
import { Character } from '../../../../kernel/graphql/types/character';
import { EntryInput, KeyedInput } from '../../../../kernel/graphql/types/inputs';
import { CharactersPayload, EntryPayload } from '../../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../../kernel/identity/permission';
import type { CommandContext } from '../../../../kernel/pipeline/command-context';
import { characterTargets, theCharacters, theEntry } from '../../../../kernel/pipeline/load-plan';
import { findCharacter } from '../../../../kernel/reading/records/characters';
import type { GameEvent } from '../../../../kernel/rules/events';
import { refuse } from '../../../../kernel/rules/refusal';
import { upgradedEntry } from '../../../../kernel/store/records/upgraded';
import { EntryRow, LedgerRow } from '../../../../kernel/store/tables/journal';
import type { AdvancementEvent } from '../../rules/advancement/events';
import { PLUS_POINTS } from '../../rules/advancement/plus-points';
import { takePlusPoints } from '../../rules/advancement/taking-back';
import { bamf } from '../../rules/system';

const WhatIsLeft = () => Optional(flag, 'Takes what is left from one who has too few, instead of refusing.');
const Why = () => Optional(line, 'Why; it goes into the ledger.');

@Input('Plus points to take away.')
class DeductionInput extends KeyedInput {
  @Required(listOf(id, { least: 1 }), 'All of one campaign.') characterIds!: string[];
  @Required(amount(1), 'From each of them.') amount!: number;
  @WhatIsLeft() whatIsLeft?: boolean | null;
  @Why() reason?: string | null;
}

export const deductPlusPoints = command({
  name: 'deductPlusPoints',
  description: 'Takes any number of plus points away.',
  input: DeductionInput,
  payload: CharactersPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCharacters,
  run(context, { characterIds, amount, reason, whatIsLeft }) {
    const claims = context
      .characters(characterIds, 'characterIds')
      .map((character, index) => ({ character, amount, field: `characterIds.${index}` }));
    takePlusPoints(context.scene, claims, { award: null, reason, whatIsLeft });
  },
});

const TAKE_BACK = 'takeBackPlusPoints';

@Input('An award to take back.')
class TakeBackInput extends EntryInput {
  @Optional(listOf(id, { least: 1 }), 'From whom; everyone who got it, unless given.') characterIds?: string[] | null;
  @WhatIsLeft() whatIsLeft?: boolean | null;
  @Why() reason?: string | null;
}

@Output('With those whom it was taken from.')
class TakeBackPayload extends EntryPayload<{ from: string[] }> {
  @Field([Character], 'The characters as they now are.')
  async characters(): Promise<Character[]> {
    const { view, result } = this.outcome;
    const found = await Promise.all(result.from.map((local) => findCharacter(view, local)));
    return found.flatMap((seen) => (seen ? new Character(seen) : []));
  }
}

const eventsOf = <Type extends AdvancementEvent['type']>(row: EntryRow, type: Type) =>
  upgradedEntry(bamf, row).events.filter(
    (event): event is GameEvent & Extract<AdvancementEvent, { type: Type }> => event.type === type,
  );

/** By character: what an entry awarded, less what has been taken back. The journal is asked, so undo needs no care. */
async function stillAwarded({ db: { manager }, campaignId }: CommandContext, sequence: number) {
  const entry = await manager.findOneByOrFail(EntryRow, { campaignId, sequence });
  const owed = new Map(eventsOf(entry, 'PLUS_POINTS_AWARDED').map(({ target, amount }) => [target, amount]));
  if (owed.size === 0) refuse('RULE_VIOLATION', 'entryId', `Entry ${sequence} is no award.`);
  if (entry.undoneBy !== null)
    refuse('RULE_VIOLATION', 'entryId', `Entry ${sequence} was undone by entry ${entry.undoneBy}.`);
  const debits = await manager.findBy(LedgerRow, {
    campaignId,
    holder: In([...owed.keys()]),
    currency: PLUS_POINTS,
    sequence: MoreThan(sequence),
    amount: LessThan(0),
  });
  const later = await manager.findBy(EntryRow, {
    campaignId,
    sequence: Any(debits.map((each) => each.sequence)),
    command: TAKE_BACK,
    undoneBy: IsNull(),
  });
  for (const { award: of, target, amount } of later.flatMap((each) => eventsOf(each, 'PLUS_POINTS_TAKEN')))
    if (of === sequence) owed.set(target, (owed.get(target) ?? 0) - amount);
  return owed;
}

export const takeBackPlusPoints = command({
  name: TAKE_BACK,
  description:
    'Takes back what an entry awarded, once, whatever has happened since. What was bought with it stays bought.',
  input: TakeBackInput,
  payload: TakeBackPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: (input) => ({ ...theEntry(input), targets: characterTargets(input.characterIds ?? [], 'characterIds') }),
  async run(context, { entryId, characterIds, reason, whatIsLeft }) {
    const { scene } = context;
    const sequence = context.entrySequence(entryId);
    const owed = await stillAwarded(context, sequence);
    await context.load([...owed.keys()]);
    const from = characterIds
      ? context.characters(characterIds, 'characterIds')
      : [...owed.keys()].flatMap((id) => scene.find('character', id) ?? []);
    const claims = from
      .map((character, index) => {
        const field = characterIds ? `characterIds.${index}` : 'entryId';
        const amount = owed.get(character.id);
        if (amount === undefined)
          refuse('RULE_VIOLATION', field, `Entry ${sequence} awarded nothing to ${scene.nameOf(character)}.`);
        return { character, amount, field };
      })
      .filter(({ amount }) => amount > 0);
    if (claims.length === 0)
      refuse('RULE_VIOLATION', 'entryId', `Nothing of the award of entry ${sequence} is left to take back.`);
    takePlusPoints(scene, claims, { award: sequence, reason, whatIsLeft });
    return { from: claims.map(({ character }) => character.id) };
  },
});
