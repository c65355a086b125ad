import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, id, listOf, name, plain } from '../../../../kernel/graphql/declare/kinds';
import { type EnteredRollInput, EnteredRolls, KeyedInput } from '../../../../kernel/graphql/types/inputs';
import { CharactersPayload } from '../../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../../kernel/identity/permission';
import { theCharacters } from '../../../../kernel/pipeline/load-plan';
import { applyDamage } from '../../rules/combat/refereeing';
import type { Hazard } from '../../rules/effects/workings';
import { bamf } from '../../rules/system';
import { BamfDamageKind, BamfHazard } from '../../types/automation/enums';

@Input('Damage without an attack roll.')
class DamageInput extends KeyedInput {
  @Required(listOf(id, { least: 1 }), 'Each takes all of it.') characterIds!: string[];
  @Required(amount(1), 'Before armor.') damage!: number;
  @Optional(name, 'Such as "a fall". All who see the victim are told.') cause?: string | null;
  @Optional(plain(BamfDamageKind), 'Without it, the surface takes up to `rating`, and the rest goes deep.')
  only?: 'SURFACE' | 'DEEP' | 'STUN' | null;
  @Optional(amount(0), 'The most that goes to the surface; the house rule’s figure unless given.') rating?:
    number | null;
  @Optional(amount(0), 'Soak to ignore.') piercing?: number | null;
  @Optional(flag, 'Ignores all soak.') ignoresArmor?: boolean | null;
  @Optional(plain(BamfHazard), 'It passes armor, and does nothing to one who is safe from this.')
  hazard?: Hazard | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

export const applyBamfDamage = command({
  name: 'applyBamfDamage',
  description: 'Hurts characters, in a fight or out of one.',
  input: DamageInput,
  payload: CharactersPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCharacters,
  run(context, { characterIds, damage, cause, only, ignoresArmor, piercing, rating, hazard }) {
    const hit = {
      damage,
      only: only ?? undefined,
      ignoresArmor: ignoresArmor ?? hazard != null,
      piercing: piercing ?? 0,
      rating: rating ?? undefined,
    };
    const victims = context.characters(characterIds, 'characterIds');
    applyDamage(context.scene, victims, hit, cause ?? null, hazard);
  },
});
