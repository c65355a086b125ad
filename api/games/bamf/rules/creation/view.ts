import type { CampaignRecord } from '../../../../kernel/rules/records';
import { knowsIntent, type Sight } from '../../../../kernel/rules/secrets/sight';
import type { Guidance } from '../../../../kernel/rules/system';
import { listed } from '../../../../kernel/rules/text/wording';
import type { Sheet } from '../character/sheet';
import { totalOf } from '../effects/workings';
import { abilitiesOf, type Settings } from '../settings';
import { secretOf } from '../special-abilities/secrecy';
import type { Bamf, BamfCharacter } from '../types';
import { viewTravels } from '../worlds/travels';
import { reviewDraft } from './review';

export type Status = 'DRAFT' | 'IN_PLAY';

export const statusOf = ({ draft }: BamfCharacter): Status => (draft ? 'DRAFT' : 'IN_PLAY');

const asKnown = (character: BamfCharacter, sight: Sight): Sheet => ({
  ...character.sheet,
  specialAbilities: character.sheet.specialAbilities.filter((ability) => sight.knows(secretOf(character, ability))),
});

export function guidanceFor(draft: BamfCharacter, { settings }: CampaignRecord<Bamf>, sight: Sight): Guidance {
  const { faults, advice, missingScores } = reviewDraft(settings, asKnown(draft, sight));
  const lacking = abilitiesOf(settings).flatMap(({ key, name }) => (missingScores.includes(key) ? name : []));
  return {
    missing:
      lacking.length > 0 ? [{ field: 'abilityScores', message: `There is no score yet for ${listed(lacking)}.` }] : [],
    faults,
    advice,
  };
}

export function viewOrigins(character: BamfCharacter, settings: Settings, sight: Sight) {
  const { sheet, player } = character;
  const { profile, profession, body } = sheet;
  return {
    profile: {
      ...profile,
      notes: knowsIntent(sight, character.id) ? profile.notes : null,
      age:
        profile.baseAge === null ? null : profile.baseAge + (profession?.years ?? 0) + totalOf(character.sheet, 'AGE'),
    },
    profession: profession && { key: profession.key, name: profession.name, years: profession.years },
    draft: character.draft ? reviewDraft(settings, asKnown(character, sight)) : null,
    offered: sheet.offered && player === null,
    body:
      body &&
      (body.kind === 'OTHER' ? { name: body.name, abilityScores: body.scores } : { name: null, abilityScores: [] }),
    travels: viewTravels(sheet.travels),
  };
}
