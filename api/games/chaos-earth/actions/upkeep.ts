// What goes on between fights: time, reloading, levels and equipment.
import { type AsCharacter, campaignAction, characterAction } from '../../../kernel/graphql/declare/action';
import { askDuration } from '../../../kernel/graphql/declare/questions';
import { LIMITS } from '../../../kernel/rules/limits';
import { DAY } from '../../../kernel/rules/time/units';
import { passChaosEarthTime } from '../commands/campaign';
import { overrideChaosEarthSheet, reloadChaosEarthWeapon } from '../commands/characters';
import { current } from '../rules/catalog';
import type { ChaosEarth } from '../rules/types';
import { askBelonging, gearOf, gunsIn, NO_GUN, WORN } from './weapons';

const passing = (key: string, label: string, verbs: [string, ...string[]]) =>
  campaignAction({
    key,
    label,
    group: 'Time',
    verbs,
    command: passChaosEarthTime,
    input({ campaignId }, ask) {
      const seconds = askDuration(ask);
      return { campaignId, days: Math.floor(seconds / DAY), seconds: seconds % DAY };
    },
  });

export const wait = passing('pass-time', 'Let time pass', ['wait', 'pass time']);
export const rest = passing('rest', 'Rest', ['rest', 'sleep']);

const offered = ({ character }: AsCharacter<ChaosEarth>): boolean => !character.archived;

export const reload = characterAction({
  key: 'reload-at-leisure',
  label: 'Reload',
  group: 'Equipment',
  verbs: ['reload'],
  command: reloadChaosEarthWeapon,
  offered: (situation) => offered(situation) && situation.character.encounter === null,
  input(situation, ask) {
    const guns = gunsIn(situation);
    const ifNone = guns.length > 0 ? 'Every gun is full.' : NO_GUN;
    const gun = ask.oneOf(
      'gun',
      'Gun',
      guns.filter(({ loaded, magazine }) => loaded < magazine),
      { ifNone },
    );
    return { characterId: situation.characterId, weaponId: gun.value };
  },
});

const overriding = { command: overrideChaosEarthSheet, offered };

export const equip = characterAction({
  key: 'equip',
  label: 'Hand out a weapon or armor',
  group: 'Equipment',
  verbs: ['equip'],
  ...overriding,
  input({ scene, characterId }, ask) {
    const { entry, isArmor } = ask.oneOf('item', 'Item', gearOf(scene.campaign.settings));
    return isArmor ? { characterId, armor: entry.key } : { characterId, weapons: [entry.key] };
  },
});

export const unequip = characterAction({
  key: 'unequip',
  label: 'Take away a weapon or armor',
  group: 'Equipment',
  verbs: ['unequip', 'drop'],
  ...overriding,
  input(situation, ask) {
    const { characterId } = situation;
    const { value } = askBelonging(situation, ask);
    return value === WORN
      ? { characterId, armor: null }
      : { characterId, weaponChanges: [{ weaponId: value, remove: true }] };
  },
});

export const repair = characterAction({
  key: 'repair-armor',
  label: 'Repair armor',
  group: 'Equipment',
  verbs: ['repair', 'repair armor'],
  ...overriding,
  offered: (situation) => offered(situation) && situation.character.sheet.armor !== null,
  input({ scene, character: { sheet }, characterId }, ask) {
    const left = sheet.armor?.points ?? 0;
    const whole = sheet.armor ? current(scene.campaign.settings.armor, sheet.armor).points : 0;
    const points = ask.number('amount', 'Points', { min: 1, max: LIMITS.amount, default: whole - left });
    return { characterId, armorPoints: Math.min(left + points, LIMITS.amount) };
  },
});

export const levelUp = characterAction({
  key: 'level-up',
  label: 'Gain a level',
  group: 'Rewards',
  verbs: ['level up'],
  ...overriding,
  input: ({ characterId, character }) => ({ characterId, level: character.sheet.level + 1 }),
});

export const awardExperience = characterAction({
  key: 'award-experience',
  label: 'Award experience',
  group: 'Rewards',
  verbs: ['gain experience', 'experience', 'xp'],
  ...overriding,
  input({ characterId, character }, ask) {
    const amount = ask.number('amount', 'Experience', { min: 1, max: 1_000_000, default: 100, stated: true });
    return { characterId, experience: character.sheet.experience + amount };
  },
});
